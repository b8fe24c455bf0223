//! Objects in order of creation, with an index that keeps the cost of a page independent of their number.

use std::collections::BTreeMap;

use cordboard_registry::{Json, JsonRef};
use foldhash::HashMap;
use serde_json::Value;

use crate::value::{PRIVATE, ValueExt};

/// An object's place in the order of creation.
pub type Position = u64;

/// Objects are held as text, which takes far less memory than a tree.
#[derive(Clone, Default)]
pub struct Collection {
    objects: BTreeMap<Position, (Box<str>, Json)>,
    positions: HashMap<Box<str>, Position>,
    order: Vec<Position>,
    index: HashMap<String, Vec<Position>>,
}

impl Collection {
    pub fn contains(&self, id: &str) -> bool {
        self.positions.contains_key(id)
    }

    pub fn position(&self, id: &str) -> Option<Position> {
        self.positions.get(id).copied()
    }

    pub fn get(&self, id: &str) -> Option<Value> {
        Some(self.read(self.position(id)?))
    }

    pub fn read(&self, position: Position) -> Value {
        serde_json::from_str(self.text(position)).unwrap_or_default()
    }

    pub fn text(&self, position: Position) -> &str {
        self.objects.get(&position).map_or("null", |(_, json)| json.text())
    }

    pub fn id(&self, position: Position) -> &str {
        self.objects.get(&position).map_or("", |(id, _)| id)
    }

    pub fn all(&self) -> &[Position] {
        &self.order
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.order.iter().map(|position| self.read(*position))
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, JsonRef<'_>)> {
        self.objects.values().map(|(id, json)| (&**id, json.view()))
    }

    /// The objects with this `name`, `email` or `state`, or with this id in a private list. Case is ignored.
    pub fn having(&self, field: &str, value: &str) -> &[Position] {
        self.index.get(&term(field, value)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn put(&mut self, id: &str, object: &Value) -> Option<Value> {
        let json = Json::from(object);
        let old = self.get(id);
        let position = self.place(id, json);
        self.reindex(position, old.as_ref().map(terms).unwrap_or_default(), terms(object));
        old
    }

    /// Leaves the index as it is.
    pub(super) fn place(&mut self, id: &str, json: Json) -> Position {
        let position = self.position(id).unwrap_or_else(|| {
            let position = self.order.last().map_or(0, |last| last + 1);
            self.order.push(position);
            self.positions.insert(id.into(), position);
            position
        });
        self.objects.insert(position, (id.into(), json));
        position
    }

    pub(super) fn remove(&mut self, id: &str) -> Option<Value> {
        let old = self.get(id)?;
        let position = self.positions.remove(id)?;
        self.objects.remove(&position);
        withdraw(&mut self.order, position);
        self.reindex(position, terms(&old), Vec::new());
        Some(old)
    }

    fn reindex(&mut self, position: Position, old: Vec<String>, new: Vec<String>) {
        for term in old.iter().filter(|term| !new.contains(term)) {
            if self.index.get_mut(term).is_some_and(|positions| withdraw(positions, position)) {
                self.index.remove(term);
            }
        }
        new.into_iter().for_each(|term| self.add_term(&term, position));
    }

    #[cfg(test)]
    pub fn index(&self) -> &HashMap<String, Vec<Position>> {
        &self.index
    }

    pub(super) fn add_term(&mut self, term: &str, position: Position) {
        let Some(positions) = self.index.get_mut(term) else {
            return drop(self.index.insert(term.to_owned(), vec![position]));
        };
        if positions.last().is_none_or(|last| *last < position) {
            positions.push(position);
        } else if let Err(place) = positions.binary_search(&position) {
            positions.insert(place, position);
        }
    }
}

/// Returns whether none is left.
fn withdraw(positions: &mut Vec<Position>, position: Position) -> bool {
    if let Ok(place) = positions.binary_search(&position) {
        positions.remove(place);
    }
    positions.is_empty()
}

fn term(field: &str, value: &str) -> String {
    let mut term = String::new();
    write_term(&mut term, field, value);
    term
}

pub(super) fn write_term(term: &mut String, field: &str, value: &str) {
    term.clear();
    term.extend([field, "="]);
    if value.is_ascii() {
        term.push_str(value);
        term[field.len()..].make_ascii_lowercase();
    } else {
        term.push_str(&value.to_lowercase());
    }
}

fn terms(object: &Value) -> Vec<String> {
    let mut terms = Vec::new();
    for (key, value) in object.members() {
        if key.starts_with(PRIVATE) {
            terms.extend(value.items().iter().map(|link| term(key, link["id"].text())));
        } else if matches!(key.as_str(), "name" | "email" | "state") {
            terms.extend(value.as_str().map(|text| term(key, text)));
        }
    }
    terms
}
