//! Groups' members.

use serde_json::{Value, json};

use super::links::{self, GROUP_LINKS};
use super::{GROUPS, USERS, users};
use crate::call::Call;
use crate::error::Answer;
use crate::generic::{edit, objects};
use crate::store::Address;
use crate::value::ValueExt;

pub fn present(call: &Call<'_>, group: &mut Value) {
    group.set("memberCount", links::holders(call.org(), GROUP_LINKS, group["id"].text()).len());
}

pub fn members(call: &mut Call<'_>) -> Answer {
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
    call.check_version(&group)?;
    users::check_all(call, members)?;
    for member in members {
        links::edit(call, &users::address(member), GROUP_LINKS, |links| change(links, &address.id))?;
    }
    edit::bump(&mut group, "version");
    call.save(&address, &group);
    Ok(json!({}))
}
