//! Someone else at work in the org. They see its true state, so they overwrite only what they mean to.
//!
//! No client can keep an edit that it could not have seen, unless a version makes the platform refuse its write. So
//! where there is none (a PUT of a queue or a row, any DELETE, one membership), the colleague stays away from what the
//! plan changes, from the lag before the client's read until its write.

use fastrand::Rng;
use serde_json::{Value, json};

use super::oracle::Oracle;
use super::script::{GROUPS, QUEUES, SKILLS, fields_of, value_for};
use super::state::Cell;
use crate::faults::api::{Sent, at, items, text};

/// How far the client is with the org.
pub struct Moment<'a> {
    /// The paths that it has asked for since it was started, if it is running.
    pub paths: &'a [String],
    pub has_write_under_way: bool,
    /// It is not running, and knows what became of each of its writes.
    pub is_at_rest: bool,
}

pub struct Action {
    pub sent: Sent,
    /// No version guards it, so it has to show in the client's next read.
    pub must_be_seen: bool,
}

pub struct Colleague {
    random: Rng,
    /// The users that were there from the start.
    users: Vec<String>,
    /// Whether the plan writes users' skills as whole lists.
    replaces_skills: bool,
    edits: u32,
}

impl Colleague {
    pub fn new(random: Rng, users: Vec<String>, operation: &str) -> Self {
        Self { random, users, replaces_skills: operation == "putUserRoutingskillsBulk", edits: 0 }
    }

    /// Mostly something near to what the plan changes. `None` if what came to mind is not allowed now.
    pub fn choose(&mut self, oracle: &Oracle, moment: &Moment<'_>) -> Option<Action> {
        let planned: Vec<&Cell> = oracle.effects().map(|effect| &effect.cell).collect();
        let anywhere = Cell::new(self.random.choice(&self.users)?, self.random.choice(QUEUES)?);
        let near = self.random.choice(planned).filter(|_| self.random.u8(..8) > 0).cloned().unwrap_or(anywhere);
        self.edits += 1;
        if !near.is_membership() || self.random.u8(..5) == 0 {
            return self.edit(oracle, moment, &near);
        }
        let lists: &[&str] = match near.field.split(' ').next()? {
            "skill" => &SKILLS,
            "group" => &GROUPS,
            _ => &QUEUES,
        };
        let list = lists.iter().copied().find(|list| *list == near.field).filter(|_| self.random.u8(..3) > 0);
        let user = Some(&near.object).filter(|user| self.users.contains(user) && self.random.bool());
        let cell = Cell::new(user.or(self.random.choice(&self.users))?, list.or(self.random.choice(lists.to_vec()))?);
        self.add_member(oracle, moment, &cell)
    }

    fn add_member(&mut self, oracle: &Oracle, moment: &Moment<'_>, cell: &Cell) -> Option<Action> {
        let is_replaced = self.replaces_skills && cell.field.starts_with("skill ");
        let must_be_seen = is_replaced || oracle.effects().any(|effect| effect.cell == *cell);
        let (user, id) = (oracle.state.id(&cell.object), oracle.state.id(&cell.field));
        let (target, body) = match cell.field.split(' ').next()? {
            // Plans give whole numbers.
            "skill" => {
                let proficiency = f64::from(self.random.u8(..5)) + 0.5;
                (format!("users/{user}/routingskills"), json!({ "id": id, "proficiency": proficiency }))
            }
            "group" => (format!("groups/{id}/members"), json!({ "memberIds": [user] })),
            _ => (format!("routing/queues/{id}/members"), json!([{ "id": user }])),
        };
        (moment.is_at_rest || !must_be_seen).then(|| Action { sent: Sent::new("POST", &target, body), must_be_seen })
    }

    fn edit(&mut self, oracle: &Oracle, moment: &Moment<'_>, near: &Cell) -> Option<Action> {
        let (name, object) = (&near.object, oracle.state.objects.get(&near.object)?);
        let (is_user, is_seeded) = (name.starts_with("user "), self.users.contains(name));
        let is_read = moment.paths.iter().any(|path| object.path.starts_with(path.trim_end_matches("/search")));
        if !is_seeded && (moment.has_write_under_way || (is_read && !oracle.is_finished_with(name))) {
            return None;
        }
        // Of a new object whose reply was lost, a client knows only the fields that it gave.
        let fields = if is_user && !is_seeded { &["title"] } else { fields_of(name) };
        let is_given =
            |field: &&str| !oracle.comes_or_goes(name) || !object.body[*field].is_null() && *field != "priority";
        let fields: Vec<&str> = fields.iter().copied().filter(is_given).collect();
        let same = fields.iter().copied().find(|field| *field == near.field).filter(|_| self.random.u8(..3) == 0);
        let field = same.or(self.random.choice(fields))?;
        let mut body = if is_user { json!({ "version": object.body["version"] }) } else { object.body.clone() };
        let mut addresses = items(&object.body["addresses"]).to_vec();
        match self.random.u8(..if near.field.starts_with("addresses") { 3 } else { 12 }) {
            0 | 1 if is_seeded => {
                addresses.reverse();
                if self.random.bool() {
                    addresses[0]["address"] = value_for("address", 5000 + self.edits);
                }
                body["addresses"] = addresses.into();
            }
            3 if is_seeded => {
                let held = items(&object.body["certifications"]).iter().map(text);
                body["certifications"] = held.chain([format!("c{}", self.edits)]).collect::<Value>();
            }
            _ => *at(&mut body, field) = value_for(field, 5000 + self.edits),
        }
        let sent = Sent::new(if is_user { "PATCH" } else { "PUT" }, &object.path, body);
        Some(Action { sent, must_be_seen: !is_seeded })
    }
}
