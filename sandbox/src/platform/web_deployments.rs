//! Web deployments and their configurations. A configuration is kept as its draft, with numbered versions below it.

use cordboard_registry::Shape;
use http::Method;
use serde_json::{Value, json};

use crate::call::Call;
use crate::collections::WEB_CONFIGURATIONS;
use crate::error::{Answer, conflict};
use crate::generic::{objects, page};
use crate::store::Address;
use crate::time;
use crate::value::ValueExt;

const DRAFT: &str = "DRAFT";

fn versions_path(configuration: &str) -> String {
    format!("{}/versions", Address::new(WEB_CONFIGURATIONS, configuration).path())
}

pub fn mark_as_draft(_: &mut Call<'_>, _: &Value, configuration: &mut Value) -> Answer<()> {
    configuration.merge(json!({ "version": DRAFT, "status": "Active" }));
    Ok(())
}

/// A deployment of a version that does not exist is accepted, and ends in `Error`.
pub fn decide_status(call: &mut Call<'_>, _: &Value, deployment: &mut Value) -> Answer<()> {
    let (id, version) = (deployment.at("configuration.id").text(), deployment.at("configuration.version").text());
    let exists = version == DRAFT || call.org().collection(&versions_path(id)).contains(version);
    deployment.set("status", if exists { "Active" } else { "Error" });
    Ok(())
}

pub fn start_processing(call: &mut Call<'_>, address: &Address, _: &Value, _: &Value) {
    call.start_timer(address);
}

/// `Pending` in the reply to a write, and then for as long as a job takes.
pub fn show_status(call: &Call<'_>, address: &Address, object: &mut Value) {
    if !call.is(Method::GET) || call.is_timer_running(address) {
        object.set("status", "Pending");
    }
}

pub fn draft(call: &mut Call<'_>) -> Answer {
    let address = Address::new(WEB_CONFIGURATIONS, &call.argument(0));
    Ok(objects::present(call, &address, call.org().require(WEB_CONFIGURATIONS, &address.id)?))
}

pub fn replace_draft(call: &mut Call<'_>) -> Answer {
    // Here `version` names a publication, and guards against nothing.
    call.body.remove("version");
    let shape = call.operation.output.clone().unwrap_or_else(Shape::any);
    objects::update_at(call, &Address::new(WEB_CONFIGURATIONS, &call.argument(0)), &shape)
}

pub fn publish(call: &mut Call<'_>) -> Answer {
    let draft = Address::new(WEB_CONFIGURATIONS, &call.argument(0));
    conflict("request.conflict").when(call.is_timer_running(&draft), "Wait until the draft's status is Active.")?;
    let (mut version, path) = (call.org().require(WEB_CONFIGURATIONS, &draft.id)?, versions_path(&draft.id));
    let number = (call.org().collection(&path).all().len() + 1).to_string();
    version.merge(json!({ "version": number, "datePublished": time::format(time::now()) }));
    call.save(&Address::new(&path, &number), &version);
    Ok(version)
}

/// The draft, then the published versions, newest first.
pub fn versions(call: &mut Call<'_>) -> Answer {
    let mut versions: Vec<Value> = call.org().collection(&versions_path(&call.argument(0))).values().collect();
    versions.push(draft(call)?);
    versions.reverse();
    page::of_items(call, versions)
}

pub fn version(call: &mut Call<'_>) -> Answer {
    if call.argument(1).eq_ignore_ascii_case(DRAFT) { draft(call) } else { call.target() }
}
