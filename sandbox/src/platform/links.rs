//! Memberships. Each is kept once, in a private list on its holder, and the index gives the other side.

use serde_json::Value;

use crate::call::Call;
use crate::collections::{CLIENTS, GROUPS, LANGUAGES, QUEUES, ROLES, SKILLS, TEAMS, USERS, WRAPUP_CODES};
use crate::error::{Answer, ApiError};
use crate::store::{Address, Org, Position};
use crate::value::ValueExt;

/// `{id, proficiency}` on a user.
pub const SKILL_LINKS: &str = "sandbox:skills";
/// `{id, proficiency}` on a user.
pub const LANGUAGE_LINKS: &str = "sandbox:languages";
/// `{id, ringNumber}` on a user.
pub const QUEUE_LINKS: &str = "sandbox:queues";
/// `{id}` on a user: those of their queues that they have not joined. Its own list, so that the index counts it.
pub const UNJOINED_LINKS: &str = "sandbox:unjoinedQueues";
/// `{id}` on a user.
pub const GROUP_LINKS: &str = "sandbox:groups";
/// `{id}` on a user.
pub const TEAM_LINKS: &str = "sandbox:teams";
/// `{id, divisionId}` on a user, a group or an OAuth client.
pub const ROLE_LINKS: &str = "sandbox:roles";
/// `{id}` on a queue.
pub const WRAPUP_LINKS: &str = "sandbox:wrapupCodes";

/// Each list, what it points at, and who may hold it.
pub const ALL: [(&str, &str, &[&str]); 8] = [
    (SKILL_LINKS, SKILLS, &[USERS]),
    (LANGUAGE_LINKS, LANGUAGES, &[USERS]),
    (QUEUE_LINKS, QUEUES, &[USERS]),
    (UNJOINED_LINKS, QUEUES, &[USERS]),
    (GROUP_LINKS, GROUPS, &[USERS]),
    (TEAM_LINKS, TEAMS, &[USERS]),
    (ROLE_LINKS, ROLES, &[USERS, GROUPS, CLIENTS]),
    (WRAPUP_LINKS, WRAPUP_CODES, &[QUEUES]),
];

/// The users that have a link to this id.
pub fn holders<'a>(org: &'a Org, list: &str, id: &str) -> &'a [Position] {
    org.collection(USERS).having(list, id)
}

pub fn find<'a>(holder: &'a Value, list: &str, id: &str) -> Option<&'a Value> {
    holder[list].items().iter().find(|link| link["id"] == id)
}

/// The link that the request's path names, or a 404.
pub fn require(call: &Call<'_>, holder: &Address, list: &str, id: &str) -> Answer {
    let object = call.org().require(&holder.collection, &holder.id)?;
    find(&object, list, id).cloned().ok_or_else(|| ApiError::not_found(&call.path()))
}

/// Changes a holder's list, and returns the holder. Its version stays, as on the platform.
pub fn edit(call: &mut Call<'_>, holder: &Address, list: &str, change: impl FnOnce(&mut Vec<Value>)) -> Answer {
    let mut object = call.org().require(&holder.collection, &holder.id)?;
    let mut links = object[list].items().to_vec();
    change(&mut links);
    if links != object[list].items() {
        object.set(list, links);
        call.save(holder, &object);
    }
    Ok(object)
}

/// Changes the link with this one's id, or adds it.
pub fn upsert(links: &mut Vec<Value>, link: Value) {
    match links.iter_mut().find(|held| held["id"] == link["id"]) {
        Some(held) => held.merge(link),
        None => links.push(link),
    }
}

/// Removes the link that the request's path names.
pub fn remove(call: &mut Call<'_>, holder: &Address, list: &str, id: &str) -> Answer {
    require(call, holder, list, id)?;
    edit(call, holder, list, |links| links.retain(|link| link["id"] != id)).map(|_| Value::Null)
}

/// Removes every link to an object that is being deleted.
pub fn forget(org: &mut Org, target: &Address) {
    let lists = ALL.iter().filter(|(_, targets, _)| *targets == target.collection);
    for (list, collection) in lists.flat_map(|(list, _, holders)| holders.iter().map(move |holder| (list, holder))) {
        // From the end, each removal from the index moves nothing.
        for position in org.collection(collection).having(list, &target.id).to_vec().into_iter().rev() {
            let mut holder = org.collection(collection).read(position);
            let kept: Vec<Value> =
                holder[list].items().iter().filter(|link| link["id"] != *target.id).cloned().collect();
            holder.set(list, kept);
            org.put(collection, holder["id"].text(), &holder);
        }
    }
}
