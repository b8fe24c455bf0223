//! Reading and editing JSON of any form without panicking.

use serde_json::{Map, Value};

/// Members whose key starts with this are the sandbox's own bookkeeping. They are never sent or accepted.
pub const PRIVATE: &str = "sandbox:";

/// A copy with no private member, at any depth.
pub fn without_private(value: &Value) -> Value {
    match value {
        Value::Object(members) => {
            let public = members.iter().filter(|(key, _)| !key.starts_with(PRIVATE));
            Value::Object(public.map(|(key, member)| (key.clone(), without_private(member))).collect())
        }
        Value::Array(items) => items.iter().map(without_private).collect(),
        _ => value.clone(),
    }
}

pub trait ValueExt {
    /// The string, or an empty one.
    fn text(&self) -> &str;
    /// The array's items, or none.
    fn items(&self) -> &[Value];
    /// The strings in the array.
    fn texts(&self) -> Vec<String>;
    /// The object's members, or none.
    fn members(&self) -> impl Iterator<Item = (&String, &Value)>;
    /// The value at a dotted path, or null.
    fn at(&self, path: &str) -> &Value;
    /// Sets the value at a dotted path, making objects on the way. `.` is the whole value, and `list[].key` is
    /// that key in each item.
    fn set(&mut self, path: &str, value: impl Into<Value>);
    /// The values at a dotted path, with every array on the way and at the end flattened. `*` is any key, and `**`
    /// any number of keys.
    fn select(&self, path: &str) -> Vec<&Value>;
    /// Changes each value at a path of [`Self::select`]. An array at the end is passed whole.
    fn update(&mut self, path: &str, change: &mut dyn FnMut(&mut Value));
    /// Gives a member the value that it has in another object, or removes it if it has none there.
    fn copy(&mut self, key: &str, from: &Value);
    /// Takes a member out.
    fn remove(&mut self, key: &str) -> Option<Value>;
    /// Copies in the members of another object. A null removes its key, and objects merge in depth.
    fn merge(&mut self, changes: Value);
    /// A string as it is, and anything else as JSON.
    fn plain(&self) -> String;
}

impl ValueExt for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn texts(&self) -> Vec<String> {
        self.items().iter().filter_map(Value::as_str).map(str::to_owned).collect()
    }

    fn members(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.as_object().into_iter().flatten()
    }

    fn at(&self, path: &str) -> &Value {
        path.split('.').filter(|key| !key.is_empty()).fold(self, |value, key| &value[key])
    }

    fn set(&mut self, path: &str, value: impl Into<Value>) {
        let value = value.into();
        let (key, rest) = path.split_once('.').unwrap_or((path, ""));
        if key.is_empty() {
            return *self = value;
        }
        if !self.is_object() {
            *self = Map::new().into();
        }
        match key.strip_suffix("[]") {
            Some(list) => {
                self[list].as_array_mut().into_iter().flatten().for_each(|item| item.set(rest, value.clone()))
            }
            None => self[key].set(rest, value),
        }
    }

    fn select(&self, path: &str) -> Vec<&Value> {
        let (key, rest) = path.split_once('.').unwrap_or((path, ""));
        let in_members = |path| self.members().flat_map(move |(_, member)| member.select(path));
        match (self, key) {
            (Value::Null, _) => Vec::new(),
            (Value::Array(items), _) => items.iter().flat_map(|item| item.select(path)).collect(),
            (_, "") => vec![self],
            (_, "*") => in_members(rest).collect(),
            (_, "**") => self.select(rest).into_iter().chain(in_members(path)).collect(),
            _ => self[key].select(rest),
        }
    }

    fn update(&mut self, path: &str, change: &mut dyn FnMut(&mut Value)) {
        let (key, rest) = path.split_once('.').unwrap_or((path, ""));
        if key == "**" && self.is_object() {
            self.update(rest, change);
        }
        match (self, key) {
            (value, "") => change(value),
            (Value::Array(items), _) => items.iter_mut().for_each(|item| item.update(path, change)),
            (Value::Object(members), "*") => members.values_mut().for_each(|member| member.update(rest, change)),
            (Value::Object(members), "**") => members.values_mut().for_each(|member| member.update(path, change)),
            (Value::Object(members), _) => {
                members.get_mut(key).into_iter().for_each(|member| member.update(rest, change))
            }
            _ => {}
        }
    }

    fn copy(&mut self, key: &str, from: &Value) {
        match from.get(key) {
            Some(value) => self.set(key, value.clone()),
            None => drop(self.remove(key)),
        }
    }

    fn remove(&mut self, key: &str) -> Option<Value> {
        self.as_object_mut()?.remove(key)
    }

    fn merge(&mut self, changes: Value) {
        match (self, changes) {
            (Value::Object(members), Value::Object(changes)) => {
                for (key, change) in changes {
                    match change {
                        Value::Null => drop(members.remove(&key)),
                        change => members.entry(key).or_insert(Value::Null).merge(change),
                    }
                }
            }
            (whole, changes) => *whole = changes,
        }
    }

    fn plain(&self) -> String {
        self.as_str().map_or_else(|| self.to_string(), str::to_owned)
    }
}
