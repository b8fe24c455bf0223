//! The writes whose routes do not say how to read what they change, or how to reverse them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

/// The values are the arguments of `read_before(…)` and `members(…)`, which the macro checks.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reversal {
    pub read_before: BTreeMap<String, Value>,
    /// Operations, by the reason that they cannot be reversed.
    irreversible: BTreeMap<String, Vec<String>>,
    members: Vec<Members>,
}

#[derive(Deserialize)]
struct Members {
    writes: BTreeMap<String, Map<String, Value>>,
    #[serde(flatten)]
    list: Map<String, Value>,
}

impl Reversal {
    pub fn operations(&self) -> impl Iterator<Item = &String> {
        let on_members = self.members.iter().flat_map(|members| members.writes.keys());
        self.read_before.keys().chain(self.irreversible.values().flatten()).chain(on_members)
    }

    /// The arguments of `inverse(…)`.
    pub fn inverse(&self, operation: &str) -> Option<Value> {
        if let Some((reason, _)) =
            self.irreversible.iter().find(|(_, names)| names.iter().any(|name| name == operation))
        {
            return Some(json!({ "none": reason }));
        }
        self.members.iter().find_map(|Members { writes, list }| {
            let members: Map<String, Value> = writes.get(operation)?.clone().into_iter().chain(list.clone()).collect();
            Some(json!({ "members": members }))
        })
    }
}
