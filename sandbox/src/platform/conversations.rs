//! Voice conversations. Each is kept as a few facts, from which its live and analytics views are drawn.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::call::Call;
use crate::collections::{CONVERSATIONS, QUEUES, USERS, reference};
use crate::error::Answer;
use crate::generic::page;
use crate::store::{Address, Org};
use crate::time;
use crate::value::ValueExt;

/// In milliseconds, like every time here.
pub const MENU_TIME: i64 = 12_000;
const ALERT_TIME: i64 = 4_000;
const WRAPUP_TIME: i64 = 20_000;

#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Conversation {
    pub id: String,
    pub start: i64,
    /// When the customer left the queue, for an agent or by hanging up.
    pub dequeued: i64,
    /// When the customer hung up. None while the conversation is open.
    pub end: Option<i64>,
    pub ani: String,
    pub dnis: String,
    pub customer: String,
    pub division_id: String,
    pub queue: String,
    /// None if the customer gave up waiting.
    pub agent: Option<String>,
    pub wrapup_code: Option<String>,
}

/// One participant's time in a conversation.
struct Leg {
    purpose: &'static str,
    name: Value,
    /// Type, start and end.
    segments: Vec<(&'static str, i64, Option<i64>)>,
}

impl Conversation {
    pub fn read(record: &Value) -> Self {
        Self::deserialize(record).unwrap_or_default()
    }

    pub fn require(org: &Org, id: &str) -> Answer<Self> {
        Ok(Self::read(&org.require(CONVERSATIONS, id)?))
    }

    /// An answered call has a recording once it has ended.
    pub fn recording_id(&self) -> Option<String> {
        self.end.and(self.agent.as_ref()).map(|_| self.part_id(0xf0))
    }

    /// The id of a participant, session or recording, made from the conversation's own.
    fn part_id(&self, part: usize) -> String {
        let (head, tail) = self.id.split_at_checked(8).unwrap_or_default();
        format!("{:08x}{tail}", usize::from_str_radix(head, 16).unwrap_or(0) ^ ((part + 1) << 24))
    }

    fn legs(&self, org: &Org) -> Vec<Leg> {
        let name = |collection, id| reference(org, collection, id)["name"].take();
        let (queued, answered) = (self.start.saturating_add(MENU_TIME), self.dequeued.saturating_add(ALERT_TIME));
        let left_queue = if self.agent.is_some() { answered } else { self.dequeued };
        let mut legs = vec![
            Leg {
                purpose: "customer",
                name: self.customer.as_str().into(),
                segments: vec![("interact", self.start, self.end)],
            },
            Leg { purpose: "ivr", name: "Main menu".into(), segments: vec![("ivr", self.start, Some(queued))] },
            Leg {
                purpose: "acd",
                name: name(QUEUES, &self.queue),
                segments: vec![("interact", queued, Some(left_queue))],
            },
        ];
        if let Some(agent) = &self.agent {
            let mut segments = vec![("alert", self.dequeued, Some(answered)), ("interact", answered, self.end)];
            segments.extend(self.wrapup_code.as_ref().and(self.end).map(|end| ("wrapup", end, self.finish())));
            legs.push(Leg { purpose: "agent", name: name(USERS, agent), segments });
        }
        legs
    }

    /// When the last participant was done.
    fn finish(&self) -> Option<i64> {
        self.end.map(|end| end.saturating_add(if self.wrapup_code.is_some() { WRAPUP_TIME } else { 0 }))
    }

    /// As `getConversation` shows it.
    pub fn live(&self, org: &Org) -> Value {
        let participant = |(index, leg): (usize, Leg)| {
            let (start, end) = (leg.segments[0].1, leg.segments.last().and_then(|(.., end)| *end));
            let state = if end.is_some() { "disconnected" } else { "connected" };
            json!({
                "id": self.part_id(index), "name": leg.name, "purpose": leg.purpose,
                "userId": self.agent.as_ref().filter(|_| leg.purpose == "agent"),
                "queueId": (leg.purpose != "ivr").then_some(&self.queue), "ani": self.ani, "dnis": self.dnis,
                "startTime": time::format(start), "endTime": end.map(time::format),
                "calls": [{ "id": self.part_id(0x10 + index), "state": state, "direction": "inbound" }],
            })
        };
        json!({
            "id": self.id, "startTime": time::format(self.start), "endTime": self.finish().map(time::format),
            "address": self.ani, "divisions": [{ "division": { "id": self.division_id } }],
            "participants": self.legs(org).into_iter().enumerate().map(participant).collect::<Value>(),
            "selfUri": Address::new(CONVERSATIONS, &self.id).path(),
        })
    }

    /// As analytics shows it.
    pub fn details(&self, org: &Org) -> Value {
        let participant = |(index, leg): (usize, Leg)| {
            let segment = |(kind, start, end): &(&str, i64, Option<i64>)| {
                json!({
                    "segmentType": kind, "segmentStart": time::format(*start), "segmentEnd": end.map(time::format),
                    "queueId": (leg.purpose != "ivr").then_some(&self.queue), "conference": false,
                    "wrapUpCode": self.wrapup_code.as_ref().filter(|_| *kind == "wrapup"),
                    "disconnectType": (end.is_some() && *end == self.end)
                        .then_some(if leg.purpose == "customer" { "endpoint" } else { "peer" }),
                })
            };
            let metric = |(kind, start, end): &(&str, i64, Option<i64>)| {
                let name = match (leg.purpose, *kind) {
                    ("customer", _) => "tConnected",
                    ("ivr", _) => "tIvr",
                    ("acd", _) if self.agent.is_none() => "tAbandon",
                    ("acd", _) => "tAcd",
                    (_, "alert") => "tAlert",
                    (_, "wrapup") => "tAcw",
                    _ => "tTalk",
                };
                end.map(
                    |end| json!({ "name": name, "value": end.saturating_sub(*start), "emitDate": time::format(end) }),
                )
            };
            json!({
                "participantId": self.part_id(index), "participantName": leg.name, "purpose": leg.purpose,
                "userId": self.agent.as_ref().filter(|_| leg.purpose == "agent"),
                "sessions": [{
                    "sessionId": self.part_id(0x10 + index), "mediaType": "voice", "direction": "inbound",
                    "ani": self.ani, "dnis": self.dnis, "recording": index == 0 && self.recording_id().is_some(),
                    "segments": leg.segments.iter().map(segment).collect::<Value>(),
                    "metrics": leg.segments.iter().filter_map(metric).collect::<Value>(),
                }],
            })
        };
        json!({
            "conversationId": self.id, "conversationStart": time::format(self.start),
            "conversationEnd": self.finish().map(time::format), "originatingDirection": "inbound",
            "divisionIds": [self.division_id],
            "participants": self.legs(org).into_iter().enumerate().map(participant).collect::<Value>(),
        })
    }
}

pub fn show(call: &Call<'_>, _: &Address, record: &mut Value) {
    *record = Conversation::read(record).live(call.org());
}

pub fn all(org: &Org) -> impl Iterator<Item = Conversation> {
    org.collection(CONVERSATIONS).values().map(|record| Conversation::read(&record))
}

pub fn open_for_caller(call: &mut Call<'_>) -> Answer {
    let (org, user) = (call.org(), Some(call.caller.acting_user(call.org())));
    let open = all(org).filter(|conversation| conversation.end.is_none() && conversation.agent == user);
    page::of_items(call, open.map(|conversation| conversation.live(org)).collect())
}

pub fn disconnect(call: &mut Call<'_>) -> Answer {
    let address = Address::new(CONVERSATIONS, &call.argument(0));
    let mut record = call.org().require(CONVERSATIONS, &address.id)?;
    if record["end"].is_null() {
        record.set("end", time::now());
        call.save(&address, &record);
        let conversation = Conversation::read(&record);
        let event = conversation.live(call.org());
        let agent_topic = conversation.agent.iter().map(|agent| format!("v2.users.{agent}.conversations"));
        for topic in agent_topic.chain([format!("v2.routing.queues.{}.conversations", conversation.queue)]) {
            call.publish(&topic, &event);
        }
    }
    Ok(address.id.into())
}
