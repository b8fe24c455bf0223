//! Queries of the audit trail.

use serde_json::Value;

use crate::call::Call;
use crate::collections::{USERS, reference};
use crate::error::Answer;
use crate::generic::page;
use crate::job_output::JobOutput;
use crate::state::audit::TRAIL;
use crate::time;
use crate::value::ValueExt;

pub fn query(call: &mut Call<'_>) -> Answer {
    page::of_items(call, find(call)?)
}

pub fn job(call: &mut Call<'_>) -> Answer<JobOutput> {
    Ok(JobOutput { items: find(call)?, ..JobOutput::default() })
}

/// Newest first, unless the query sorts the other way.
fn find(call: &Call<'_>) -> Answer<Vec<Value>> {
    let (query, interval) = (&call.body, time::interval(&call.body)?);
    let meets = |entry: &Value, filter: &Value| {
        let path = match filter["property"].text() {
            "UserId" => "user.id",
            "ClientId" => "client.id",
            "Action" => "action",
            "EntityType" => "entityType",
            "EntityId" => "entity.id",
            _ => return false,
        };
        entry.at(path).text().eq_ignore_ascii_case(filter["value"].text())
    };
    let passes = |entry: &Value| {
        time::parse(entry["eventDate"].text()).is_some_and(|date| interval.contains(&date))
            && query["serviceName"]
                .as_str()
                .is_none_or(|service| service.eq_ignore_ascii_case(entry["serviceName"].text()))
            && query["filters"].items().iter().all(|filter| meets(entry, filter))
    };
    let mut found: Vec<Value> = call.org().collection(TRAIL).values().filter(passes).collect();
    if !query["sort"][0]["sortOrder"].text().starts_with("asc") {
        found.reverse();
    }
    for entry in found.iter_mut().filter(|_| call.expands("user")) {
        entry.set("user", reference(call.org(), USERS, entry.at("user.id").text()));
    }
    Ok(found)
}
