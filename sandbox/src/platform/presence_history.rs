//! Which presence each user has had, and when.
//!
//! A new org's month of shifts is worked out on request, so that it costs nothing at the start. Changes since are kept.

use serde_json::{Value, json};

use crate::collections::{PRESENCES, USERS, first_id};
use crate::store::Org;
use crate::time::{self, DAY, HOUR, MINUTE};
use crate::value::ValueExt;

/// By user: `changes`, each a presence's id and the time at which it ended. Under [`SHIFTS`], the seeded month.
const HISTORY: &str = "/sandbox/presences";
const SHIFTS: &str = "shifts";

/// The id of the user's presence definition. Without one they are offline, which is the first definition.
pub const PRESENCE: &str = "sandbox:presence";

#[derive(Clone)]
pub struct Span {
    pub start: i64,
    /// None for the present one.
    pub end: Option<i64>,
    pub id: String,
    /// As analytics spells it, such as `ON_QUEUE`.
    pub system: String,
}

/// Says that the users so far have worked a shift on each day from `start` to `end`, but for those who are inactive.
pub fn add_shifts(org: &mut Org, start: i64, end: i64) {
    let users = org.collection(USERS);
    let shifts =
        json!({ "start": start, "end": end, "users": users.all().len(), "absent": users.having("state", "inactive") });
    org.put(HISTORY, SHIFTS, &shifts);
}

pub fn current(org: &Org, user: &Value) -> String {
    user[PRESENCE].as_str().map_or_else(|| first_id(org, PRESENCES), str::to_owned)
}

/// Notes that the user's presence ends now.
pub fn end_current(org: &mut Org, user: &Value) {
    let id = user["id"].text();
    let mut changes = org.get(HISTORY, id).unwrap_or_default()["changes"].items().to_vec();
    changes.push(json!([current(org, user), time::now()]));
    org.put(HISTORY, id, &json!({ "changes": changes }));
}

pub struct History<'a> {
    org: &'a Org,
    shifts: Value,
    /// Each definition's id, and its system presence.
    definitions: Vec<(String, String)>,
}

impl<'a> History<'a> {
    pub fn of(org: &'a Org) -> Self {
        let named =
            |found: Value| (found["id"].plain(), found["systemPresence"].text().to_uppercase().replace(' ', "_"));
        let definitions = org.collection(PRESENCES).values().map(named).collect();
        Self { org, shifts: org.get(HISTORY, SHIFTS).unwrap_or_default(), definitions }
    }

    pub fn system_of(&self, id: &str) -> &str {
        self.definitions.iter().find(|(own, _)| own == id).map_or("OFFLINE", |(_, system)| system)
    }

    /// In order, with no gaps.
    pub fn spans(&self, user: &Value) -> Vec<Span> {
        let id = user["id"].text();
        let kept = self.org.get(HISTORY, id).unwrap_or_default();
        let changes = kept["changes"].items().iter().map(|change| (change[0].plain(), change[1].as_i64()));
        let mut ends: Vec<(String, Option<i64>)> = self.shift_ends(id);
        let first_day = || kept["changes"][0][1].as_i64().unwrap_or_else(time::now) / DAY * DAY;
        let mut start = self.shifts["start"].as_i64().filter(|_| !ends.is_empty()).unwrap_or_else(first_day);
        ends.extend(changes.chain([(current(self.org, user), None)]));
        let mut spans: Vec<Span> = Vec::new();
        for (id, end) in ends {
            match spans.last_mut() {
                Some(last) if last.id == id => last.end = end,
                _ => spans.push(Span { start, end, system: self.system_of(&id).to_owned(), id }),
            }
            start = end.unwrap_or(start);
        }
        spans
    }

    /// When the user last stopped being offline.
    pub fn last_sign_in(&self, user: &Value) -> Option<i64> {
        let spans = self.spans(user);
        let mut pairs = spans.windows(2).rev();
        pairs.find(|pair| pair[0].system == "OFFLINE" && pair[1].system != "OFFLINE").map(|pair| pair[1].start)
    }

    /// Each presence of the seeded month, with its end.
    fn shift_ends(&self, user: &str) -> Vec<(String, Option<i64>)> {
        let position = self.org.collection(USERS).position(user).unwrap_or(u64::MAX);
        let (Some(start), Some(end)) = (self.shifts["start"].as_i64(), self.shifts["end"].as_i64()) else {
            return Vec::new();
        };
        if self.shifts["users"].as_u64().is_none_or(|users| position >= users) {
            return Vec::new();
        }
        let is_absent = self.shifts["absent"].items().binary_search_by_key(&Some(position), Value::as_u64).is_ok();
        let days = if is_absent { 0 } else { (end - start) / DAY };
        let mut random = fastrand::Rng::with_seed(position);
        let mut ends = Vec::new();
        for day in (0..days).map(|day| start + day * DAY) {
            let mut about = |hour: i64, minutes: i64| day + hour * HOUR + random.i64(0..minutes) * MINUTE;
            let pause = about(11, 180);
            ends.extend([
                ("OFFLINE", about(8, 30)),
                ("AVAILABLE", about(8, 15) + 45 * MINUTE),
                ("ON_QUEUE", pause),
                ("BREAK", pause + about(0, 20) - day + 20 * MINUTE),
                ("ON_QUEUE", about(17, 15) + 30 * MINUTE),
                (if day / DAY % 3 == 0 { "MEETING" } else { "BUSY" }, about(18, 20)),
            ]);
        }
        ends.push(("OFFLINE", end));
        let id_of = |system| self.definitions.iter().find(|(_, own)| own == system).map(|(id, _)| id.clone());
        ends.into_iter().map(|(system, end)| (id_of(system).unwrap_or_default(), Some(end))).collect()
    }
}
