//! With `live`, calls arrive and are answered or given up, and presences change.
//!
//! The seconds since the last request are played before each one is answered, so a sandbox that nobody watches is idle.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::collections::{CONVERSATIONS, DIVISIONS, PRESENCES, QUEUES, USERS, first_id, ids_at};
use crate::dispatch;
use crate::platform::conversations::{self, Conversation};
use crate::platform::links::{QUEUE_LINKS, WRAPUP_LINKS};
use crate::platform::timeline::{ALERT_TIME, MENU_TIME, WRAPUP_TIME};
use crate::platform::{presence, queues, telephony, utilization};
use crate::request::Incoming;
use crate::shared::Shared;
use crate::state::State;
use crate::state::sessions::Caller;
use crate::store::{self, Address, Org};
use crate::time::{self, MINUTE};
use crate::value::ValueExt;

const SECOND: i64 = 1000;

/// So much is played at the first request, and after any longer silence.
const LONGEST_REPLAY: i64 = 5 * MINUTE;

/// The oldest are dropped beyond this.
const MOST_CONVERSATIONS: usize = 10_000;

/// Only the first users take part, so that a request costs the same in any org.
const MOST_USERS: usize = 60;

// The mean number of seconds until each thing happens.
const NEXT_CALL: u32 = 9;
const GIVING_UP: u32 = 120;
const HANGING_UP: u32 = 60;
const NEXT_PRESENCE: u32 = 8;

const SHORTEST_TALK: i64 = 10 * SECOND;

struct Floor<'a> {
    shared: &'a Shared,
    state: &'a mut State,
    random: &'a mut Rng,
    staff: Vec<Value>,
    open: Vec<Conversation>,
}

pub fn play(shared: &Shared, state: &mut State) {
    let now = time::now() / SECOND * SECOND;
    let Some(mut live) = state.live.take_if(|live| live.clock.is_none_or(|clock| clock < now)) else { return };
    let open = conversations::open(&state.org).filter(|found| found.simulated).collect();
    let mut floor = Floor { shared, staff: staff(&state.org), state, random: &mut live.random, open };
    if live.clock.is_none() {
        (0..floor.staff.len()).filter(|index| index % 5 != 4).for_each(|index| floor.set_presence(index, "On Queue"));
    }
    let first = live.clock.unwrap_or(0).max(now - LONGEST_REPLAY);
    for at in (first + SECOND..=now).step_by(SECOND as usize) {
        floor.play_second(at);
    }
    if (first..now).step_by(SECOND as usize).any(|_| floor.happens(NEXT_PRESENCE)) {
        floor.change_a_presence();
    }
    floor.update_routing_statuses();
    live.clock = Some(now);
    state.live = Some(live);
}

/// Active users with a station, but for the administrator and those whom something keeps from getting calls.
fn staff(org: &Org) -> Vec<Value> {
    let users = org.collection(USERS);
    let stuck: Vec<String> =
        conversations::open(org).filter(|call| !call.simulated).filter_map(|call| call.agent).collect();
    let takes_calls = |user: &Value| {
        let own = utilization::of_user(user["id"].text());
        user["state"] == "active"
            && !stuck.contains(&user["id"].plain())
            && telephony::stations_of(org, user)["effectiveStation"].is_object()
            && presence::routing_status_of(user)["status"] != "NOT_RESPONDING"
            && org.get(&own.collection, "").is_none_or(|own| own.at("utilization.call.maximumCapacity") != 0)
    };
    users.values().take(MOST_USERS).skip(1).filter(takes_calls).collect()
}

impl Floor<'_> {
    fn happens(&mut self, mean_seconds: u32) -> bool {
        self.random.u32(..mean_seconds) == 0
    }

    fn is_busy(&self, user: &Value) -> bool {
        self.open.iter().any(|call| call.end.is_none() && call.agent.as_deref() == user["id"].as_str())
    }

    /// Each step is dated back by its length, so that no segment ends in the future.
    fn play_second(&mut self, at: i64) {
        if self.happens(NEXT_CALL) {
            self.arrive(at);
        }
        for index in 0..self.open.len() {
            let call = &self.open[index];
            let can_take = |user: &&Value| {
                ids_at(user, QUEUE_LINKS).contains(&call.queue.as_str())
                    && queues::is_joined(user, &call.queue)
                    && presence::routing_status_of(user)["status"] != "OFF_QUEUE"
                    && !self.is_busy(user)
            };
            let free =
                call.is_waiting().then(|| self.staff.iter().find(can_take)).flatten().map(|user| user["id"].plain());
            let (queued, dequeued) = (call.queued(), call.dequeued);
            match dequeued {
                None if at < queued + ALERT_TIME => continue,
                None if free.is_some() => {
                    (self.open[index].agent, self.open[index].dequeued) = (free, Some(at - ALERT_TIME));
                }
                None if self.happens(GIVING_UP) => {
                    (self.open[index].dequeued, self.open[index].end) = (Some(at), Some(at))
                }
                Some(rang) if at > rang + ALERT_TIME + SHORTEST_TALK + WRAPUP_TIME && self.happens(HANGING_UP) => {
                    let queue = self.state.org.get(QUEUES, &self.open[index].queue).unwrap_or_default();
                    let code = self.random.choice(ids_at(&queue, WRAPUP_LINKS)).map(str::to_owned);
                    (self.open[index].end, self.open[index].wrapup_code) = (Some(at - WRAPUP_TIME), code);
                }
                _ => continue,
            }
            keep(self.state, &self.open[index]);
        }
        self.open.retain(|call| call.end.is_none());
    }

    fn arrive(&mut self, at: i64) {
        let queue = self.random.choice(&self.staff).and_then(|user| user[QUEUE_LINKS][0]["id"].as_str());
        let org = &mut self.state.org;
        let Some((queue, line)) = queue.and_then(|id| Some((id, org.collection(QUEUES).position(id)?))) else { return };
        let call = Conversation {
            id: store::uuid(self.random),
            start: at - MENU_TIME,
            ani: format!("tel:+120255501{:02}", self.random.u32(10..100)),
            dnis: format!("tel:+1317555010{}", line.min(5)),
            customer: "Mobile caller".into(),
            division_id: first_id(org, DIVISIONS),
            queue: queue.to_owned(),
            simulated: true,
            ..Conversation::default()
        };
        if org.collection(CONVERSATIONS).all().len() >= MOST_CONVERSATIONS {
            org.remove(&Address::new(CONVERSATIONS, &first_id(org, CONVERSATIONS)));
        }
        keep(self.state, &call);
        self.open.push(call);
    }

    /// Most are on queue at any time, since those who are away all come back.
    fn change_a_presence(&mut self) {
        let Some(index) = self.random.choice(0..self.staff.len()) else { return };
        if presence::routing_status_of(&self.staff[index])["status"] == "OFF_QUEUE" {
            self.set_presence(index, "On Queue");
        } else if !self.is_busy(&self.staff[index]) {
            let away = self.random.choice(["Available", "Busy", "Break", "Meeting"]).unwrap_or("Away");
            self.set_presence(index, away);
        }
    }

    fn set_presence(&mut self, index: usize, system: &str) {
        let definition = self.state.org.collection(PRESENCES).values().find(|found| found["systemPresence"] == system);
        let body = json!({ "presenceDefinition": { "id": definition.unwrap_or_default()["id"] } });
        self.send(index, "patchUserPresence", "presences/PURECLOUD", &body);
    }

    fn update_routing_statuses(&mut self) {
        for index in 0..self.staff.len() {
            let user = &self.staff[index];
            let status = match (presence::routing_status_of(user)["status"].text(), self.is_busy(user)) {
                ("IDLE", true) => "INTERACTING",
                ("INTERACTING", false) => "IDLE",
                _ => continue,
            };
            self.send(index, "putUserRoutingstatus", "routingstatus", &json!({ "status": status }));
        }
    }

    /// Changes a user as their own client would, so that the same events and history follow.
    fn send(&mut self, index: usize, operation: &str, part: &str, body: &Value) {
        let Some(operation) = self.shared.routes.named(operation) else { return };
        let id = self.staff[index]["id"].plain();
        let segments = format!("api/v2/users/{id}/{part}").split('/').map(str::to_owned).collect();
        let request = Incoming { segments, body: body.to_string().into(), ..Incoming::default() };
        if dispatch::run(self.shared, self.state, &request, operation, Caller::default()).is_ok() {
            self.staff[index] = self.state.org.get(USERS, &id).unwrap_or_default();
        }
    }
}

fn keep(state: &mut State, call: &Conversation) {
    state.org.put(CONVERSATIONS, &call.id, &json!(call));
    call.announce(state, &call.id);
}
