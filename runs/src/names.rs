//! The names of the ids that a run has come across, so that a preview can be read without knowing GUIDs.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};

use cordboard_registry::{Json, JsonKind, JsonRef, PREVIEW_ID};
use foldhash::HashMap;

use crate::sync::lock;

const MOST_NAMES: usize = 200_000;
/// As deep as a page's item's own references.
const DEEPEST: usize = 4;

#[derive(Default)]
pub struct Names {
    by_id: Mutex<HashMap<Box<str>, Box<str>>>,
    revision: AtomicU64,
}

impl Names {
    /// It rises whenever a name may have changed.
    pub fn revision(&self) -> u64 {
        self.revision.load(Ordering::Relaxed)
    }

    fn for_writing(&self) -> MutexGuard<'_, HashMap<Box<str>, Box<str>>> {
        let names = lock(&self.by_id);
        self.revision.fetch_add(1, Ordering::Relaxed);
        names
    }

    pub fn learn(&self, reply: JsonRef<'_>) {
        learn(&mut self.for_writing(), reply, 0, false);
    }

    /// The same for another service's reply. Ids that are counted repeat in each collection, and so name nothing.
    pub fn learn_uncounted(&self, reply: JsonRef<'_>) {
        let mut found = HashMap::default();
        learn(&mut found, reply, 0, false);
        let mut known = self.for_writing();
        let room = MOST_NAMES.saturating_sub(known.len());
        known.extend(found.into_iter().filter(|(id, _)| id.parse::<u64>().is_err()).take(room));
    }

    pub fn add(&self, names: &BTreeMap<String, String>) {
        let mut known = self.for_writing();
        for (id, name) in names {
            known.entry(id.as_str().into()).or_insert_with(|| name.as_str().into());
        }
    }

    /// Those of these ids whose names are known.
    pub fn of_ids(&self, ids: impl IntoIterator<Item = String>) -> BTreeMap<String, String> {
        let known = lock(&self.by_id);
        ids.into_iter().filter_map(|id| known.get(&*id).map(|name| (id, name.to_string()))).collect()
    }

    /// The name, or else the id.
    pub fn of(&self, id: &str) -> String {
        let unnamed = if id.starts_with(PREVIEW_ID) { "the new one" } else { id };
        lock(&self.by_id).get(id).map_or(unnamed, |name| name).to_owned()
    }

    /// An id or a reference as its name, where that is known. Any other value stays as it is.
    pub fn shown(&self, value: Json) -> Json {
        let id = value.view().as_str().or_else(|| value.view().at("id")?.as_str());
        let name = id.and_then(|id| {
            let shown_id = if id.starts_with(PREVIEW_ID) { "new" } else { &id };
            Some(Json::from([lock(&self.by_id).get(&*id)?, " (", shown_id, ")"].concat()))
        });
        name.unwrap_or(value)
    }
}

fn learn(names: &mut HashMap<Box<str>, Box<str>>, value: JsonRef<'_>, depth: usize, is_nested: bool) {
    if depth > DEEPEST || names.len() >= MOST_NAMES || !matches!(value.kind(), JsonKind::Array | JsonKind::Object) {
        return;
    }
    let members = value.members().unwrap_or_default();
    let text = |name: &str| members.iter().find(|(key, _)| key == name).and_then(|(_, value)| value.as_str());
    if let (Some(id), Some(name)) = (text("id"), text("name")) {
        // A copy that is nested in another object may be out of date.
        if !is_nested || !names.contains_key(id.as_ref()) {
            names.insert(id.into(), name.into());
        }
    }
    for inner in value.items().unwrap_or_default().into_iter().chain(members.iter().map(|(_, member)| *member)) {
        learn(names, inner, depth + 1, is_nested || text("id").is_some());
    }
}
