//! Users: their states, and the parts of them that `expand` asks for.

use serde_json::{Value, json};

use super::links::{self, GROUP_LINKS};
use super::{GROUPS, USERS, check_reference, first_id, id_of, presence, roles, skills};
use crate::auth::permissions;
use crate::call::Call;
use crate::error::{Answer, ApiError};
use crate::generic::{edit, objects, page};
use crate::store::{Address, Org};
use crate::time;
use crate::value::ValueExt;

/// Fields that can be written, and that a reply has only on request.
const EXPANDED: [&str; 5] = ["biography", "certifications", "employerInfo", "locations", "profileSkills"];
const STATE_CHANGE: &str = "sandbox:stateChange";

pub fn address(id: &str) -> Address {
    Address::new(USERS, id)
}

pub fn complete(org: &Org, user: &mut Value) -> Answer<()> {
    let (email, users) = (user["email"].text(), org.collection(USERS));
    if !email.split_once('@').is_some_and(|(name, domain)| !name.is_empty() && !domain.is_empty()) {
        return Err(ApiError::invalid("invalid.value", "The email must be an address, such as ana@example.com."));
    }
    if users.having("email", email).iter().any(|holder| users.id(*holder) != user["id"].text()) {
        return Err(ApiError::conflict(format!("A user with the email {email} exists, perhaps inactive or deleted.")));
    }
    if let Some(manager) = user.remove("manager").filter(|manager| !id_of(manager).is_empty()) {
        check_reference(org, USERS, id_of(&manager))?;
        user.set("manager", id_of(&manager));
    }
    if user["state"].is_null() {
        user.set("state", "active");
    }
    if user["state"] == "deleted" {
        links::KINDS.iter().for_each(|(list, ..)| drop(user.remove(list)));
    }
    Ok(())
}

pub fn present(call: &Call<'_>, user: &mut Value) {
    let org = call.org();
    for key in EXPANDED.into_iter().chain(["groups"]).filter(|key| !call.expands(key)) {
        user.remove(key);
    }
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
    let parts: [(&str, &dyn Fn() -> Value); 6] = [
        ("skills", &|| skills::of_user(org, user, skills::SKILL).into()),
        ("languages", &|| skills::of_user(org, user, skills::LANGUAGE).into()),
        ("groups", &groups),
        ("authorization", &|| roles::authorization(org, user)),
        ("presence", &|| presence::of_user(org, user)),
        ("routingStatus", &|| presence::routing_status_of(user)),
    ];
    for (key, part) in parts.into_iter().filter(|(key, _)| call.expands(key)) {
        shown.set(key, part());
    }
    for (key, value) in shown.members() {
        user.set(key, value.clone());
    }
}

pub fn show(call: &Call<'_>, user: Value) -> Value {
    objects::present(call, &address(user["id"].text()), user)
}

/// Only active users, unless `state` says otherwise.
pub fn list(call: &mut Call<'_>) -> Answer {
    let users = call.org().collection(USERS);
    let candidates = match call.query("state").unwrap_or("active") {
        state if state.eq_ignore_ascii_case("any") => users.all(),
        state => users.having("state", state),
    };
    objects::list_among(call, USERS, candidates)
}

pub fn read(call: &mut Call<'_>) -> Answer {
    let user = call.target()?;
    if user["state"] == "deleted" && !call.query("state").is_some_and(|state| state.eq_ignore_ascii_case("deleted")) {
        return Err(ApiError::not_found(&call.path()));
    }
    Ok(show(call, user))
}

/// A client with no user of its own acts as the first user.
pub fn caller_id(call: &Call<'_>) -> String {
    call.caller.user.clone().unwrap_or_else(|| first_id(call.org(), USERS))
}

pub fn me(call: &mut Call<'_>) -> Answer {
    let org = call.org();
    let mut user = show(call, org.require(USERS, &caller_id(call))?);
    if call.expands("authorization") {
        user.set("authorization", roles::authorization(org, &permissions::subject(org, &call.caller)));
    }
    if call.expands("organization") {
        user.set("organization", super::organization(org));
    }
    Ok(user)
}

/// Checks, versions and keeps a changed user.
pub fn save(call: &mut Call<'_>, mut user: Value) -> Answer {
    let address = address(user["id"].text());
    super::complete(call, &address, &mut user)?;
    edit::bump(&mut user, "version");
    call.save(&address, &user);
    Ok(user)
}

/// The user stays, in the state `deleted`, and keeps their email.
pub fn delete(call: &mut Call<'_>) -> Answer {
    let mut user = require(call, &call.argument(0))?;
    user.set("state", "deleted");
    save(call, user).map(|_| json!({}))
}

/// A user who is not deleted, or a 404.
pub fn require(call: &Call<'_>, id: &str) -> Answer {
    let user = call.org().get(USERS, id).filter(|user| user["state"] != "deleted");
    user.ok_or_else(|| ApiError::not_found(&address(id).path()))
}

/// Refuses a body that names anyone unknown or deleted.
pub fn check_all(call: &Call<'_>, ids: &[String]) -> Answer<()> {
    let unknown = ids.iter().find(|id| require(call, id).is_err());
    unknown.map_or(Ok(()), |id| Err(ApiError::bad_request(format!("There is no user with the id \"{id}\"."))))
}

pub fn update_many(call: &mut Call<'_>) -> Answer {
    let changes = call.body.items().to_vec();
    check_all(call, &changes.iter().map(|change| change["id"].text().to_owned()).collect::<Vec<_>>())?;
    let mut changed = Vec::new();
    for change in changes {
        let mut user = require(call, change["id"].text())?;
        for key in ["acdAutoAnswer", "preferredName"].into_iter().filter(|key| change.get(key).is_some()) {
            user.merge(json!({ key: change[key] }));
        }
        let user = save(call, user)?;
        changed.push(show(call, user));
    }
    page::of_items(call, changed)
}

pub fn state(call: &mut Call<'_>) -> Answer {
    let user = call.org().require(USERS, &call.argument(0))?;
    let mut state = json!({ "state": user["state"], "version": user["version"] });
    state.merge(user.get(STATE_CHANGE).cloned().unwrap_or_else(|| json!({})));
    Ok(state)
}

pub fn set_state(call: &mut Call<'_>) -> Answer {
    let mut user = call.org().require(USERS, &call.argument(0))?;
    call.check_version(&user)?;
    let change =
        json!({ "stateChangeReason": call.body["stateChangeReason"], "stateChangeDate": time::format(time::now()) });
    user.merge(json!({ "state": call.body.get("state").unwrap_or(&user["state"]), STATE_CHANGE: change }));
    save(call, user)?;
    state(call)
}
