//! Groups' owners and members.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::links::{self, GROUP_LINKS};
use super::users;
use crate::call::Call;
use crate::collections::{GROUPS, USERS, find, ids_at};
use crate::error::{Answer, bad_request, conflict};
use crate::generic::{edit, objects};
use crate::store::{Address, Org, Position};
use crate::value::ValueExt;

const MOST_AT_ONCE: usize = 50;

/// Only `ownerIds` sets the owners. An empty list changes nothing, and a list of one blank clears them.
pub fn set_owners(call: &mut Call<'_>, old: &Value, group: &mut Value) -> Answer<()> {
    match call.body["ownerIds"].texts() {
        ids if ids.is_empty() => group.copy("owners", old),
        ids => group.set("owners", ids.into_iter().filter(|id| !id.trim().is_empty()).collect::<Value>()),
    }
    Ok(())
}

pub fn show(call: &Call<'_>, _: &Address, group: &mut Value) {
    group.set("memberCount", members_of(call.org(), group).len());
}

/// Those who were added, and with `includeOwners` the owners too.
fn members_of<'a>(org: &'a Org, group: &Value) -> Cow<'a, [Position]> {
    let individuals = links::holders(org, GROUP_LINKS, group["id"].text());
    if group["includeOwners"] != true {
        return individuals.into();
    }
    let owners = ids_at(group, "owners").into_iter().filter(|id| find(org, USERS, id).is_some());
    let owners = owners.filter_map(|id| org.collection(USERS).position(id));
    individuals.iter().copied().chain(owners).collect::<BTreeSet<_>>().into_iter().collect()
}

pub fn members(call: &mut Call<'_>) -> Answer {
    objects::list_among(call, USERS, &members_of(call.org(), &call.org().require(GROUPS, &call.argument(0))?))
}

/// Only those who were added, and so can be removed.
pub fn individuals(call: &mut Call<'_>) -> Answer {
    objects::list_among(call, USERS, links::holders(call.org(), GROUP_LINKS, &call.argument(0)))
}

pub fn add_members(call: &mut Call<'_>) -> Answer {
    change_members(call, &call.body["memberIds"].texts(), |links, id| links::upsert(links, json!({ "id": id })))
}

pub fn remove_members(call: &mut Call<'_>) -> Answer {
    change_members(call, &call.query_list("ids"), |links, id| links.retain(|link| link["id"] != id))
}

/// A change of members moves the group's version on.
fn change_members(call: &mut Call<'_>, members: &[String], change: fn(&mut Vec<Value>, &str)) -> Answer {
    let address = Address::new(GROUPS, &call.argument(0));
    let mut group = call.org().require(GROUPS, &address.id)?;
    bad_request("bad.request")
        .when(members.len() > MOST_AT_ONCE, &format!("At most {MOST_AT_ONCE} can be sent in one call."))?;
    call.check_version(&group, conflict("general.conflict"))?;
    users::check_all(call, members)?;
    for member in members {
        links::edit(call, &users::address(member), GROUP_LINKS, |links| change(links, &address.id))?;
    }
    edit::bump(&mut group, "version");
    call.save(&address, &group);
    Ok(json!({}))
}
