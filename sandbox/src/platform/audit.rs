//! The audit trail of the sandbox's own writes, and the events that those writes raise.

use std::collections::BTreeSet;

use cordboard_registry::{REDACTED, ShapeKind, is_secret_name};
use serde_json::{Value, json};

use super::{DATATABLES, DIVISIONS, GROUPS, ROLES, USERS, users};
use crate::call::Call;
use crate::error::Answer;
use crate::generic::jobs::Work;
use crate::generic::page;
use crate::store::Address;
use crate::time;
use crate::value::{PRIVATE, ValueExt};

const TRAIL: &str = "/sandbox/audits";
/// Past this, the oldest entry goes, so that a long run does not grow without end.
const MOST_ENTRIES: usize = 50_000;
const UNREMARKABLE: [&str; 6] = ["id", "selfUri", "version", "dateModified", "dateCreated", "modifiedDate"];

pub fn record(call: &mut Call<'_>, address: &Address, old: Option<&Value>, new: Option<&Value>) {
    let action = match (old, new) {
        (_, None) => "Delete",
        (_, Some(new)) if new["state"] == "deleted" => "Delete",
        (None, _) if !address.id.is_empty() => "Create",
        _ => "Update",
    };
    let (before, after) = (old.map(redacted).unwrap_or_default(), new.map(redacted).unwrap_or_default());
    let mut object = if new.is_some() { after.clone() } else { before.clone() };
    let (service, entity_type) = classify(call, address);
    let entity_id = if address.id.is_empty() { address.path() } else { address.id.clone() };
    let id = call.state.org.new_id();
    let entry = json!({
        "id": id, "eventDate": time::format(time::now()), "action": action, "status": "SUCCESS", "level": "USER",
        "serviceName": service, "entityType": entity_type,
        "entity": { "id": entity_id, "name": object["name"], "selfUri": address.path() },
        "user": { "id": users::caller_id(call) }, "client": { "id": call.caller.client },
        "propertyChanges": property_changes(&before, &after),
        "context": { "operation": call.operation.name, "correlationId": call.request.correlation_id },
    });
    let org = &mut call.state.org;
    org.put(TRAIL, &id, &entry);
    if org.collection(TRAIL).all().len() > MOST_ENTRIES {
        org.remove(&Address::new(TRAIL, &super::first_id(org, TRAIL)));
    }
    object.as_object_mut().into_iter().for_each(|members| members.retain(|key, _| !key.starts_with(PRIVATE)));
    let topic = address.path().trim_start_matches("/api").trim_start_matches('/').replace('/', ".");
    call.publish(&topic, &object);
    call.publish(&format!("v2.audits.entitytype.{entity_type}.entityid.{entity_id}"), &entry);
}

fn redacted(value: &Value) -> Value {
    let member = |(key, value): (&String, &Value)| {
        let is_secret = is_secret_name(key.trim_start_matches(PRIVATE)) && !value.is_boolean();
        (key.clone(), if is_secret { REDACTED.into() } else { redacted(value) })
    };
    match value {
        Value::Object(members) => Value::Object(members.iter().map(member).collect()),
        Value::Array(items) => items.iter().map(redacted).collect(),
        _ => value.clone(),
    }
}

fn property_changes(before: &Value, after: &Value) -> Vec<Value> {
    let keys: BTreeSet<&String> = before.members().chain(after.members()).map(|(key, _)| key).collect();
    // A membership reads as its id, and is listed only on the side where it differs.
    let values = |value: &Value, other: &Value| match value {
        Value::Null => Vec::new(),
        Value::Array(items) => {
            let differing = items.iter().filter(|item| !other.items().contains(item));
            differing.map(|item| item.get("id").unwrap_or(item).plain()).collect()
        }
        _ => vec![value.plain()],
    };
    let changed = keys.into_iter().filter(|key| before[key] != after[key] && !UNREMARKABLE.contains(&key.as_str()));
    let change = |key: &String| {
        let (old, new) = (&before[key], &after[key]);
        json!({ "property": key.trim_start_matches(PRIVATE), "oldValues": values(old, new), "newValues": values(new, old) })
    };
    changed.map(change).collect()
}

/// The service and the entity type.
fn classify(call: &Call<'_>, address: &Address) -> (String, String) {
    let model = || match call.shared.routes.find(&http::Method::GET, &segments(address))?.output.as_ref()?.kind {
        ShapeKind::Object(model) => Some(model.name()),
        _ => None,
    };
    let (service, entity_type) = match address.collection.as_str() {
        USERS => ("Directory", "User"),
        GROUPS => ("Groups", "Group"),
        ROLES => ("PeoplePermissions", "Role"),
        DIVISIONS => ("PeoplePermissions", "Division"),
        DATATABLES => ("Datatables", "Schema"),
        path if path.starts_with(DATATABLES) && path.ends_with("/rows") => ("Datatables", "Row"),
        path if path.starts_with("/api/v2/routing/") => ("ContactCenter", model().unwrap_or("Object")),
        path if path.starts_with("/api/v2/oauth/") => ("PeoplePermissions", model().unwrap_or("Object")),
        _ => (call.operation.areas.first().map_or("", String::as_str), model().unwrap_or("Object")),
    };
    (heck::ToUpperCamelCase::to_upper_camel_case(service), entity_type.to_owned())
}

fn segments(address: &Address) -> Vec<String> {
    address.path().split('/').skip(1).map(str::to_owned).collect()
}

pub fn query(call: &mut Call<'_>) -> Answer {
    page::of_items(call, find(call)?)
}

pub fn job(call: &mut Call<'_>) -> Answer<Work> {
    Ok(Work { items: find(call)?, ..Work::default() })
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
        entry.set("user", super::reference(call.org(), USERS, entry.at("user.id").text()));
    }
    Ok(found)
}
