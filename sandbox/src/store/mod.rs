//! The org: JSON objects in collections, each at the path where the API lists it.

mod collection;
pub mod file;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use cordboard_registry::{Json, percent_encode};
use fastrand::Rng;
use serde_json::Value;
use tokio::time::Instant;

use self::collection::write_term;
pub use self::collection::{Collection, Position};
use crate::error::{Answer, ApiError};

pub struct Org {
    collections: BTreeMap<String, Collection>,
    /// The source of ids. It is saved with the org, so that a restart does not hand out the same ones again.
    pub random: Rng,
    /// Counts changes, to tell whether the data file is behind.
    pub revision: u64,
    replica: Option<Box<Replica>>,
}

/// A copy of the org that gets each write late.
struct Replica {
    org: Org,
    lag: Duration,
    /// Oldest first, each with the time at which it shows.
    pending: VecDeque<(Instant, Write)>,
}

enum Write {
    Put(Address, Value),
    Remove(Address),
    RemoveNested(Address),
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
        Self { collections: BTreeMap::new(), random: Rng::with_seed(seed), revision: 0, replica: None }
    }

    /// From now on, [`Self::lagging`] trails writes by this long.
    pub fn set_lag(&mut self, lag: Duration) {
        self.replica = (!lag.is_zero()).then(|| {
            let org = Self { collections: self.collections.clone(), ..Self::new(0) };
            Box::new(Replica { org, lag, pending: VecDeque::new() })
        });
    }

    /// The org as reads see it.
    pub fn lagging(&self) -> &Self {
        self.replica.as_ref().map_or(self, |replica| &replica.org)
    }

    /// Shows reads the writes whose lag has passed.
    pub fn catch_up(&mut self) {
        let Some(Replica { org, pending, .. }) = self.replica.as_deref_mut() else { return };
        let now = Instant::now();
        for (_, write) in pending.drain(..pending.partition_point(|(due, _)| *due <= now)) {
            match write {
                Write::Put(address, object) => drop(org.put(&address.collection, &address.id, &object)),
                Write::Remove(address) => drop(org.remove(&address)),
                Write::RemoveNested(address) => org.remove_nested(&address),
            }
        }
    }

    fn note(&mut self, write: impl FnOnce() -> Write) {
        self.revision += 1;
        if let Some(replica) = &mut self.replica {
            replica.pending.push_back((Instant::now() + replica.lag, write()));
        }
    }

    pub fn collections(&self) -> impl Iterator<Item = (&str, &Collection)> {
        self.collections.iter().map(|(path, collection)| (path.as_str(), collection))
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
        self.note(|| Write::Put(Address::new(collection, id), object.clone()));
        self.collections.entry(collection.to_owned()).or_default().put(id, object)
    }

    /// A faster [`Self::put`], for a new org's records that have no field which is indexed.
    pub fn seed(&mut self, collection: &str, id: &str, record: &impl serde::Serialize) {
        self.seed_indexed(collection, id, record, []);
    }

    /// The same for a new record that has such fields, which are given with their values.
    pub fn seed_indexed<'a>(
        &mut self,
        collection: &str,
        id: &str,
        record: &impl serde::Serialize,
        indexed: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) {
        let json = Json::encode(record).expect("a record has only text keys");
        let collection = self.collections.entry(collection.to_owned()).or_default();
        let position = collection.place(id, json);
        let mut term = String::with_capacity(64);
        for (field, value) in indexed {
            write_term(&mut term, field, value);
            collection.add_term(&term, position);
        }
    }

    /// Removes an object and everything nested under it.
    pub fn remove(&mut self, address: &Address) -> Option<Value> {
        let removed = self.collections.get_mut(&address.collection)?.remove(&address.id)?;
        self.note(|| Write::Remove(address.clone()));
        if !address.id.is_empty() {
            self.remove_nested(address);
        }
        Some(removed)
    }

    /// Removes everything nested under an object.
    pub fn remove_nested(&mut self, address: &Address) {
        self.note(|| Write::RemoveNested(address.clone()));
        // `0` is the character after `/`.
        let nested = format!("{}/", address.path())..format!("{}0", address.path());
        self.collections.extract_if(nested, |_, _| true).for_each(drop);
    }
}
