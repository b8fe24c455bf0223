//! Conversations as the API and analytics show them.

use serde::Deserialize;
use serde_json::{Value, json};

pub use super::timeline::Conversation;
use super::timeline::{Leg, Metric};
use crate::call::Call;
use crate::collections::{CONVERSATIONS, QUEUES, USERS, reference};
use crate::error::Answer;
use crate::generic::page;
use crate::state::State;
use crate::store::{Address, Org};
use crate::time;
use crate::value::ValueExt;

impl Conversation {
    pub fn read(record: &Value) -> Self {
        Self::deserialize(record).unwrap_or_default()
    }

    pub fn require(org: &Org, id: &str) -> Answer<Self> {
        Ok(Self::read(&org.require(CONVERSATIONS, id)?))
    }

    /// An answered call has a recording once it has ended.
    pub fn recording_id(&self) -> Option<String> {
        self.end.and(self.agent.as_ref()).filter(|_| self.medium.is_none()).map(|_| self.part_id(0xf0))
    }

    /// The id of a participant, session or recording, made from the conversation's own.
    fn part_id(&self, part: usize) -> String {
        let (head, tail) = self.id.split_at_checked(8).unwrap_or_default();
        format!("{:08x}{tail}", usize::from_str_radix(head, 16).unwrap_or(0) ^ ((part + 1) << 24))
    }

    /// What routing calls its medium.
    pub fn routing_medium(&self) -> &str {
        self.medium.as_deref().unwrap_or("call")
    }

    fn name_of(&self, org: &Org, leg: &Leg<'_>) -> Value {
        match leg.purpose {
            "customer" => self.customer.as_str().into(),
            "acd" => reference(org, QUEUES, leg.queue.unwrap_or_default())["name"].take(),
            "agent" => reference(org, USERS, leg.user.unwrap_or_default())["name"].take(),
            _ => "Main menu".into(),
        }
    }

    /// As `getConversation` shows it.
    pub fn live(&self, org: &Org) -> Value {
        let participant = |(index, leg): (usize, Leg<'_>)| {
            let state = if leg.end().is_some() { "disconnected" } else { "connected" };
            let by_id = |id: &String| json!({ "id": id });
            let routing = (leg.purpose == "acd").then(|| {
                json!({
                    "queue": { "id": leg.queue }, "language": self.language.as_ref().map(by_id),
                    "skills": self.skill.iter().map(by_id).collect::<Value>(), "priority": 0,
                })
            });
            json!({
                "id": self.part_id(index), "name": self.name_of(org, &leg), "purpose": leg.purpose,
                "userId": leg.user, "queueId": leg.queue, "ani": self.ani, "dnis": self.dnis,
                "startTime": time::format(leg.start()), "endTime": leg.end().map(time::format),
                "attributes": (index == 0).then_some(&self.attributes), "conversationRoutingData": routing,
                format!("{}s", self.routing_medium()):
                    [{ "id": self.part_id(0x10 + index), "state": state, "direction": "inbound" }],
            })
        };
        json!({
            "id": self.id, "startTime": time::format(self.start), "endTime": self.finish().map(time::format),
            "address": self.ani, "divisions": [{ "division": { "id": self.division_id } }],
            "participants": self.legs().into_iter().enumerate().map(participant).collect::<Value>(),
            "selfUri": Address::new(CONVERSATIONS, &self.id).path(),
        })
    }

    /// As analytics shows it.
    pub fn details(&self, org: &Org) -> Value {
        let [from, to] = if self.medium.is_none() { ["ani", "dnis"] } else { ["addressFrom", "addressTo"] };
        let participant = |(index, leg): (usize, Leg<'_>)| {
            let is_routed = matches!(leg.purpose, "acd" | "agent");
            let transferred = leg.metrics.iter().find(|metric| metric.name == "nTransferred").map(|metric| metric.at);
            let segment = |(kind, start, end): &(&str, i64, Option<i64>)| {
                let disconnect = match end {
                    None => None,
                    _ if *end == transferred => Some("transfer"),
                    _ => (*end == self.end).then_some(if index == 0 { "endpoint" } else { "peer" }),
                };
                json!({
                    "segmentType": kind, "segmentStart": time::format(*start), "segmentEnd": end.map(time::format),
                    "queueId": leg.queue, "conference": false, "disconnectType": disconnect,
                    "wrapUpCode": leg.wrapup_code.filter(|_| *kind == "wrapup"),
                    "requestedRoutingSkillIds": self.skill.as_ref().filter(|_| is_routed).map(|skill| [skill]),
                    "requestedLanguageId": self.language.as_ref().filter(|_| is_routed),
                })
            };
            let metric = |Metric { name, value, at }: &Metric| json!({ "name": name, "value": value, "emitDate": time::format(*at) });
            json!({
                "participantId": self.part_id(index), "participantName": self.name_of(org, &leg),
                "purpose": leg.purpose, "userId": leg.user,
                "attributes": Some(&self.attributes).filter(|attributes| index == 0 && !attributes.is_empty()),
                "sessions": [{
                    "sessionId": self.part_id(0x10 + index), "mediaType": self.medium(), "direction": "inbound",
                    from: self.ani, to: self.dnis, "recording": index == 0 && self.recording_id().is_some(),
                    "segments": leg.segments.iter().map(segment).collect::<Value>(),
                    "metrics": leg.metrics.iter().map(metric).collect::<Value>(),
                }],
            })
        };
        json!({
            "conversationId": self.id, "conversationStart": time::format(self.start),
            "conversationEnd": self.finish().map(time::format), "originatingDirection": "inbound",
            "divisionIds": [self.division_id],
            "participants": self.legs().into_iter().enumerate().map(participant).collect::<Value>(),
        })
    }

    /// Tells those who follow its queue or its agent.
    pub fn announce(&self, state: &mut State, correlation_id: &str) {
        let event = self.live(&state.org);
        let agent_topic = self.agent.iter().map(|agent| format!("v2.users.{agent}.conversations"));
        for topic in agent_topic.chain([format!("v2.routing.queues.{}.conversations", self.queue)]) {
            state.channels.publish(&topic, &event, correlation_id);
        }
    }
}

pub fn show(call: &Call<'_>, _: &Address, record: &mut Value) {
    *record = Conversation::read(record).live(call.org());
}

pub fn all(org: &Org) -> impl Iterator<Item = Conversation> {
    org.collection(CONVERSATIONS).entries().map(|(_, record)| serde_json::from_str(record.text()).unwrap_or_default())
}

/// Looking at the text first spares parsing those that have ended.
pub fn open(org: &Org) -> impl Iterator<Item = Conversation> {
    let records = org.collection(CONVERSATIONS).entries().map(|(_, record)| record.text());
    let likely = records.filter(|record| record.contains("\"end\":null") || !record.contains("\"end\":"));
    likely.filter_map(|record| serde_json::from_str::<Conversation>(record).ok()).filter(|found| found.end.is_none())
}

/// How many conversations of each medium the user is in.
pub fn summary(org: &Org, user: &str) -> Value {
    let own: Vec<Conversation> = open(org).filter(|found| found.agent.as_deref() == Some(user)).collect();
    let mut summary = json!({ "userId": user });
    for medium in ["call", "callback", "chat", "email", "message"] {
        let active = own.iter().filter(|found| found.routing_medium() == medium).count();
        let counts =
            json!({ "contactCenter": { "active": active, "acw": 0 }, "enterprise": { "active": 0, "acw": 0 } });
        summary.set(medium, counts);
    }
    summary
}

pub fn open_for_caller(call: &mut Call<'_>) -> Answer {
    let (org, user) = (call.org(), Some(call.caller.acting_user(call.org())));
    page::of_items(call, open(org).filter(|found| found.agent == user).map(|found| found.live(org)).collect())
}

pub fn disconnect(call: &mut Call<'_>) -> Answer {
    let address = Address::new(CONVERSATIONS, &call.argument(0));
    let mut record = call.org().require(CONVERSATIONS, &address.id)?;
    if record["end"].is_null() {
        record.set("end", time::now());
        call.save(&address, &record);
        Conversation::read(&record).announce(call.state, &call.request.correlation_id);
    }
    Ok(address.id.into())
}
