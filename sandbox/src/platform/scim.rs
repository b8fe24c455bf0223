//! SCIM's view of the same users. A user's ETag is their version.

use http::StatusCode;
use http::header::ETAG;
use serde_json::{Value, json};

use super::users;
use crate::call::Call;
use crate::collections::{DIVISIONS, USERS, first_id};
use crate::error::{Answer, ApiError};
use crate::generic::page;
use crate::store::Position;
use crate::value::ValueExt;

const CORE: &str = "urn:ietf:params:scim:schemas:core:2.0:User";
const ENTERPRISE: &str = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User";
const EXTERNAL_ID: &str = "sandbox:externalId";
/// SCIM's name and the platform's.
const PLAIN_FIELDS: [(&str, &str); 4] =
    [("userName", "email"), ("displayName", "name"), ("title", "title"), ("externalId", EXTERNAL_ID)];

/// The errors that SCIM words in its own way.
pub fn error_body(error: &ApiError) -> Option<Value> {
    let scim_type = match error.code {
        "general.conflict" => "uniqueness",
        "invalidVers" | "invalidFilter" | "invalidPath" => error.code,
        _ => return None,
    };
    let schemas = ["urn:ietf:params:scim:api:messages:2.0:Error"];
    Some(json!({ "schemas": schemas, "status": error.status.as_str(), "scimType": scim_type, "detail": error.message }))
}

fn etag(user: &Value) -> String {
    format!("\"{}\"", user["version"])
}

fn has_etag(header: &str, user: &Value) -> bool {
    header
        .split(',')
        .map(|tag| tag.trim().trim_start_matches("W/").trim_matches('"'))
        .any(|tag| tag == "*" || tag == user["version"].plain())
}

fn to_scim(user: &Value) -> Value {
    let phones = user["addresses"].items().iter().filter(|address| address["mediaType"] == "PHONE");
    let phone = |phone: &Value| json!({ "value": phone["address"], "type": phone["type"].text().to_lowercase() });
    let location = format!("/api/v2/scim/v2/users/{}", user["id"].text());
    let mut scim = json!({
        "schemas": [CORE, ENTERPRISE], "id": user["id"], "active": user["state"] == "active",
        "emails": [{ "value": user["email"], "type": "work", "primary": true }],
        "phoneNumbers": phones.map(phone).collect::<Value>(),
        ENTERPRISE: {
            "department": user["department"], "division": user["division"],
            "manager": user["manager"].as_str().map(|manager| json!({ "value": manager })),
        },
        "meta": { "resourceType": "User", "version": etag(user), "location": location },
    });
    PLAIN_FIELDS.iter().for_each(|(theirs, ours)| scim.set(theirs, user[ours].clone()));
    scim
}

/// Keeps the user as SCIM describes them, and answers with the result.
fn save(call: &mut Call<'_>, mut user: Value, scim: &Value) -> Answer {
    let phone = |phone: &Value| json!({ "address": phone["value"], "mediaType": "PHONE", "type": phone["type"].as_str().unwrap_or("work").to_uppercase() });
    let others = user["addresses"].items().iter().filter(|address| address["mediaType"] != "PHONE").cloned();
    let addresses: Vec<Value> = others.chain(scim["phoneNumbers"].items().iter().map(phone)).collect();
    let enterprise = &scim[ENTERPRISE];
    // Some identity providers send the flag as text.
    let is_active = !scim["active"].plain().eq_ignore_ascii_case("false");
    user.merge(json!({
        "addresses": addresses, "state": if is_active { "active" } else { "inactive" },
        "department": enterprise["department"], "manager": enterprise["manager"]["value"],
        "division": enterprise.get("division").filter(|given| given.is_string()).unwrap_or(&user["division"]),
    }));
    PLAIN_FIELDS.iter().for_each(|(theirs, ours)| user.merge(json!({ *ours: scim[theirs] })));
    let user = users::save(call, user)?;
    call.set_header(ETAG, &etag(&user));
    Ok(to_scim(&user))
}

pub fn list(call: &mut Call<'_>) -> Answer {
    let users = call.org().collection(USERS);
    let deleted = users.having("state", "deleted");
    let show = |position| to_scim(&users.read(position));
    let mut reply = match call.query("filter").map(|filter| matching(call, filter)).transpose()? {
        None if deleted.is_empty() => page::of_positions(call, users.all(), show)?,
        found => {
            let mut found = found.unwrap_or_else(|| users.all().to_vec());
            found.retain(|position| deleted.binary_search(position).is_err());
            page::of_positions(call, &found, show)?
        }
    };
    reply.set("schemas", json!(["urn:ietf:params:scim:api:messages:2.0:ListResponse"]));
    Ok(reply)
}

fn matching(call: &Call<'_>, filter: &str) -> Answer<Vec<Position>> {
    let users = call.org().collection(USERS);
    let refuse = || {
        let message =
            "The filter must be ATTRIBUTE eq VALUE, on userName, displayName, title, externalId, id or active.";
        ApiError::invalid("invalidFilter", message)
    };
    let (attribute, value) = filter.trim().split_once(" eq ").ok_or_else(refuse)?;
    let wanted = serde_json::from_str(value).map_or_else(|_| value.to_owned(), |value: Value| value.plain());
    if value.contains(" eq ") && wanted == value {
        return Err(refuse());
    }
    if ["userName", "email", "emails.value"].iter().any(|name| name.eq_ignore_ascii_case(attribute)) {
        return Ok(users.having("email", &wanted).to_vec());
    }
    let names = ["displayName", "title", "externalId", "id", "active"];
    let name = names.into_iter().find(|name| name.eq_ignore_ascii_case(attribute)).ok_or_else(refuse)?;
    let is_wanted = |position: &Position| to_scim(&users.read(*position))[name].plain().eq_ignore_ascii_case(&wanted);
    Ok(users.all().iter().copied().filter(is_wanted).collect())
}

pub fn create(call: &mut Call<'_>) -> Answer {
    let user = json!({ "id": call.state.org.new_id(), "division": first_id(call.org(), DIVISIONS) });
    call.status = StatusCode::CREATED;
    save(call, user, &call.body.clone())
}

pub fn read(call: &mut Call<'_>) -> Answer {
    let user = users::require(call, &call.argument(0))?;
    call.set_header(ETAG, &etag(&user));
    if call.request.header("if-none-match").is_some_and(|header| has_etag(header, &user)) {
        call.status = StatusCode::NOT_MODIFIED;
    }
    Ok(to_scim(&user))
}

/// The user in the path, unless `If-Match` names another version.
fn unchanged_user(call: &Call<'_>) -> Answer {
    let user = users::require(call, &call.argument(0))?;
    if call.request.header("if-match").is_some_and(|header| !has_etag(header, &user)) {
        return Err(ApiError::invalid("invalidVers", format!("The user's ETag is now {}.", etag(&user))));
    }
    Ok(user)
}

pub fn replace(call: &mut Call<'_>) -> Answer {
    save(call, unchanged_user(call)?, &call.body.clone())
}

pub fn patch(call: &mut Call<'_>) -> Answer {
    let user = unchanged_user(call)?;
    let mut scim = to_scim(&user);
    for step in call.body["Operations"].items() {
        let value = if step["op"] == "remove" { &Value::Null } else { &step["value"] };
        let path = step["path"].text();
        scim.merge(match path.strip_prefix(ENTERPRISE).and_then(|rest| rest.strip_prefix(':')) {
            Some("manager") if value.is_string() => json!({ ENTERPRISE: { "manager": { "value": value } } }),
            Some(field @ ("manager" | "department" | "division")) => json!({ ENTERPRISE: { field: value } }),
            None if path.is_empty() && value.is_object() => value.clone(),
            None if path == "phoneNumbers" && step["op"] == "add" => {
                json!({ path: ([scim[path].items(), value.items()].concat()) })
            }
            None if matches!(path, "active" | "phoneNumbers") || PLAIN_FIELDS.iter().any(|(name, _)| *name == path) => {
                json!({ path: value })
            }
            _ => {
                return Err(ApiError::invalid("invalidPath", format!("The sandbox cannot patch the path \"{path}\".")));
            }
        });
    }
    save(call, user, &scim)
}

pub fn delete(call: &mut Call<'_>) -> Answer {
    unchanged_user(call)?;
    call.status = StatusCode::NO_CONTENT;
    users::delete(call)
}
