//! A random sheet, with what each of its rows is meant to do to the org's cells.

use cordboard::{Json, Params};
use cordboard_runs::Bulk;
use cordboard_sheets::Row;
use fastrand::Rng;
use serde_json::{Value, json};

use super::state::{Cell, EXISTS, REVOKED, State, name_in};
use crate::faults::api::{at, items, text};
use crate::faults::org::sheet;

pub const QUEUES: [&str; 3] = ["queue Support", "queue Sales", "queue Billing"];
pub const GROUPS: [&str; 2] = ["group Day Shift", "group Night Shift"];
pub const SKILLS: [&str; 4] = ["skill Billing", "skill Technical Support", "skill Returns", "skill VIP"];

/// The fields that plans and the colleague edit.
pub fn fields_of(object: &str) -> &'static [&'static str] {
    match object.split(' ').next().unwrap() {
        "user" => &["title", "department", "employerInfo.employeeId", "employerInfo.officialName"],
        "queue" => &[
            "description",
            "callingPartyName",
            "acwSettings.timeoutMs",
            "mediaSettings.call.serviceLevel.durationMs",
            "mediaSettings.chat.serviceLevel.durationMs",
        ],
        "row" => &["city", "priority"],
        "code" | "role" => &["description"],
        _ => &[],
    }
}

/// A value for the field that no other number gives, so that the oracle can tell whose it is.
pub fn value_for(field: &str, number: u32) -> Value {
    match field.rsplit('.').next().unwrap() {
        "timeoutMs" | "durationMs" | "priority" => (100_000 + number).into(),
        "address" => format!("+1317555{number:04}").into(),
        _ => format!("v{number:04}").into(),
    }
}

/// One change that a row is meant to make.
#[derive(Clone, Debug)]
pub struct Effect {
    pub row: u64,
    pub cell: Cell,
    pub value: Value,
}

pub struct Script {
    pub bulk: Bulk,
    /// In the order of the rows.
    pub effects: Vec<Effect>,
}

impl Script {
    pub fn new(random: &mut Rng, state: &State) -> Self {
        let (bulk, random) = (Bulk::new("", Vec::new()), random.fork());
        let mut writer = Writer { script: Self { bulk, effects: Vec::new() }, random, state, values: 0 };
        writer.write();
        writer.script
    }

    /// Whether its rows carry the objects as they were exported.
    pub fn is_export(&self) -> bool {
        self.bulk.rows.iter().any(|row| row.original.is_some())
    }
}

struct Writer<'a> {
    script: Script,
    random: Rng,
    state: &'a State,
    values: u32,
}

impl Writer<'_> {
    fn write(&mut self) {
        let (state, count) = (self.state, self.random.usize(1..=4));
        let (users, table) = (state.names("user"), state.id("table Stores"));
        let queues = QUEUES.map(String::from);
        match self.random.u8(..26) {
            0..3 => self.edit("patchUser", &users[..3], count, |id| json!({ "userId": id })),
            3..6 => self.edit("putRoutingQueue", &queues[..2], count, |id| json!({ "queueId": id })),
            6..8 => {
                let params = |key: String| json!({ "datatableId": table, "rowId": key });
                self.edit("putFlowsDatatableRow", &state.names("row")[2..], count, params);
            }
            8..10 => (0..count).for_each(|_| self.edit_address(&users[..2])),
            10 => self.some(&users, count).iter().for_each(|user| self.edit_export(user)),
            11..14 => {
                let sort = self.random.u8(..5);
                (0..count).for_each(|_| self.create(sort, &users[0]));
            }
            14 => {
                for code in self.some(&state.names("code"), count) {
                    self.row("deleteRoutingWrapupcode", json!({ "codeId": state.id(&code) }));
                    self.expect(&code, EXISTS, Value::Null);
                }
            }
            15 => {
                for row in self.some(&state.names("row"), count) {
                    self.row("deleteFlowsDatatableRow", json!({ "datatableId": table, "rowId": name_in(&row) }));
                    self.expect(&row, EXISTS, Value::Null);
                }
            }
            16..19 => self.change_members(&users, count + 1),
            19..21 => self.change_skills(&users, count),
            21..23 => self.some(&users, count.div_ceil(3)).iter().for_each(|user| self.copy(user)),
            23 => self.some(&users[1..], count.div_ceil(3)).iter().for_each(|user| self.offboard(user)),
            _ => self.import(&table, count),
        }
    }

    fn some<T: Clone>(&mut self, all: &[T], count: usize) -> Vec<T> {
        let mut all = all.to_vec();
        self.random.shuffle(&mut all);
        all.truncate(count);
        all
    }

    fn fresh(&mut self, field: &str) -> Value {
        self.values += 1;
        value_for(field, 1000 + self.values)
    }

    /// An object's id, or what a person would type for it.
    fn reference(&mut self, object: &str) -> String {
        match (self.random.bool(), object.starts_with("user ")) {
            (true, _) => self.state.id(object),
            (_, true) => format!("email:{}", name_in(object)),
            _ => format!("name:{}", name_in(object)),
        }
    }

    fn row(&mut self, operation: &str, params: Value) -> &mut Row {
        let bulk = &mut self.script.bulk;
        bulk.operation = operation.into();
        bulk.rows.push(Row::new(bulk.rows.len() as u64 + 2, Params::encode(&params).unwrap()));
        bulk.rows.last_mut().unwrap()
    }

    /// Says that the last row sets a cell, unless the rows before it leave it so.
    fn expect(&mut self, object: &str, field: &str, value: impl Into<Value>) {
        let (cell, value, Script { bulk, effects }) = (Cell::new(object, field), value.into(), &mut self.script);
        let earlier = effects.iter().rfind(|effect| effect.cell == cell).map(|effect| effect.value.clone());
        if value != earlier.unwrap_or_else(|| self.state.get(&cell)) {
            effects.push(Effect { row: bulk.rows.last().unwrap().number, cell, value });
        }
    }

    fn expect_new(&mut self, object: &str, fields: &Value) {
        self.expect(object, EXISTS, true);
        fields.as_object().unwrap().iter().for_each(|(field, value)| self.expect(object, field, value.clone()));
    }

    fn edit(&mut self, operation: &str, objects: &[String], count: usize, params: impl Fn(String) -> Value) {
        // One row may give the values that the org has now: no change, or a change back after an earlier row's.
        let as_it_is = self.random.usize(..count * 2);
        for index in 0..count {
            let (object, width) = (self.some(objects, 1).remove(0), self.random.usize(1..=2));
            let id = if object.starts_with("row ") { self.state.id(&object) } else { self.reference(&object) };
            let (mut params, mut cells) = (params(id), Vec::new());
            for field in self.some(fields_of(&object), width) {
                let held = Some(self.state.get(&Cell::new(&object, field))).filter(|held| !held.is_null());
                cells.push((field, held.filter(|_| index == as_it_is).unwrap_or_else(|| self.fresh(field))));
            }
            cells.iter().for_each(|(field, value)| *at(&mut params["body"], field) = value.clone());
            self.row(operation, params);
            cells.into_iter().for_each(|(field, value)| self.expect(&object, field, value));
        }
    }

    fn edit_address(&mut self, users: &[String]) {
        let (user, index, number) = (self.some(users, 1).remove(0), self.random.usize(..2), self.fresh("address"));
        let csv = format!("userId,addresses.{index}.address\n{},{}\n", self.state.id(&user), text(&number));
        let (mut read, row) = (sheet("patchUser", &csv).rows.remove(0), self.row("patchUser", json!({})));
        read.number = row.number;
        *row = read;
        let kind = text(&items(&self.state.objects[&user].body["addresses"])[index]["type"]);
        self.expect(&user, &format!("addresses.{kind}.address"), number);
    }

    fn edit_export(&mut self, user: &str) {
        let exported = &self.state.objects[user].body;
        let original = json!({ "title": exported["title"], "department": exported["department"] });
        let (mut body, field) = (original.clone(), self.some(&["title", "department"], 1)[0]);
        body[field] = self.fresh(field);
        let params = json!({ "userId": exported["id"], "body": body });
        self.row("patchUser", params).original = Some(Json::from(&original));
        self.expect(user, field, body[field].take());
    }

    fn create(&mut self, sort: u8, manager: &str) {
        let (name, note) = (text(&self.fresh("name")), self.fresh("note"));
        let (email, table) = (format!("{name}@example.com"), self.state.id("table Stores"));
        let described = json!({ "name": name, "description": note });
        let (operation, mut params, noun, fields) = match sort {
            0 => {
                let fields = json!({ "name": name, "email": email, "title": note, "manager": self.state.id(manager) });
                ("postUsers", json!({}), "user", fields)
            }
            1 => ("postRoutingWrapupcodes", json!({}), "code", described),
            // Two roles may share a name, so the platform would take one twice. So it would a contact.
            2 => ("postAuthorizationRoles", json!({}), "role", described),
            3 => {
                ("postFlowsDatatableRows", json!({ "datatableId": table }), "row", json!({ "key": name, "city": note }))
            }
            _ => {
                let params = json!({ "contactListId": "name:Leads", "body": [{ "data": { "phone": name } }] });
                self.row("postOutboundContactlistContacts", params);
                return self.expect_new(&format!("contact {name}"), &json!({ "data.phone": name }));
            }
        };
        params["body"] = fields.clone();
        self.row(operation, params);
        self.expect_new(&format!("{noun} {}", if sort == 0 { email } else { name }), &fields);
    }

    fn leave(&mut self, user: &str, queue: &str) {
        for field in [queue.to_owned(), format!("{queue}/joined"), format!("{queue}/ringNumber")] {
            self.expect(user, &field, Value::Null);
        }
    }

    fn change_members(&mut self, users: &[String], count: usize) {
        let sort = self.random.u8(..6);
        let (lists, removes) = (if sort == 0 { &GROUPS[..] } else { &QUEUES[..] }, sort >= 4);
        let mut pairs: Vec<_> = users.iter().flat_map(|user| lists.iter().map(move |list| (user, *list))).collect();
        pairs.retain(|(user, list)| !removes || self.state.get(&Cell::new(user, list)) == true);
        for (user, list) in self.some(&pairs, count) {
            let (member, id) = (self.reference(user), self.reference(list));
            match sort {
                0 => self.row("postGroupMembers", json!({ "groupId": id, "body": { "memberIds": [member] } })),
                1 | 2 => self.row("postRoutingQueueMembers", json!({ "queueId": id, "body": [{ "id": member }] })),
                3 | 4 => self.row("setQueueMembers", json!({ "queueId": id, "userIds": [member], "remove": removes })),
                _ => self.row("deleteRoutingQueueMember", json!({ "queueId": id, "memberId": member })),
            };
            if removes { self.leave(user, list) } else { self.expect(user, list, true) }
        }
    }

    fn change_skills(&mut self, users: &[String], count: usize) {
        let sort = self.random.u8(..4);
        for user in self.some(users, count.min(2)) {
            let (id, width) = (self.reference(&user), self.random.usize(1..=3));
            let skills = self.some(&SKILLS, width);
            let skills: Vec<_> = skills.into_iter().map(|skill| (skill, f64::from(self.random.u8(1..=5)))).collect();
            let body = |(skill, level): &(&str, f64)| json!({ "id": self.state.id(skill), "proficiency": level });
            let bodies: Vec<Value> = skills.iter().map(body).collect();
            let cell: Vec<String> = skills.iter().map(|(skill, level)| format!("{}:{level}", name_in(skill))).collect();
            if sort == 1 {
                self.row("putUserRoutingskillsBulk", json!({ "userId": id, "body": bodies }));
            } else if sort > 1 {
                self.row("setUserSkills", json!({ "userId": id, "skills": cell.join(", "), "replace": sort == 2 }));
            }
            for ((skill, level), body) in skills.iter().zip(bodies) {
                if sort == 0 {
                    self.row("postUserRoutingskills", json!({ "userId": id, "body": body }));
                }
                self.expect(&user, skill, *level);
            }
            for (Cell { field, .. }, _) in self.state.cells_of(&user) {
                if matches!(sort, 1 | 2) && field.starts_with("skill ") && skills.iter().all(|(own, _)| *own != field) {
                    self.expect(&user, &field, Value::Null);
                }
            }
        }
    }

    fn copy(&mut self, model: &str) {
        let (id, name) = (self.reference(model), text(&self.fresh("name")));
        let email = format!("{name}@example.com");
        self.row("copyUser", json!({ "userId": id, "name": name, "email": email }));
        let user = format!("user {email}");
        self.expect_new(&user, &json!({ "name": name, "email": email }));
        for (cell, value) in self.state.cells_of(model) {
            if cell.is_membership() || ["title", "department", "manager"].contains(&&*cell.field) {
                self.expect(&user, &cell.field, value);
            }
        }
    }

    fn offboard(&mut self, user: &str) {
        let id = self.reference(user);
        self.row("offboardUser", json!({ "userId": id }));
        self.expect(user, "state", "inactive");
        self.expect(user, REVOKED, true);
        for (Cell { field, .. }, _) in self.state.cells_of(user) {
            // Of the groups, only this one gives a role.
            if ["queue ", "role ", "group Supervisors"].iter().any(|start| field.starts_with(start)) {
                self.expect(user, &field, Value::Null);
            }
        }
    }

    fn import(&mut self, table: &str, count: usize) {
        let (held, deletes) = (self.state.names("row"), self.random.bool());
        let (kept, new) = (self.some(&held, count), [self.fresh("key"), self.fresh("key")]);
        let keys = kept.iter().map(|row| json!(name_in(row))).chain(new.into_iter().take(count % 3));
        let rows: Vec<Value> = keys.map(|key| json!({ "key": key, "city": self.fresh("city") })).collect();
        self.row("importDatatable", json!({ "datatableId": table, "rows": rows, "deleteMissing": deletes }));
        rows.iter().for_each(|row| self.expect_new(&format!("row {}", text(&row["key"])), row));
        for row in held.iter().filter(|row| deletes && !kept.contains(row)) {
            self.expect(row, EXISTS, Value::Null);
        }
    }
}
