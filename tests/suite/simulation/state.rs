//! The org as a table of cells. Reads lag, so it is kept up from the writes that the platform takes, and is compared
//! with reads once they have caught up.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::{Value, json};

use crate::faults::api::{Api, Sent, items, text};

/// The field that is true while its object exists.
pub const EXISTS: &str = "exists";
/// Stands for a user's tokens having been revoked, which no read shows.
pub const REVOKED: &str = "revoked tokens";

/// What the platform sets or works out by itself, and lists that are kept as memberships.
#[rustfmt::skip]
const NOT_FIELDS: [&str; 18] = [
    "id", "selfUri", "version", "dateCreated", "dateModified", "createdBy", "modifiedBy", "memberCount",
    "userMemberCount", "joinedMemberCount", "userCount", "primaryContactInfo", "display", "countryCode", "skills",
    "languages", "groups", "contactListId",
];

/// One field or membership. An object goes by its name, as in `queue Support`, which outlasts being created again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub object: String,
    /// A path such as `addresses.WORK.address`, or a user's membership such as `skill Billing`.
    pub field: String,
}

impl Cell {
    pub fn new(object: &str, field: &str) -> Self {
        Self { object: object.into(), field: field.into() }
    }

    pub fn is_membership(&self) -> bool {
        self.field.contains(' ')
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.object, self.field)
    }
}

/// Null is absence. The two sides are equal where a write named a membership that was so already.
#[derive(Clone)]
pub struct Change {
    pub cell: Cell,
    pub before: Value,
    pub after: Value,
}

#[derive(Clone)]
pub struct Object {
    pub path: String,
    pub body: Value,
}

#[derive(Clone, Default)]
pub struct State {
    pub cells: BTreeMap<Cell, Value>,
    pub objects: BTreeMap<String, Object>,
    /// By id, such as `skill Billing`.
    labels: BTreeMap<String, String>,
    changes: Vec<Change>,
}

/// `Billing`, of `skill Billing`.
pub fn name_in(label: &str) -> &str {
    label.split_once(' ').unwrap().1
}

impl State {
    /// Contacts have no list, so those that the org ever had are read by their paths.
    pub fn read(api: &Api, known: &Self) -> Self {
        let mut state = Self { labels: known.labels.clone(), ..Self::default() };
        if state.labels.is_empty() {
            for (noun, collection) in [
                ("skill", "routing/skills"),
                ("language", "routing/languages"),
                ("group", "groups"),
                ("division", "authorization/divisions"),
                ("table", "flows/datatables"),
                ("list", "outbound/contactlists"),
            ] {
                let label = |object: Value| (text(&object["id"]), format!("{noun} {}", text(&object["name"])));
                state.labels.extend(api.list(collection).into_iter().map(label));
            }
        }
        let rows = format!("flows/datatables/{}/rows?showbrief=false", state.id("table Stores"));
        for target in ["routing/queues", "routing/wrapupcodes", "authorization/roles", &rows] {
            for body in api.list(target) {
                state.put(target.split('?').next().unwrap(), body);
            }
        }
        for user in api.list("users?state=any&expand=skills,languages,groups,employerInfo,certifications") {
            if user["state"] != "deleted" {
                state.read_user(api, user);
            }
        }
        for queue in state.names("queue") {
            let id = state.id(&queue);
            for member in api.list(&format!("routing/queues/{id}/members")) {
                state.link(&text(&member["id"]), &id, true.into());
                state.set_member(&text(&member["id"]), &id, &member);
            }
        }
        let contacts = format!("outbound/contactlists/{}/contacts", state.id("list Leads"));
        for (id, _) in known.labels.iter().filter(|(_, label)| label.starts_with("contact ")) {
            api.find(&format!("{contacts}/{id}")).into_iter().for_each(|body| state.put(&contacts, body));
        }
        state.changes.clear();
        state
    }

    fn read_user(&mut self, api: &Api, user: Value) {
        let id = text(&user["id"]);
        self.put("users", user.clone());
        for ability in items(&user["skills"]).iter().chain(items(&user["languages"])) {
            self.link(&id, &text(&ability["id"]), ability["proficiency"].as_f64().into());
        }
        for group in items(&user["groups"]) {
            self.link(&id, &text(&group["id"]), true.into());
        }
        let subject = api.get(&format!("authorization/subjects/{id}"));
        for grant in items(&subject["grants"]).iter().filter(|grant| grant["subjectId"] == *id) {
            self.grant(&id, &text(&grant["role"]["id"]), &text(&grant["division"]["id"]), true);
        }
    }

    pub fn get(&self, cell: &Cell) -> Value {
        self.cells.get(cell).cloned().unwrap_or_default()
    }

    pub fn cells_of(&self, object: &str) -> Vec<(Cell, Value)> {
        let own = self.cells.range(Cell::new(object, "")..).take_while(|(cell, _)| cell.object == object);
        own.map(|(cell, value)| (cell.clone(), value.clone())).collect()
    }

    /// The objects that exist, such as `queue Sales` for `queue`.
    pub fn names(&self, noun: &str) -> Vec<String> {
        self.objects.keys().filter(|name| name.starts_with(noun)).cloned().collect()
    }

    pub fn id(&self, label: &str) -> String {
        match self.objects.get(label) {
            Some(object) => id_in(&object.body),
            None => self.labels.iter().find(|(_, own)| *own == label).expect(label).0.clone(),
        }
    }

    /// The text with names for its ids, which a plan shows where it has read no name.
    pub fn with_names(&self, text: &str) -> String {
        let words = text.split([' ', ',']).map(|word| self.labels.get(word).map_or(word, |label| name_in(label)));
        format!("{text} {}", Vec::from_iter(words).join(" "))
    }

    /// Follows a write that the platform took. `None` means that no plan has any use for its route.
    pub fn apply(&mut self, sent: &Sent, reply: Value) -> Option<Vec<Change>> {
        let decode = |segment: &str| form_urlencoded::parse(segment.as_bytes()).map(|(text, _)| text).collect();
        let segments: Vec<String> = sent.path().split('/').map(decode).collect();
        let segments: Vec<&str> = segments.iter().map(String::as_str).collect();
        let (method, body, parent) = (&*sent.method, &sent.body, sent.path().rsplit_once('/').unwrap_or_default().0);
        let is_in = |is_in: bool| if is_in { Value::Bool(true) } else { Value::Null };
        match (method, &segments[..]) {
            ("POST" | "PATCH", ["routing", "queues", queue, "members"]) => {
                for member in items(body) {
                    match method {
                        "POST" => self.link(&text(&member["id"]), queue, is_in(sent.query("delete") != ["true"])),
                        _ => self.set_member(&text(&member["id"]), queue, member),
                    }
                }
            }
            ("PATCH", ["routing", "queues", queue, "members", user]) => self.set_member(user, queue, body),
            ("DELETE", ["routing", "queues", queue, "members", user]) => self.link(user, queue, Value::Null),
            ("POST" | "DELETE", ["groups", group, "members"]) => {
                for user in items(&body["memberIds"]).iter().map(text).chain(sent.query("ids")) {
                    self.link(&user, group, is_in(method == "POST"));
                }
            }
            (_, ["users", user, list @ ("routingskills" | "routinglanguages"), rest @ ..]) => {
                let given = |ability: &Value| Value::from(ability["proficiency"].as_f64());
                match rest {
                    [] => self.link(user, &text(&body["id"]), given(body)),
                    ["bulk"] => items(body).iter().for_each(|one| self.link(user, &text(&one["id"]), given(one))),
                    [id] => self.link(user, id, given(body)),
                    _ => return None,
                }
                if (method, *list, rest) == ("PUT", "routingskills", &["bulk"]) {
                    let named: Vec<Cell> = self.changes.iter().map(|change| change.cell.clone()).collect();
                    let held = self.cells_of(&self.labels[*user]).into_iter().map(|(cell, _)| cell);
                    for cell in held.filter(|cell| cell.field.starts_with("skill ") && !named.contains(cell)) {
                        self.set(cell, Value::Null);
                    }
                    // A whole list has to name what stays.
                    self.changes.retain(|change| change.before != change.after);
                }
            }
            (_, ["authorization", "subjects", user, "divisions", division, "roles", role]) => {
                self.grant(user, role, division, method == "POST");
            }
            ("POST", ["authorization", "subjects", user, how @ ("bulkadd" | "bulkremove")]) => {
                for grant in items(&body["grants"]) {
                    self.grant(user, &text(&grant["roleId"]), &text(&grant["divisionId"]), *how == "bulkadd");
                }
            }
            ("DELETE", ["tokens", user]) => self.set(Cell::new(&self.labels[*user], REVOKED), true.into()),
            ("PATCH", ["users", user]) => {
                // A reply leaves out what a read shows only with `expand`.
                let mut whole = reply;
                for key in ["employerInfo", "certifications"] {
                    whole[key] = self.objects.get(&self.labels[*user])?.body[key].clone();
                    body.get(key).into_iter().for_each(|given| merge(&mut whole[key], given));
                }
                self.put("users", whole);
            }
            ("DELETE", [.., "contacts"]) => sent.query("contactIds").iter().for_each(|id| self.remove(id)),
            ("POST", [.., "contacts"]) => items(&reply).iter().for_each(|body| self.put(sent.path(), body.clone())),
            ("POST", _) if noun_of(sent.path()).is_some() => self.put(sent.path(), reply),
            ("PUT", _) if noun_of(parent).is_some() => self.put(parent, reply),
            ("DELETE", [.., id]) if noun_of(parent).is_some() => self.remove(id),
            _ => return None,
        }
        Some(std::mem::take(&mut self.changes))
    }

    fn set(&mut self, cell: Cell, after: Value) {
        let before =
            if after.is_null() { self.cells.remove(&cell) } else { self.cells.insert(cell.clone(), after.clone()) };
        self.changes.push(Change { cell, before: before.unwrap_or_default(), after });
    }

    fn update(&mut self, cell: Cell, value: Value) {
        if self.get(&cell) != value {
            self.set(cell, value);
        }
    }

    fn put(&mut self, collection: &str, body: Value) {
        let ((noun, key), id) = (noun_of(collection).unwrap(), id_in(&body));
        let name = format!("{noun} {}", text(body.pointer(key).unwrap()));
        let mut fields = BTreeMap::new();
        flatten("", &body, &mut fields);
        // A namesake shows as its object being created a second time.
        if self.objects.get(&name).is_none_or(|held| id_in(&held.body) != id) {
            self.set(Cell::new(&name, EXISTS), true.into());
        }
        for (cell, _) in self.cells_of(&name) {
            if cell.field != EXISTS && !cell.is_membership() && !fields.contains_key(&cell.field) {
                self.set(cell, Value::Null);
            }
        }
        fields.into_iter().for_each(|(field, value)| self.update(Cell::new(&name, &field), value));
        let segment = form_urlencoded::byte_serialize(id.as_bytes()).collect::<String>().replace('+', "%20");
        self.objects.insert(name.clone(), Object { path: format!("{collection}/{segment}"), body });
        self.labels.insert(id, name);
    }

    fn remove(&mut self, id: &str) {
        let Some(name) = self.labels.get(id).cloned() else { return };
        self.objects.remove(&name);
        self.set(Cell::new(&name, EXISTS), Value::Null);
        self.cells_of(&name).into_iter().for_each(|(cell, _)| self.set(cell, Value::Null));
    }

    fn link(&mut self, user: &str, to: &str, value: Value) {
        let cell = Cell::new(&self.labels[user], &self.labels[to]);
        if value.is_null() && cell.field.starts_with("queue ") {
            self.set_member(user, to, &json!({ "joined": true, "ringNumber": 1 }));
        }
        self.set(cell, value);
    }

    /// A member's settings have cells only where they are not a new member's.
    fn set_member(&mut self, user: &str, queue: &str, settings: &Value) {
        for (key, usual) in [("joined", json!(true)), ("ringNumber", json!(1))] {
            let cell = Cell::new(&self.labels[user], &format!("{}/{key}", self.labels[queue]));
            if let Some(given) = settings.get(key) {
                self.update(cell, if *given == usual { Value::Null } else { given.clone() });
            }
        }
    }

    fn grant(&mut self, user: &str, role: &str, division: &str, is_held: bool) {
        let field = format!("{}/{}", self.labels[role], name_in(&self.labels[division]));
        self.set(Cell::new(&self.labels[user], &field), is_held.then_some(true).into());
    }
}

/// What a collection's objects are called, and where their names are.
fn noun_of(collection: &str) -> Option<(&'static str, &'static str)> {
    Some(match collection.split('/').collect::<Vec<_>>()[..] {
        ["users"] => ("user", "/email"),
        ["routing", "queues"] => ("queue", "/name"),
        ["routing", "wrapupcodes"] => ("code", "/name"),
        ["authorization", "roles"] => ("role", "/name"),
        ["flows", "datatables", _, "rows"] => ("row", "/key"),
        ["outbound", "contactlists", _, "contacts"] => ("contact", "/data/phone"),
        _ => return None,
    })
}

fn id_in(body: &Value) -> String {
    text(body.get("id").unwrap_or(&body["key"]))
}

fn merge(held: &mut Value, given: &Value) {
    match given.as_object().filter(|_| held.is_object()) {
        Some(members) => members.iter().for_each(|(key, member)| merge(&mut held[key], member)),
        None => *held = given.clone(),
    }
}

/// A reference is its id. An address goes by its type and a word in a list by itself, so that order is no change.
fn flatten(path: &str, value: &Value, fields: &mut BTreeMap<String, Value>) {
    let below = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
    match value {
        Value::Null => {}
        Value::Object(members) if !path.is_empty() && members.contains_key("id") => flatten(path, &value["id"], fields),
        Value::Object(members) => {
            for (key, member) in members.iter().filter(|(key, _)| !NOT_FIELDS.contains(&key.as_str())) {
                flatten(&below(key), member, fields);
            }
        }
        Value::Array(list) => {
            for (index, item) in list.iter().enumerate() {
                let key = item.as_str().or(item["type"].as_str()).map_or(index.to_string(), String::from);
                flatten(&below(&key), item, fields);
            }
        }
        _ => drop(fields.insert(path.to_owned(), value.clone())),
    }
}
