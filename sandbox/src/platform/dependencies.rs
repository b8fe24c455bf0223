//! Architect's dependency tracking, drawn from the references that the rules declare.

use http::StatusCode;
use serde_json::{Value, json};

use super::references;
use crate::call::Call;
use crate::collections::*;
use crate::error::{Answer, ApiError};
use crate::generic::{objects, page};
use crate::store::{Address, Org};
use crate::value::ValueExt;

/// The collections that are tracked, with their type. A flow's is made from its own `type`.
const TRACKED: [(&str, &str); 18] = [
    (FLOWS, "FLOW"),
    (QUEUES, "QUEUE"),
    (USERS, "USER"),
    (GROUPS, "GROUP"),
    (SKILLS, "ACDSKILL"),
    (LANGUAGES, "ACDLANGUAGE"),
    (WRAPUP_CODES, "ACDWRAPUPCODE"),
    (ACTIONS, "DATAACTION"),
    (DATATABLES, "DATATABLE"),
    (PROMPTS, "USERPROMPT"),
    (SCRIPTS, "COMPOSERSCRIPT"),
    (PUBLISHED_SCRIPTS, "COMPOSERSCRIPT"),
    (SCHEDULES, "SCHEDULE"),
    (SCHEDULE_GROUPS, "SCHEDULEGROUP"),
    (EMERGENCY_GROUPS, "EMERGENCYGROUP"),
    (IVRS, "IVRCONFIGURATION"),
    (EMAIL_ROUTES, "EMAILROUTE"),
    (POLICIES, "RECORDINGPOLICY"),
];

/// On a flow: the entries of what it uses and has been deleted.
pub const DELETED_RESOURCES: &str = "sandbox:deletedResources";

fn index() -> Address {
    Address::document("/api/v2/architect/dependencytracking/build")
}

/// None if objects of this collection are not tracked.
fn entry(collection: &str, object: &Value) -> Option<Value> {
    let kind = match (TRACKED.iter().find(|(pattern, _)| matches(pattern, collection))?.1, object["type"].text()) {
        ("FLOW", "WORKFLOW") => "WORKFLOW".to_owned(),
        ("FLOW", flow_type) => format!("{}FLOW", flow_type.to_uppercase()),
        (kind, _) => kind.to_owned(),
    };
    let name = object.get("name").unwrap_or(&object["pattern"]);
    Some(json!({
        "id": object["id"], "name": name, "type": kind, "deleted": is_deleted(object), "updated": false,
        "stateUnknown": false,
    }))
}

/// The object that the query names by `id` and `objectType`.
fn wanted(call: &Call<'_>) -> Answer<(Address, Value)> {
    let id = call.query("id").unwrap_or_default();
    let found = TRACKED.iter().filter_map(|(pattern, _)| find(call.org(), pattern, id));
    let is_of_type = |(address, object): &(Address, Value)| {
        entry(&address.collection, object).is_some_and(|entry| has_type(call, "objectType", &entry))
    };
    found.into_iter().find(is_of_type).ok_or_else(|| ApiError::not_found(&format!("{}?id={id}", call.path())))
}

fn has_type(call: &Call<'_>, param: &str, entry: &Value) -> bool {
    let types = call.query_list(param);
    types.is_empty() || types.iter().any(|wanted| wanted.eq_ignore_ascii_case(entry["type"].text()))
}

fn distinct(entries: impl Iterator<Item = Value>) -> Vec<Value> {
    let mut entries: Vec<Value> = entries.collect();
    entries.sort_by(|left, right| id_of(left).cmp(id_of(right)));
    entries.dedup();
    entries
}

fn consumers(org: &Org, address: &Address) -> Vec<Value> {
    let referrers = references::referrers(org, address, false).into_iter();
    distinct(referrers.filter_map(|referrer| entry(&referrer.address.collection, &referrer.object)))
}

/// A reference that dangles is an entry with `deleted`.
fn consumed_by(org: &Org, address: &Address, object: &Value) -> Vec<Value> {
    let deleted = object[DELETED_RESOURCES].items().iter().cloned();
    distinct(deleted.chain(references::declared(&address.collection).flat_map(|(path, target)| {
        ids_at(object, path).into_iter().filter_map(move |id| match find(org, target, id) {
            Some((found, object)) => entry(&found.collection, &object),
            None => entry(target.trim_end_matches("/**"), &json!({ "id": id, "deleted": true })),
        })
    })))
}

fn described(call: &Call<'_>, address: &Address, object: &Value) -> Value {
    let mut entry = entry(&address.collection, object).unwrap_or_default();
    if call.flag("consumingResources") == Some(true) {
        entry.set("consumingResources", consumers(call.org(), address));
    }
    if call.flag("consumedResources") == Some(true) {
        entry.set("consumedResources", consumed_by(call.org(), address, object));
    }
    entry
}

/// While the index is being rebuilt, the answer is a 206 with nothing in it.
fn answer(call: &mut Call<'_>, type_param: &str, mut entries: Vec<Value>) -> Answer {
    entries.retain(|entry| has_type(call, type_param, entry));
    if call.is_timer_running(&index()) {
        call.status = StatusCode::PARTIAL_CONTENT;
        entries.clear();
    }
    page::of_items(call, entries)
}

pub fn consuming(call: &mut Call<'_>) -> Answer {
    let entries = consumers(call.org(), &wanted(call)?.0);
    answer(call, "resourceType", entries)
}

pub fn consumed(call: &mut Call<'_>) -> Answer {
    let (address, object) = wanted(call)?;
    let entries = consumed_by(call.org(), &address, &object);
    answer(call, "resourceType", entries)
}

pub fn object(call: &mut Call<'_>) -> Answer {
    let (address, object) = wanted(call)?;
    if call.is_timer_running(&index()) {
        call.status = StatusCode::PARTIAL_CONTENT;
        return Ok(entry(&address.collection, &object).unwrap_or_default());
    }
    Ok(described(call, &address, &object))
}

fn search(call: &mut Call<'_>, is_wanted: fn(&Org, &Address, &Value) -> bool) -> Answer {
    let (org, name, mut entries) = (call.org(), call.query("name").unwrap_or_default(), Vec::new());
    for collection in TRACKED.iter().flat_map(|(pattern, _)| matching(org, pattern)) {
        for object in live(org, collection).filter(|object| objects::name_matches(name, object["name"].text())) {
            let address = Address::new(collection, id_of(&object));
            entries.extend(is_wanted(org, &address, &object).then(|| described(call, &address, &object)));
        }
    }
    answer(call, "objectType", distinct(entries.into_iter()))
}

pub fn by_name(call: &mut Call<'_>) -> Answer {
    search(call, |_, _, _| true)
}

pub fn consumers_of_deleted(call: &mut Call<'_>) -> Answer {
    search(call, |org, address, object| consumed_by(org, address, object).iter().any(is_deleted))
}

pub fn build_status(call: &mut Call<'_>) -> Answer {
    Ok(json!({ "status": if call.is_timer_running(&index()) { "BUILDINPROGRESS" } else { "OPERATIONAL" } }))
}

/// A rebuild takes as long as a job.
pub fn rebuild(call: &mut Call<'_>) -> Answer {
    call.start_timer(&index());
    Ok(Value::Null)
}
