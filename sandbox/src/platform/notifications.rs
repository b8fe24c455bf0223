//! The operations on notification channels and their subscriptions.

use http::Method;
use serde_json::{Value, json};

use crate::call::Call;
use crate::error::Answer;
use crate::generic::page;
use crate::value::ValueExt;

const TOPICS: [&str; 9] = [
    "v2.users.{id}",
    "v2.users.{id}.presence",
    "v2.users.{id}.routingStatus",
    "v2.users.{id}.conversations",
    "v2.groups.{id}",
    "v2.routing.queues.{id}",
    "v2.routing.queues.{id}.users",
    "v2.routing.queues.{id}.conversations",
    "v2.audits.entitytype.{id}.entityid.{id}",
];

pub fn open(call: &mut Call<'_>) -> Answer {
    let id = call.state.channels.open(&call.caller);
    Ok(call.state.channels.find(&id)?.show(&call.request.origin))
}

pub fn list(call: &mut Call<'_>) -> Answer {
    let owned = call.state.channels.owned_by(&call.caller);
    page::of_items(call, owned.map(|channel| channel.show(&call.request.origin)).collect())
}

pub fn subscriptions(call: &mut Call<'_>) -> Answer {
    let id = call.argument(0);
    let topics = call.state.channels.find(&id)?.topics.iter().map(|topic| json!({ "id": topic, "state": "Permitted" }));
    Ok(json!({ "entities": topics.collect::<Value>() }))
}

/// A POST adds. A PUT replaces, and so does a DELETE, with nothing.
pub fn change_subscriptions(call: &mut Call<'_>) -> Answer {
    let topics = call.body.items().iter().map(|topic| topic["id"].text().to_owned()).collect();
    let id = call.argument(0);
    call.state.channels.subscribe(&id, topics, call.operation.method != Some(Method::POST))?;
    subscriptions(call)
}

pub fn topics(call: &mut Call<'_>) -> Answer {
    page::of_items(call, TOPICS.map(|topic| json!({ "id": topic, "transports": ["Websocket"] })).into())
}
