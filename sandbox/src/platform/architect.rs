//! Schedules, prompts, flows and their outcomes.

use http::Method;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::call::Call;
use crate::collections::{FLOWS, find};
use crate::error::{Answer, ApiError, conflict};
use crate::generic::objects;
use crate::store::Address;
use crate::time;
use crate::value::ValueExt;

/// A schedule's times are local to whichever group uses it.
pub fn check_schedule(_: &mut Call<'_>, old: &Value, schedule: &mut Value) -> Answer<()> {
    let has_zone = |key: &&str| schedule[key] != old[key] && schedule[key].text().parse::<Timestamp>().is_ok();
    ["start", "end"].into_iter().find(has_zone).map_or(Ok(()), |key| {
        Err(ApiError::invalid(
            "invalid.date",
            format!("{key} takes no time zone: write it as 2026-01-02T09:00:00.000."),
        ))
    })
}

/// The checked-in version becomes the published one at once.
pub fn publish_flow(call: &mut Call<'_>) -> Answer {
    let id = call.query("flow").unwrap_or_default();
    let (address, mut flow) =
        find(call.org(), FLOWS, id).ok_or_else(|| ApiError::not_found(&format!("{FLOWS}/{id}")))?;
    let version = flow.at("checkedInVersion.id").as_str().unwrap_or("1.0");
    let version =
        json!({ "id": version, "name": version, "type": "PUBLISH", "datePublished": time::format(time::now()) });
    flow.merge(json!({ "publishedVersion": version, "active": true }));
    call.save(&address, &flow);
    Ok(
        json!({ "id": call.request.correlation_id, "complete": true, "actionName": "PUBLISH", "actionStatus": "SUCCESS" }),
    )
}

fn resources_path(prompt: &Address) -> String {
    format!("{}/resources", prompt.path())
}

pub fn check_prompt_has_no_resources(call: &Call<'_>, prompt: &Address, _: &Value) -> Answer<()> {
    let has_resources = !call.org().collection(&resources_path(prompt)).all().is_empty();
    conflict("architect.prompt.has.resources").when(
        has_resources && call.flag("allResources") != Some(true),
        "The prompt has resources. Delete them with it, by allResources=true.",
    )
}

pub fn show_prompt(call: &Call<'_>, address: &Address, prompt: &mut Value) {
    if call.flag("includeResources") == Some(false) {
        return;
    }
    let path = resources_path(address);
    let show = |resource: Value| {
        let mut shown = objects::present(call, &Address::new(&path, resource["id"].text()), resource);
        if call.flag("includeMediaUris") == Some(false) {
            shown.remove("mediaUri");
        }
        shown
    };
    prompt.set("resources", call.org().collection(&path).values().map(show).collect::<Value>());
}

/// A PUT answers with the operation that it has started, and not with the outcome.
pub fn show_outcome(call: &Call<'_>, _: &Address, outcome: &mut Value) {
    if call.is(Method::PUT) {
        let id = &call.request.correlation_id;
        *outcome = json!({ "id": id, "complete": false, "actionName": "UPDATE", "actionStatus": "STARTED" });
    } else if outcome["description"].text().is_empty() {
        outcome.set("description", " ");
    }
}
