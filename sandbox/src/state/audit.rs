//! The audit trail of the sandbox's own writes, and the events that those writes raise.

use std::collections::BTreeSet;

use cordboard_registry::{Descriptor, REDACTED, ShapeKind, is_secret_name};
use serde_json::{Value, json};

use super::State;
use super::sessions::Caller;
use crate::collections::{DATATABLES, DIVISIONS, GROUPS, ROLES, USERS, first_id};
use crate::routes::Routes;
use crate::store::Address;
use crate::time;
use crate::value::{PRIVATE, ValueExt};

pub const TRAIL: &str = "/sandbox/audits";
/// Past this, the oldest entry goes, so that a long run does not grow without end.
const MOST_ENTRIES: usize = 50_000;
const NOT_AUDITED: [&str; 6] = ["id", "selfUri", "version", "dateModified", "dateCreated", "modifiedDate"];

/// The request that made a write.
pub struct Author<'a> {
    pub routes: &'a Routes,
    pub operation: &'a Descriptor,
    pub caller: &'a Caller,
    pub correlation_id: &'a str,
}

pub fn record(state: &mut State, author: &Author<'_>, address: &Address, old: Option<&Value>, new: Option<&Value>) {
    let action = match (old, new) {
        (_, None) => "Delete",
        (_, Some(new)) if new["state"] == "deleted" && !address.collection.ends_with("/rows") => "Delete",
        (None, _) if !address.id.is_empty() => "Create",
        _ => "Update",
    };
    let (before, after) = (old.map(redacted).unwrap_or_default(), new.map(redacted).unwrap_or_default());
    let object = if new.is_some() { &after } else { &before };
    let (service, entity_type) = classify(author, address);
    let entity_id = if address.id.is_empty() { address.path() } else { address.id.clone() };
    let id = state.org.new_id();
    let entry = json!({
        "id": id, "eventDate": time::format(time::now()), "action": action, "status": "SUCCESS", "level": "USER",
        "serviceName": service, "entityType": entity_type,
        "entity": { "id": entity_id, "name": object["name"], "selfUri": address.path() },
        "user": { "id": author.caller.acting_user(&state.org) }, "client": { "id": author.caller.client },
        "propertyChanges": property_changes(&before, &after),
        "context": { "operation": author.operation.name, "correlationId": author.correlation_id },
    });
    let org = &mut state.org;
    org.put(TRAIL, &id, &entry);
    if org.collection(TRAIL).all().len() > MOST_ENTRIES {
        org.remove(&Address::new(TRAIL, &first_id(org, TRAIL)));
    }
    let topic = address.path().trim_start_matches("/api").trim_start_matches('/').replace('/', ".");
    state.channels.publish(&topic, object, author.correlation_id);
    let topic = format!("v2.audits.entitytype.{entity_type}.entityid.{entity_id}");
    state.channels.publish(&topic, &entry, author.correlation_id);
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
    let changed = keys.into_iter().filter(|key| before[key] != after[key] && !NOT_AUDITED.contains(&key.as_str()));
    let change = |key: &String| {
        let (old, new) = (&before[key], &after[key]);
        json!({ "property": key.trim_start_matches(PRIVATE), "oldValues": values(old, new), "newValues": values(new, old) })
    };
    changed.map(change).collect()
}

/// The service and the entity type.
fn classify(author: &Author<'_>, address: &Address) -> (String, String) {
    let model = || match author.routes.find(&http::Method::GET, &segments(address))?.output.as_ref()?.kind {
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
        _ => (author.operation.areas.first().map_or("", String::as_str), model().unwrap_or("Object")),
    };
    (heck::ToUpperCamelCase::to_upper_camel_case(service), entity_type.to_owned())
}

fn segments(address: &Address) -> Vec<String> {
    address.path().split('/').skip(1).map(str::to_owned).collect()
}
