//! Queues: their settings, their members as seen from the queue and from the user, and their wrap-up codes.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::links::{self, GROUP_LINKS, QUEUE_LINKS, TEAM_LINKS, WRAPUP_LINKS};
use super::{conversations, presence, skill_groups, users};
use crate::call::Call;
use crate::collections::{
    GROUPS, QUEUES, SKILL_GROUPS, TEAMS, USERS, UTILIZATION_LABELS, WRAPUP_CODES, check_reference, find, id_of,
    reference,
};
use crate::error::{Answer, ApiError, bad_request};
use crate::generic::{objects, page};
use crate::store::{Address, Org, Position};
use crate::value::ValueExt;

const MOST_AT_ONCE: usize = 100;
/// The wrap-up prompts that take a timeout.
const TIMED_PROMPTS: [&str; 3] = ["MANDATORY_TIMEOUT", "MANDATORY_FORCED_TIMEOUT", "AGENT_REQUESTED"];
const GROUP_TYPES: [(&str, &str); 3] = [("GROUP", GROUPS), ("TEAM", TEAMS), ("SKILLGROUP", SKILL_GROUPS)];

pub fn before_save(call: &mut Call<'_>, old: &Value, queue: &mut Value) -> Answer<()> {
    let refusal = bad_request("bad.request");
    refusal.when(
        !queue.at("conditionalGroupRouting.rules")[0]["queue"].is_null(),
        "conditionalGroupRouting.rules[0].queue must be left out: the first rule is always about this queue.",
    )?;
    let acw = &queue["acwSettings"];
    refusal.when(
        !acw["timeoutMs"].is_null() && !TIMED_PROMPTS.contains(&acw["wrapupPrompt"].text()),
        &format!("acwSettings.timeoutMs goes only with a wrapupPrompt of {}.", TIMED_PROMPTS.join(", ")),
    )?;
    let mut dropped_rings = old.at("bullseye.rings").items().iter().skip(queue.at("bullseye.rings").items().len());
    bad_request("queue.ring.has.members").when(
        dropped_rings.any(|ring| !ring["memberGroups"].items().is_empty()),
        "A ring that has memberGroups cannot be removed. Empty them in an earlier request.",
    )?;
    check_member_groups(call.org(), old, queue)
}

/// Each new member group must exist in the collection that its `type` names.
fn check_member_groups(org: &Org, old: &Value, queue: &Value) -> Answer<()> {
    for path in ["**.memberGroups", "*.rules.groups"] {
        let is_held = |group: &Value| {
            old.select(path).iter().any(|held| held["id"] == group["id"] && held["type"] == group["type"])
        };
        for group in queue.select(path).into_iter().filter(|group| !is_held(group)) {
            let mut types = GROUP_TYPES.iter().filter(|(name, _)| group["type"].is_null() || group["type"] == *name);
            if !types.any(|(_, collection)| find(org, collection, id_of(group)).is_some()) {
                let kind = group["type"].as_str().unwrap_or("group");
                return Err(ApiError::bad_request(format!("There is no {kind} with the id {}.", group["id"])));
            }
        }
    }
    Ok(())
}

pub fn check_is_idle(call: &Call<'_>, queue: &Address, _: &Value) -> Answer<()> {
    let is_busy = conversations::open(call.org()).any(|open| open.queue == queue.id);
    bad_request("active.queue").when(
        is_busy && call.flag("forceDelete") != Some(true),
        "The queue has conversations that have not ended. Send forceDelete=true to delete it all the same.",
    )
}

pub fn check_utilization_labels(call: &mut Call<'_>, old: &Value, settings: &mut Value) -> Answer<()> {
    let mut added = settings["labelUtilizations"].members().filter(|(id, _)| old["labelUtilizations"][id].is_null());
    added.try_for_each(|(id, _)| check_reference(call.org(), UTILIZATION_LABELS, id))
}

/// A read names the queue in its first routing rule, though a write must not.
pub fn show(call: &Call<'_>, address: &Address, queue: &mut Value) {
    let (org, id) = (call.org(), &address.id);
    let (own, members) = (links::holders(org, QUEUE_LINKS, id).len(), members_by(org, queue, None).len());
    let away = links::holders(org, links::UNJOINED_LINKS, id).len();
    queue.merge(
        json!({ "memberCount": members, "userMemberCount": own, "joinedMemberCount": members.saturating_sub(away) }),
    );
    if let Some(first) = queue.pointer_mut("/conditionalGroupRouting/rules/0") {
        first.set("queue", reference(org, QUEUES, id));
    }
}

/// Those who were added as a `user`, those who are in a `group` of its `memberGroups`, or both.
pub fn members_by<'a>(org: &'a Org, queue: &Value, member_by: Option<&str>) -> Cow<'a, [Position]> {
    let own = if member_by == Some("group") { &[] } else { links::holders(org, QUEUE_LINKS, queue["id"].text()) };
    let groups = queue["memberGroups"].items();
    if groups.is_empty() || member_by == Some("user") {
        return own.into();
    }
    let mut all = own.to_vec();
    for id in groups.iter().map(id_of) {
        all.extend([GROUP_LINKS, TEAM_LINKS].iter().flat_map(|list| links::holders(org, list, id)));
        all.extend(org.get(SKILL_GROUPS, id).into_iter().flat_map(|group| skill_groups::members_of(org, &group)));
    }
    all.sort_unstable();
    all.dedup();
    all.into()
}

fn is_member_only_by_group(org: &Org, queue: &Value, user: &Value) -> bool {
    let is_in = |id: &str| {
        [GROUP_LINKS, TEAM_LINKS].iter().any(|list| links::find(user, list, id).is_some())
            || org.get(SKILL_GROUPS, id).is_some_and(|group| skill_groups::has_member(org, &group, user))
    };
    queue["memberGroups"].items().iter().map(id_of).any(is_in) && links::find(user, QUEUE_LINKS, id_of(queue)).is_none()
}

pub fn is_joined(user: &Value, queue: &str) -> bool {
    links::find(user, links::UNJOINED_LINKS, queue).is_none()
}

fn member(call: &Call<'_>, queue: &str, user: Value) -> Value {
    let is_own = links::find(&user, QUEUE_LINKS, queue).is_some() && call.query("memberBy") != Some("group");
    json!({
        "id": user["id"],
        "name": user["name"],
        "joined": is_joined(&user, queue),
        "ringNumber": links::find(&user, QUEUE_LINKS, queue).and_then(|link| link["ringNumber"].as_u64()).unwrap_or(1),
        "memberBy": if is_own { "user" } else { "group" },
        "routingStatus": call.expands("routingStatus").then(|| presence::routing_status_of(&user)),
        "user": users::show(call, user),
    })
}

pub fn members(call: &mut Call<'_>) -> Answer {
    let (queue, users) = (call.argument(0), call.org().collection(USERS));
    let all = members_by(call.org(), &call.org().require(QUEUES, &queue)?, call.query("memberBy"));
    let show = |position| member(call, &queue, users.read(position));
    let (joined, name) = (call.flag("joined"), call.query("name"));
    if joined.is_none() && name.is_none() {
        return page::of_positions(call, &all, show);
    }
    let passes = |position: &Position| {
        let user = users.read(*position);
        joined.is_none_or(|joined| joined == is_joined(&user, &queue))
            && name.is_none_or(|name| objects::name_matches(&format!("*{name}*"), user["name"].text()))
    };
    page::of_positions(call, &all.iter().copied().filter(passes).collect::<Vec<_>>(), show)
}

/// The ids in a body that lists objects.
fn batch_ids(call: &Call<'_>) -> Answer<Vec<String>> {
    if call.body.items().len() > MOST_AT_ONCE {
        return Err(ApiError::bad_request(format!("At most {MOST_AT_ONCE} can be sent in one call.")));
    }
    Ok(call.body.items().iter().map(|item| item["id"].text().to_owned()).collect())
}

pub fn add_or_remove_members(call: &mut Call<'_>) -> Answer {
    let (queue, ids) = (call.argument(0), batch_ids(call)?);
    users::check_all(call, &ids)?;
    let held = call.org().require(QUEUES, &queue)?;
    let is_in =
        |id: &&String| users::require(call, id).is_ok_and(|user| is_member_only_by_group(call.org(), &held, &user));
    if let Some(id) = ids.iter().filter(|_| call.flag("delete") != Some(true)).find(is_in) {
        return Err(ApiError::bad_request(format!("The user \"{id}\" is already in the queue through a group.")));
    }
    for user in ids {
        match call.flag("delete") {
            Some(true) => leave(call, &queue, &user)?,
            _ => change(call, &queue, &user, &Value::Null)?,
        }
    }
    Ok(Value::Null)
}

/// Makes the user a member, with the `joined` and `ringNumber` of the changes if they have them.
fn change(call: &mut Call<'_>, queue: &str, user: &str, changes: &Value) -> Answer<()> {
    let (address, mut link) = (users::address(user), json!({ "id": queue }));
    link.merge(json!({ "ringNumber": changes["ringNumber"] }));
    let mut holder = links::edit(call, &address, QUEUE_LINKS, |links| links::upsert(links, link))?;
    if let Some(joined) = changes["joined"].as_bool() {
        holder = links::edit(call, &address, links::UNJOINED_LINKS, |links| {
            links.retain(|link| link["id"] != queue);
            links.extend((!joined).then(|| json!({ "id": queue })));
        })?;
    }
    announce(call, queue, user, is_joined(&holder, queue));
    Ok(())
}

fn leave(call: &mut Call<'_>, queue: &str, user: &str) -> Answer<()> {
    for list in [QUEUE_LINKS, links::UNJOINED_LINKS] {
        links::edit(call, &users::address(user), list, |links| links.retain(|link| link["id"] != queue))?;
    }
    announce(call, queue, user, false);
    Ok(())
}

fn announce(call: &mut Call<'_>, queue: &str, user: &str, joined: bool) {
    let event = json!({ "id": user, "user": { "id": user }, "queueId": queue, "joined": joined });
    call.publish(&format!("v2.routing.queues.{queue}.users"), &event);
}

/// Changes memberships that exist, each a queue and a user, by the item of the body in the same place.
fn change_all(call: &mut Call<'_>, memberships: &[(String, String)]) -> Answer<()> {
    for (queue, user) in memberships {
        links::require(call, &users::address(user), QUEUE_LINKS, queue)?;
    }
    for (index, (queue, user)) in memberships.iter().enumerate() {
        let changes = call.body.get(index).unwrap_or(&call.body).clone();
        change(call, queue, user, &changes)?;
    }
    Ok(())
}

pub fn update_members(call: &mut Call<'_>) -> Answer {
    let (queue, ids) = (call.argument(0), batch_ids(call)?);
    change_all(call, &ids.iter().map(|user| (queue.clone(), user.clone())).collect::<Vec<_>>())?;
    let changed = ids.iter().filter_map(|id| call.org().get(USERS, id)).map(|user| member(call, &queue, user));
    page::of_items(call, changed.collect())
}

pub fn update_member(call: &mut Call<'_>) -> Answer {
    change_all(call, &[(call.argument(0), call.argument(1))]).map(|()| Value::Null)
}

pub fn remove_member(call: &mut Call<'_>) -> Answer {
    let (queue, user) = (call.argument(0), call.argument(1));
    links::require(call, &users::address(&user), QUEUE_LINKS, &queue)?;
    leave(call, &queue, &user).map(|()| Value::Null)
}

fn queues_of(call: &Call<'_>, is_wanted: impl Fn(&Value) -> bool) -> Answer<Vec<Value>> {
    let user = users::require(call, &call.argument(0))?;
    let show = |link: &Value| {
        let id = link["id"].text();
        let mut queue = objects::present(call, &Address::new(QUEUES, id), call.org().get(QUEUES, id)?);
        queue.set("joined", is_joined(&user, id));
        Some(queue)
    };
    let is_through_a_group = |queue: &Value| is_member_only_by_group(call.org(), queue, &user);
    let through_groups: Vec<Value> = call.org().collection(QUEUES).values().filter(is_through_a_group).collect();
    Ok(user[QUEUE_LINKS].items().iter().chain(&through_groups).filter_map(show).filter(is_wanted).collect())
}

/// Only joined queues, unless `joined=false` asks for the others.
pub fn of_user(call: &mut Call<'_>) -> Answer {
    let (joined, divisions) = (call.flag("joined").unwrap_or(true), call.query_list("divisionId"));
    let is_in_division = |queue: &Value| divisions.is_empty() || divisions.contains(&queue.at("division.id").plain());
    page::of_items(call, queues_of(call, |queue| queue["joined"] == joined && is_in_division(queue))?)
}

pub fn join_many(call: &mut Call<'_>) -> Answer {
    let (user, ids) = (call.argument(0), batch_ids(call)?);
    change_all(call, &ids.iter().map(|queue| (queue.clone(), user.clone())).collect::<Vec<_>>())?;
    page::of_items(call, queues_of(call, |queue| ids.contains(&queue["id"].plain()))?)
}

pub fn join_one(call: &mut Call<'_>) -> Answer {
    let id = call.argument(1);
    change_all(call, &[(id.clone(), call.argument(0))])?;
    Ok(queues_of(call, |queue| queue["id"] == *id)?.pop().unwrap_or_default())
}

pub fn wrapup_codes(call: &mut Call<'_>) -> Answer {
    let (queue, codes) = (call.org().require(QUEUES, &call.argument(0))?, call.org().collection(WRAPUP_CODES));
    let mut held: Vec<Position> =
        queue[WRAPUP_LINKS].items().iter().filter_map(|link| codes.position(link["id"].text())).collect();
    held.sort_unstable();
    objects::list_among(call, WRAPUP_CODES, &held)
}

pub fn add_wrapup_codes(call: &mut Call<'_>) -> Answer {
    let ids = batch_ids(call)?;
    ids.iter().try_for_each(|id| check_reference(call.org(), WRAPUP_CODES, id))?;
    links::edit(call, &Address::new(QUEUES, &call.argument(0)), WRAPUP_LINKS, |links| {
        ids.iter().for_each(|id| links::upsert(links, json!({ "id": id })));
    })?;
    Ok(ids.iter().filter_map(|id| call.org().get(WRAPUP_CODES, id)).collect())
}

pub fn remove_wrapup_code(call: &mut Call<'_>) -> Answer {
    links::remove(call, &Address::new(QUEUES, &call.argument(0)), WRAPUP_LINKS, &call.argument(1))
}
