//! A conversation as it is kept: a few facts, from which its participants, segments and metrics follow.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// In milliseconds, like every time here.
pub const MENU_TIME: i64 = 12_000;
pub const ALERT_TIME: i64 = 4_000;
pub const WRAPUP_TIME: i64 = 20_000;
/// How long an alert rings before it is given up.
pub const ALERT_TIMEOUT: i64 = 8_000;

#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Conversation {
    pub id: String,
    pub start: i64,
    /// When the customer left the queue, for an agent or by hanging up. None while they wait.
    pub dequeued: Option<i64>,
    /// When the customer hung up. None while the conversation is open.
    pub end: Option<i64>,
    pub ani: String,
    pub dnis: String,
    pub customer: String,
    pub division_id: String,
    pub queue: String,
    /// None unless someone answered.
    pub agent: Option<String>,
    pub wrapup_code: Option<String>,
    /// None for a call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub medium: Option<String>,
    /// Who let it ring just before `dequeued`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missed_by: Option<String>,
    /// When the first agent's hold began and ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<(i64, i64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transfer: Option<Transfer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub attributes: BTreeMap<String, String>,
    /// Whether a live sandbox started it, and so will end it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub simulated: bool,
}

/// A blind transfer to another queue.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Transfer {
    pub at: i64,
    pub queue: String,
    pub dequeued: i64,
    pub agent: String,
    pub wrapup_code: String,
}

/// One participant's time in a conversation.
#[derive(Default)]
pub struct Leg<'a> {
    pub purpose: &'static str,
    pub queue: Option<&'a str>,
    pub user: Option<&'a str>,
    pub wrapup_code: Option<&'a str>,
    /// Type, start and end.
    pub segments: Vec<(&'static str, i64, Option<i64>)>,
    pub metrics: Vec<Metric>,
}

/// It counts in the interval in which it is emitted: a time when it has ended, and a count when it happens.
pub struct Metric {
    pub name: &'static str,
    pub value: i64,
    pub at: i64,
}

/// One pass through a queue, and through the agent who answered.
struct Stay<'a> {
    queue: &'a str,
    queued: i64,
    dequeued: Option<i64>,
    agent: Option<&'a str>,
    end: Option<i64>,
    hold: Option<(i64, i64)>,
    wrapup_code: Option<&'a str>,
    is_transferred: bool,
}

impl Leg<'_> {
    pub fn start(&self) -> i64 {
        self.segments.first().map_or(0, |(_, start, _)| *start)
    }

    pub fn end(&self) -> Option<i64> {
        self.segments.last().and_then(|(.., end)| *end)
    }

    fn emit(&mut self, name: &'static str, value: i64, at: i64) {
        self.metrics.push(Metric { name, value, at });
    }

    fn time(&mut self, name: &'static str, start: i64, end: Option<i64>) {
        if let Some(end) = end {
            self.emit(name, end.saturating_sub(start), end);
        }
    }

    /// Adds a segment, and the metric of its length.
    fn pass(&mut self, segment: &'static str, metric: &'static str, start: i64, end: Option<i64>) {
        self.segments.push((segment, start, end));
        self.time(metric, start, end);
    }
}

impl Conversation {
    pub fn medium(&self) -> &str {
        self.medium.as_deref().unwrap_or("voice")
    }

    pub fn queued(&self) -> i64 {
        self.start.saturating_add(MENU_TIME)
    }

    pub fn is_waiting(&self) -> bool {
        self.end.is_none() && self.dequeued.is_none()
    }

    /// When the last participant was done.
    pub fn finish(&self) -> Option<i64> {
        self.end.map(|end| end.saturating_add(if self.wrapup_code.is_some() { WRAPUP_TIME } else { 0 }))
    }

    pub fn legs(&self) -> Vec<Leg<'_>> {
        let mut customer = Leg { purpose: "customer", queue: Some(&self.queue), ..Leg::default() };
        customer.pass("interact", "tConnected", self.start, self.end);
        let mut menu = Leg { purpose: if self.medium.is_none() { "ivr" } else { "workflow" }, ..Leg::default() };
        match self.medium {
            None => menu.pass("ivr", "tIvr", self.start, Some(self.queued())),
            Some(_) => menu.segments.push(("interact", self.start, Some(self.queued()))),
        }
        let first = Stay {
            queue: &self.queue,
            queued: self.queued(),
            dequeued: self.dequeued.or(self.end),
            agent: self.agent.as_deref(),
            end: self.transfer.as_ref().map(|transfer| transfer.at).or(self.end),
            hold: self.hold,
            wrapup_code: self.wrapup_code.as_deref(),
            is_transferred: self.transfer.is_some(),
        };
        let mut legs = vec![customer, menu, first.in_queue()];
        if let Some((user, end)) = self.missed_by.as_deref().zip(self.dequeued) {
            let mut missed = Leg { purpose: "agent", queue: Some(&self.queue), user: Some(user), ..Leg::default() };
            missed.pass("alert", "tAlert", end.saturating_sub(ALERT_TIMEOUT), Some(end));
            missed.emit("tNotResponding", ALERT_TIMEOUT, end);
            legs.push(missed);
        }
        legs.extend(first.with_agent());
        if let Some(transfer) = &self.transfer {
            let second = Stay {
                queue: &transfer.queue,
                queued: transfer.at,
                dequeued: Some(transfer.dequeued),
                agent: Some(&transfer.agent),
                end: self.end,
                hold: None,
                wrapup_code: Some(&transfer.wrapup_code),
                is_transferred: false,
            };
            legs.extend([second.in_queue()].into_iter().chain(second.with_agent()));
        }
        legs
    }
}

impl<'a> Stay<'a> {
    fn answered(&self) -> Option<i64> {
        self.agent.and(self.dequeued).map(|dequeued| dequeued.saturating_add(ALERT_TIME))
    }

    fn in_queue(&self) -> Leg<'a> {
        let mut leg = Leg { purpose: "acd", queue: Some(self.queue), ..Leg::default() };
        leg.emit("nOffered", 1, self.queued);
        leg.pass("interact", "tAcd", self.queued, self.answered().or(self.dequeued));
        if self.agent.is_none() {
            leg.time("tAbandon", self.queued, self.dequeued);
        }
        leg
    }

    fn with_agent(&self) -> Option<Leg<'a>> {
        let (answered, wrapup_code) = (self.answered()?, self.wrapup_code);
        let mut leg =
            Leg { purpose: "agent", queue: Some(self.queue), user: self.agent, wrapup_code, ..Leg::default() };
        leg.pass("alert", "tAlert", self.dequeued?, Some(answered));
        leg.time("tAnswered", self.queued, Some(answered));
        if let Some((start, end)) = self.hold {
            leg.pass("interact", "tTalk", answered, Some(start));
            leg.pass("hold", "tHeld", start, Some(end));
        }
        leg.pass("interact", "tTalk", self.hold.map_or(answered, |(_, end)| end), self.end);
        let Some(end) = self.end else { return Some(leg) };
        let held = self.hold.map_or(0, |(start, end)| end.saturating_sub(start));
        leg.emit("tTalkComplete", end.saturating_sub(answered).saturating_sub(held), end);
        if held > 0 {
            leg.emit("tHeldComplete", held, end);
        }
        if self.is_transferred {
            leg.emit("nTransferred", 1, end);
            leg.emit("nBlindTransferred", 1, end);
        }
        if wrapup_code.is_some() {
            leg.pass("wrapup", "tAcw", end, Some(end.saturating_add(WRAPUP_TIME)));
        }
        leg.time("tHandle", answered, leg.end());
        Some(leg)
    }
}
