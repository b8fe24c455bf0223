//! Users and their states.

use serde_json::{Value, json};

use super::{divisions, links};
use crate::call::Call;
use crate::collections::{USERS, check_reference, id_of, reference};
use crate::error::{Answer, ApiError, bad_request, conflict};
use crate::generic::documents::ITEMS;
use crate::generic::{edit, objects, page};
use crate::store::{Address, Org, Position};
use crate::time;
use crate::value::ValueExt;

const STATE_CHANGE: &str = "sandbox:stateChange";

pub fn address(id: &str) -> Address {
    Address::new(USERS, id)
}

/// A PATCH that has `state` may change nothing else, and is the only one that a deleted user takes.
pub fn before_save(call: &mut Call<'_>, old: &Value, user: &mut Value) -> Answer<()> {
    if !old.is_null() && !call.body["state"].is_null() {
        let written = call.operation.body().map(|body| body.shape.properties()).unwrap_or_default();
        let mut others =
            written.iter().filter(|field| !field.read_only && !matches!(&*field.name, "state" | "version"));
        if let Some(other) = others.find(|field| call.body.get(&field.name).is_some()) {
            let message = format!("With state, no other field can be sent but version. Send {} apart.", other.name);
            return Err(bad_request("general.bad.request").error(message));
        }
    } else if old["state"] == "deleted" {
        return Err(ApiError::not_found(&call.path()));
    }
    complete(call.org(), old, user)
}

fn complete(org: &Org, old: &Value, user: &mut Value) -> Answer<()> {
    let (email, users) = (user["email"].text(), org.collection(USERS));
    if !email.split_once('@').is_some_and(|(name, domain)| !name.is_empty() && !domain.is_empty()) {
        return Err(ApiError::invalid("invalid.value", "The email must be an address, such as ana@example.com."));
    }
    if users.having("email", email).iter().any(|holder| users.id(*holder) != user["id"].text()) {
        return Err(conflict("general.conflict").error(format!("The email {email} is already in use.")));
    }
    if let Some(manager) = user.remove("manager").filter(|manager| !id_of(manager).is_empty()) {
        if id_of(&manager) != id_of(&old["manager"]) {
            check_reference(org, USERS, id_of(&manager))?;
        }
        user.set("manager", id_of(&manager));
    }
    if user["state"].is_null() {
        user.set("state", "active");
    }
    if user["state"] == "deleted" {
        links::ALL.iter().for_each(|(list, ..)| drop(user.remove(list)));
    }
    Ok(())
}

pub fn show(call: &Call<'_>, user: Value) -> Value {
    objects::present(call, &address(user["id"].text()), user)
}

/// A page of bare references, which have names only with `expand=entities`.
pub fn page_of_references(call: &Call<'_>, members: &[Position]) -> Answer {
    page::of_positions(call, members, |position| {
        let mut member = reference(call.org(), USERS, call.org().collection(USERS).id(position));
        if !call.expands("entities") {
            member.remove("name");
        }
        member
    })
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

/// Checks, versions and keeps a changed user.
pub fn save(call: &mut Call<'_>, mut user: Value) -> Answer {
    let address = address(user["id"].text());
    divisions::check(call.org(), &mut user)?;
    complete(call.org(), &call.org().get(USERS, &address.id).unwrap_or_default(), &mut user)?;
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
    call.check_version(&user, conflict("general.conflict"))?;
    let change =
        json!({ "stateChangeReason": call.body["stateChangeReason"], "stateChangeDate": time::format(time::now()) });
    user.merge(json!({ "state": call.body.get("state").unwrap_or(&user["state"]), STATE_CHANGE: change }));
    save(call, user)?;
    state(call)
}

pub fn profile_skills(call: &mut Call<'_>) -> Answer {
    let user = require(call, &call.argument(0))?;
    // An older data file keeps them apart from the user.
    let apart = || call.target().unwrap_or_default()[ITEMS].take();
    Ok(user.get("profileSkills").cloned().unwrap_or_else(apart).items().into())
}

pub fn replace_profile_skills(call: &mut Call<'_>) -> Answer {
    let mut user = require(call, &call.argument(0))?;
    user.set("profileSkills", call.body.texts());
    Ok(save(call, user)?["profileSkills"].take())
}
