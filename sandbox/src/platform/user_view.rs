//! A user as replies show them, with the parts that `expand` asks for.

use serde_json::{Value, json};

use super::links::{GROUP_LINKS, TEAM_LINKS};
use super::presence_history::History;
use super::users::{self, address};
use super::{conversations, permissions, presence, roles, skills, telephony};
use crate::call::Call;
use crate::collections::{GROUPS, TEAMS, USERS, organization};
use crate::error::Answer;
use crate::store::Address;
use crate::time;
use crate::value::ValueExt;

/// Fields that can be written, and that a reply has only on request.
const EXPANDED: [&str; 5] = ["biography", "certifications", "employerInfo", "locations", "profileSkills"];

pub fn show(call: &Call<'_>, _: &Address, user: &mut Value) {
    let org = call.org();
    for key in EXPANDED.into_iter().chain(["groups"]).filter(|key| !call.expands(key)) {
        user.remove(key);
    }
    user.get_mut("addresses").and_then(Value::as_array_mut).into_iter().flatten().for_each(add_derived_fields);
    let mut shown = json!({
        "selfUri": address(user["id"].text()).path(),
        "username": user.get("username").unwrap_or(&user["email"]),
        "primaryContactInfo": [{ "address": user["email"], "mediaType": "EMAIL", "type": "PRIMARY" }],
    });
    if let Some(manager) = user["manager"].as_str() {
        let version = org.get(USERS, manager).unwrap_or_default()["version"].take();
        shown.set("manager", json!({ "id": manager, "version": version, "selfUri": address(manager).path() }));
    }
    let groups = || user[GROUP_LINKS].items().iter().filter_map(|link| org.get(GROUPS, link["id"].text())).collect();
    let parts: [(&str, &dyn Fn() -> Value); 10] = [
        ("skills", &|| skills::of_user(org, user, skills::SKILL).into()),
        ("languages", &|| skills::of_user(org, user, skills::LANGUAGE).into()),
        ("groups", &groups),
        ("team", &|| org.get(TEAMS, user[TEAM_LINKS][0]["id"].text()).into()),
        ("authorization", &|| roles::authorization(org, user)),
        ("presence", &|| presence::of_user(org, user)),
        ("routingStatus", &|| presence::routing_status_of(user)),
        ("station", &|| telephony::stations_of(org, user)),
        ("conversationSummary", &|| conversations::summary(org, user["id"].text())),
        ("dateLastLogin", &|| History::of(org).last_sign_in(user).map(time::format).into()),
    ];
    for (key, part) in parts.into_iter().filter(|(key, _)| call.expands(key)) {
        shown.set(key, part());
    }
    for (key, value) in shown.members() {
        user.set(key, value.clone());
    }
}

fn add_derived_fields(contact: &mut Value) {
    if contact["mediaType"] == "EMAIL" {
        return;
    }
    if contact["countryCode"].is_null() && contact["address"].text().starts_with("+1") {
        contact.set("countryCode", "US");
    }
    contact.set("display", contact.get("address").unwrap_or(&contact["extension"]).clone());
}

pub fn me(call: &mut Call<'_>) -> Answer {
    let org = call.org();
    let mut user = users::show(call, org.require(USERS, &call.caller.acting_user(org))?);
    if call.expands("authorization") {
        user.set("authorization", roles::authorization(org, &permissions::subject(org, &call.caller)));
    }
    if call.expands("organization") {
        user.set("organization", organization(org));
    }
    Ok(user)
}
