//! Presence and routing status. They change too often to be audited, and move no version.

use serde_json::{Value, json};

use super::presence_history::{self, PRESENCE};
use super::users;
use crate::call::Call;
use crate::collections::{PRESENCES, USERS, check_reference};
use crate::error::Answer;
use crate::store::{Address, Org};
use crate::time;
use crate::value::ValueExt;

const PRESENCE_DETAILS: &str = "sandbox:presenceDetails";
pub const ROUTING_STATUS: &str = "sandbox:routingStatus";

pub fn of_user(org: &Org, user: &Value) -> Value {
    let id = presence_history::current(org, user);
    let system = org.get(PRESENCES, &id).unwrap_or_default()["systemPresence"].take();
    json!({
        "source": "PURECLOUD",
        "presenceDefinition": { "id": id, "systemPresence": system, "selfUri": Address::new(PRESENCES, &id).path() },
        "message": user[PRESENCE_DETAILS]["message"].text(),
        "modifiedDate": user[PRESENCE_DETAILS]["modifiedDate"],
    })
}

pub fn routing_status_of(user: &Value) -> Value {
    let status = &user[ROUTING_STATUS];
    json!({ "userId": user["id"], "status": status["status"].as_str().unwrap_or("OFF_QUEUE"), "startTime": status["startTime"] })
}

pub fn read(call: &mut Call<'_>) -> Answer {
    Ok(of_user(call.org(), &users::require(call, &call.argument(0))?))
}

pub fn update(call: &mut Call<'_>) -> Answer {
    let mut user = users::require(call, &call.argument(0))?;
    if let Some(definition) = call.body.at("presenceDefinition.id").as_str() {
        check_reference(call.org(), PRESENCES, definition)?;
        presence_history::end_current(&mut call.state.org, &user);
        user.set(PRESENCE, definition);
    }
    let message = call.body.get("message").unwrap_or(&user[PRESENCE_DETAILS]["message"]);
    user.set(PRESENCE_DETAILS, json!({ "message": message, "modifiedDate": time::format(time::now()) }));
    let presence = of_user(call.org(), &user);
    keep(call, &user, "presence", &presence);
    let is_on_queue = presence.at("presenceDefinition.systemPresence") == "On Queue";
    if is_on_queue == (routing_status_of(&user)["status"] == "OFF_QUEUE") {
        change_routing_status(call, user, if is_on_queue { "IDLE" } else { "OFF_QUEUE" });
    }
    Ok(presence)
}

pub fn routing_status(call: &mut Call<'_>) -> Answer {
    Ok(routing_status_of(&users::require(call, &call.argument(0))?))
}

pub fn set_routing_status(call: &mut Call<'_>) -> Answer {
    let user = users::require(call, &call.argument(0))?;
    let status = call.body["status"].as_str().unwrap_or("OFF_QUEUE").to_owned();
    Ok(change_routing_status(call, user, &status))
}

fn change_routing_status(call: &mut Call<'_>, mut user: Value, status: &str) -> Value {
    user.set(ROUTING_STATUS, json!({ "status": status, "startTime": time::format(time::now()) }));
    let shown = routing_status_of(&user);
    keep(call, &user, "routingStatus", &json!({ "id": user["id"], "routingStatus": shown }));
    shown
}

fn keep(call: &mut Call<'_>, user: &Value, topic: &str, event: &Value) {
    let id = user["id"].text();
    call.state.org.put(USERS, id, user);
    call.publish(&format!("v2.users.{id}.{topic}"), event);
}
