//! Teams' members.

use serde_json::{Value, json};

use super::links::{self, TEAM_LINKS};
use super::users;
use crate::call::Call;
use crate::collections::{TEAMS, id_of};
use crate::error::Answer;
use crate::store::Address;
use crate::value::ValueExt;

pub fn show(call: &Call<'_>, address: &Address, team: &mut Value) {
    team.set("memberCount", links::holders(call.org(), TEAM_LINKS, &address.id).len());
}

pub fn members(call: &mut Call<'_>) -> Answer {
    users::page_of_references(call, links::holders(call.org(), TEAM_LINKS, &call.argument(0)))
}

/// Answers 200 even if nobody could be added. Those who were not are under `failures`.
pub fn add_members(call: &mut Call<'_>) -> Answer {
    let team = call.org().require(TEAMS, &call.argument(0))?;
    let (mut added, mut failures) = (Vec::new(), Vec::new());
    for id in call.body["memberIds"].texts() {
        match users::require(call, &id) {
            Err(_) => failures.push(json!({ "id": id, "reason": "UserNotFound" })),
            Ok(user) if id_of(&user["division"]) != id_of(&team["division"]) => {
                failures.push(json!({ "id": id, "reason": "UserGroupDivisionMismatch" }));
            }
            Ok(_) => {
                let user = users::address(&id);
                links::edit(call, &user, TEAM_LINKS, |links| links::upsert(links, json!({ "id": team["id"] })))?;
                added.push(json!({ "id": id, "selfUri": user.path() }));
            }
        }
    }
    Ok(json!({ "entities": added, "failures": failures }))
}

pub fn remove_members(call: &mut Call<'_>) -> Answer {
    let team = call.argument(0);
    for id in call.query_list("id") {
        if users::require(call, &id).is_ok() {
            links::edit(call, &users::address(&id), TEAM_LINKS, |links| links.retain(|link| link["id"] != *team))?;
        }
    }
    Ok(Value::Null)
}
