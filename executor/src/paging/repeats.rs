//! Drops the items that a numbered walk meets twice, as it does when rows are added while it runs.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash};

use cordboard_registry::Json;
use serde::Deserialize;
use serde_json::value::RawValue;

/// Between this many and twice this many recent items are remembered.
const WINDOW: usize = 10_000;

#[derive(Default)]
pub(super) struct Repeats {
    recent: HashSet<u64>,
    older: HashSet<u64>,
    /// Two rows of one page shared an id, so in this list an id does not name a row.
    are_ids_shared: bool,
    pub dropped: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Identity<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    conversation_id: Option<&'a RawValue>,
    user_id: Option<&'a RawValue>,
    key: Option<&'a RawValue>,
    /// Lists of versions repeat one id.
    version: Option<&'a RawValue>,
}

impl Repeats {
    /// Whether any of these has been given. `None` if there is no telling, since some have no id.
    pub fn knows_any(&mut self, items: &[Json], list: &str) -> Option<bool> {
        let keys: Vec<u64> = self.keys(items, list).into_iter().collect::<Option<_>>()?;
        Some(keys.iter().any(|key| self.recent.contains(key) || self.older.contains(key)))
    }

    fn keys(&mut self, items: &[Json], list: &str) -> Vec<Option<u64>> {
        let key = |item: &Json| {
            (list == "conversations").then(|| leading_conversation_id(item)).flatten().or_else(|| identity(item))
        };
        let mut keys: Vec<Option<u64>> = items.iter().map(key).collect();
        let mut distinct = HashSet::new();
        self.are_ids_shared |= !keys.iter().flatten().all(|key| distinct.insert(*key));
        if self.are_ids_shared {
            keys.iter_mut().zip(items).for_each(|(key, item)| *key = key.map(|_| hash(item.text())));
        }
        keys
    }

    /// Only an item with an id is ever dropped, and only for one on an earlier page.
    pub fn drop_from(&mut self, items: &mut Vec<Json>, list: &str) {
        let keys = self.keys(items, list);
        let before = items.len();
        let mut is_new =
            keys.iter().map(|key| key.is_none_or(|key| !self.recent.contains(&key) && !self.older.contains(&key)));
        items.retain(|_| is_new.next().unwrap_or(true));
        self.dropped += (before - items.len()) as u64;

        if self.recent.len() >= WINDOW {
            self.older = std::mem::take(&mut self.recent);
        }
        self.recent.extend(keys.into_iter().flatten());
    }
}

fn identity(item: &Json) -> Option<u64> {
    let Identity { id, conversation_id, user_id, key, version } = serde_json::from_str(item.text()).ok()?;
    match id.or(conversation_id) {
        Some(id) => Some(hash((id.get(), version.map(RawValue::get)))),
        // Many rows may mention one user, so only an exact copy counts.
        None => user_id.or(key).map(|_| hash(item.text())),
    }
}

/// A conversation is kilobytes long and names itself before any nested object, so the rest need not be read.
fn leading_conversation_id(item: &Json) -> Option<u64> {
    let own_members = item.text().get(1..)?.split(['{', '[']).next()?;
    let (_, rest) = own_members.split_once("\"conversationId\":")?;
    let id: &RawValue = serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()?;
    Some(hash((id.get(), None::<&str>)))
}

fn hash(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}
