//! Observation queries: what is so in each queue, and for each user, at this moment.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::aggregates::named_users;
use super::analytics::holds;
use super::conversations::{self, Conversation};
use super::presence_history::{self, History};
use super::{presence, queues};
use crate::call::Call;
use crate::collections::{QUEUES, USERS};
use crate::error::Answer;
use crate::store::Org;
use crate::time;
use crate::value::ValueExt;

const MEDIA: [&str; 5] = ["voice", "callback", "chat", "email", "message"];

/// A queue has one group for its users, and one for each medium.
pub fn of_queues(call: &mut Call<'_>) -> Answer {
    let (org, query) = (call.org(), &call.body);
    let open: Vec<Conversation> = conversations::open(org).collect();
    let mut results = Vec::new();
    for queue in org.collection(QUEUES).values() {
        let groups = MEDIA.map(|medium| json!({ "queueId": queue["id"], "mediaType": medium }));
        let groups: Vec<&Value> = groups.iter().filter(|group| holds(&query["filter"], &[group], &[])).collect();
        if !groups.is_empty() {
            results.push((json!({ "queueId": queue["id"] }), of_members(org, &queue)));
        }
        for group in groups {
            let is_here = |found: &&Conversation| queue["id"] == *found.queue && group["mediaType"] == found.medium();
            results.push((group.clone(), of_conversations(query, open.iter().filter(is_here).collect())));
        }
    }
    Ok(reply(query, results))
}

pub fn of_users(call: &mut Call<'_>) -> Answer {
    let org = call.org();
    let of_user = |user: Value| {
        let position = org.collection(USERS).position(user["id"].text()).unwrap_or_default();
        let is_member = |queue: &Value| queues::members_by(org, queue, None).binary_search(&position).is_ok();
        let own: Vec<Value> = org.collection(QUEUES).values().filter(is_member).collect();
        let joined = own.iter().filter(|queue| queues::is_joined(&user, queue["id"].text())).count();
        (json!({ "userId": user["id"] }), vec![count("oMemberQueues", own.len()), count("oActiveQueues", joined)])
    };
    Ok(reply(&call.body, named_users(org, &call.body["filter"])?.into_iter().map(of_user).collect()))
}

fn reply(query: &Value, groups: Vec<(Value, Vec<Value>)>) -> Value {
    let result = |(group, mut data): (Value, Vec<Value>)| {
        data.retain(|found| query["metrics"].items().contains(&found["metric"]));
        (!data.is_empty()).then(|| json!({ "group": group, "data": data }))
    };
    json!({ "results": groups.into_iter().filter_map(result).collect::<Value>() })
}

fn count(metric: &str, count: usize) -> Value {
    json!({ "metric": metric, "stats": { "count": count } })
}

/// All but `oMemberUsers` count only those who have joined.
fn of_members(org: &Org, queue: &Value) -> Vec<Value> {
    let (history, members) = (History::of(org), queues::members_by(org, queue, None));
    let mut joined: Vec<Value> = members.iter().map(|position| org.collection(USERS).read(*position)).collect();
    joined.retain(|user| user["state"] == "active" && queues::is_joined(user, queue["id"].text()));
    let mut counts: BTreeMap<(&str, String), usize> = BTreeMap::new();
    for user in &joined {
        let (presence, status) =
            (presence_history::current(org, user), presence::routing_status_of(user)["status"].plain());
        let side = match history.system_of(&presence) {
            "ON_QUEUE" => ("oOnQueueUsers", status.clone()),
            _ => ("oOffQueueUsers", presence.clone()),
        };
        for key in [side, ("oUserPresences", presence), ("oUserRoutingStatuses", status)] {
            *counts.entry(key).or_default() += 1;
        }
    }
    let qualified = counts.into_iter().map(
        |((metric, qualifier), count)| json!({ "metric": metric, "qualifier": qualifier, "stats": { "count": count } }),
    );
    [count("oMemberUsers", members.len()), count("oActiveUsers", joined.len())].into_iter().chain(qualified).collect()
}

fn of_conversations(query: &Value, mut open: Vec<&Conversation>) -> Vec<Value> {
    let since = |found: &Conversation| found.dequeued.unwrap_or(found.queued());
    open.sort_by_key(|found| since(found));
    let (waiting, interacting): (Vec<&Conversation>, Vec<_>) = open.into_iter().partition(|found| found.is_waiting());
    let observation = |found: &&Conversation| {
        json!({
            "observationDate": time::format(since(found)), "conversationId": found.id, "userId": found.agent,
            "direction": "inbound", "participantName": found.customer, "requestedLanguageId": found.language,
            "requestedRoutingSkillIds": found.skill.as_ref().map(|skill| [skill]),
        })
    };
    let mut data = vec![count("oAlerting", 0)];
    for (state, found) in [("Waiting", waiting), ("Interacting", interacting)] {
        let mut counted = count(&format!("o{state}"), found.len());
        if query["detailMetrics"].items().contains(&counted["metric"]) {
            counted
                .merge(json!({ "truncated": false, "observations": found.iter().map(observation).collect::<Value>() }));
        }
        data.push(counted);
        data.extend(found.first().map(|oldest| {
            json!({ "metric": format!("oLongest{state}"), "stats": { "count": 1, "calculatedMetricValue": since(oldest) } })
        }));
    }
    data
}
