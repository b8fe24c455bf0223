//! The org: JSON objects in collections, each at the path where the API lists it.

mod collection;
pub mod file;

use std::collections::BTreeMap;

use cordboard_registry::percent_encode;
use fastrand::Rng;
use serde_json::Value;

pub use self::collection::{Collection, Position};
use crate::error::{Answer, ApiError};

pub struct Org {
    collections: BTreeMap<String, Collection>,
    /// The source of ids. It is saved with the org, so that a restart does not hand out the same ones again.
    pub random: Rng,
    /// Counts changes, to tell whether the data file is behind.
    pub revision: u64,
}

/// Where one object is kept.
#[derive(Clone, Debug)]
pub struct Address {
    pub collection: String,
    pub id: String,
}

impl Address {
    pub fn new(collection: &str, id: &str) -> Self {
        Self { collection: collection.to_owned(), id: id.to_owned() }
    }

    /// An object with no id gets a collection to itself, so that `/users/settings` is not taken for a user.
    pub fn document(path: &str) -> Self {
        Self::new(&format!("{path}/"), "")
    }

    pub fn path(&self) -> String {
        match self.id.as_str() {
            "" => self.collection.trim_end_matches('/').to_owned(),
            id => format!("{}/{}", self.collection, percent_encode(id)),
        }
    }
}

pub fn uuid(random: &mut Rng) -> String {
    let hex = format!("{:032x}", random.u128(..));
    format!("{}-{}-4{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}

impl Org {
    pub fn new(seed: u64) -> Self {
        Self { collections: BTreeMap::new(), random: Rng::with_seed(seed), revision: 0 }
    }

    pub fn new_id(&mut self) -> String {
        uuid(&mut self.random)
    }

    pub fn collection(&self, path: &str) -> &Collection {
        static EMPTY: std::sync::LazyLock<Collection> = std::sync::LazyLock::new(Collection::default);
        self.collections.get(path).unwrap_or_else(|| &EMPTY)
    }

    pub fn get(&self, collection: &str, id: &str) -> Option<Value> {
        self.collection(collection).get(id)
    }

    /// The object, or a 404.
    pub fn require(&self, collection: &str, id: &str) -> Answer {
        self.get(collection, id).ok_or_else(|| ApiError::not_found(&Address::new(collection, id).path()))
    }

    /// Returns what was there before.
    pub fn put(&mut self, collection: &str, id: &str, object: &Value) -> Option<Value> {
        self.revision += 1;
        self.collections.entry(collection.to_owned()).or_default().put(id, object)
    }

    /// Removes an object and everything nested under it.
    pub fn remove(&mut self, address: &Address) -> Option<Value> {
        let removed = self.collections.get_mut(&address.collection)?.remove(&address.id)?;
        self.revision += 1;
        if !address.id.is_empty() {
            // `0` is the character after `/`.
            let nested = format!("{}/", address.path())..format!("{}0", address.path());
            self.collections.extract_if(nested, |_, _| true).for_each(drop);
        }
        Some(removed)
    }
}
