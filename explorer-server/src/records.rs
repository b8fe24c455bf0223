//! What the server holds for one person between requests: plans that wait to be applied, and the reports of runs.
//!
//! They are bounded as held files are, in number, size and age, and the oldest make room.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::{Duration, Instant};

use cordboard_executor::Error;

use crate::files::{MOST_BYTES, MOST_FILES, RETENTION};
use crate::mutex::lock;

/// How often a lock or a record that another replica may change is looked at.
pub const POLL: Duration = Duration::from_millis(50);

/// Released when it is dropped, or when its process dies.
pub type Lock = Box<dyn Send + Sync>;

/// On a team's server, every session of a person has the same records and locks, on every replica.
pub trait Records: Send + Sync {
    /// Replaces any record of that name.
    fn put(&self, name: &str, bytes: Vec<u8>) -> Result<(), Error>;

    fn get(&self, name: &str) -> Option<Vec<u8>>;

    /// Whether there was one.
    fn remove(&self, name: &str) -> bool;

    fn try_lock(&self, name: &str) -> Result<Option<Lock>, Error>;

    fn is_locked(&self, name: &str) -> bool;
}

impl dyn Records {
    pub async fn lock(&self, name: &str) -> Result<Lock, Error> {
        loop {
            if let Some(lock) = self.try_lock(name)? {
                return Ok(lock);
            }
            tokio::time::sleep(POLL).await;
        }
    }

    /// Stores a line of JSON and then a text, which may be too long to be parsed with it.
    pub fn put_text(&self, name: &str, line: &str, text: &[u8]) -> Result<(), Error> {
        if line.len() + text.len() >= MOST_BYTES {
            return Err(Error::refused(format!("it is over the limit of {} MiB; split the rows", MOST_BYTES >> 20)));
        }
        self.put(name, [line.as_bytes(), b"\n", text].concat())
    }

    pub fn get_text(&self, name: &str) -> Option<(String, String)> {
        let mut line = String::from_utf8(self.get(name)?).ok()?;
        let text = line.split_off(line.find('\n')? + 1);
        line.pop();
        Some((line, text))
    }
}

/// The records of one person's explorer, which end with the process.
#[derive(Default)]
pub struct MemoryRecords {
    records: Mutex<VecDeque<Record>>,
    locks: Mutex<HashMap<String, Weak<()>>>,
}

struct Record {
    name: String,
    stored: Instant,
    bytes: Vec<u8>,
}

impl MemoryRecords {
    fn unexpired(&self) -> MutexGuard<'_, VecDeque<Record>> {
        let mut records = lock(&self.records);
        while records.front().is_some_and(|oldest| oldest.stored.elapsed() > RETENTION) {
            records.pop_front();
        }
        records
    }
}

impl Records for MemoryRecords {
    fn put(&self, name: &str, bytes: Vec<u8>) -> Result<(), Error> {
        let mut records = self.unexpired();
        records.retain(|record| record.name != name);
        records.push_back(Record { name: name.to_owned(), stored: Instant::now(), bytes });
        while records.len() > MOST_FILES || records.iter().map(|record| record.bytes.len()).sum::<usize>() > MOST_BYTES
        {
            records.pop_front();
        }
        Ok(())
    }

    fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.unexpired().iter().find(|record| record.name == name).map(|record| record.bytes.clone())
    }

    fn remove(&self, name: &str) -> bool {
        let mut records = self.unexpired();
        let index = records.iter().position(|record| record.name == name);
        index.and_then(|index| records.remove(index)).is_some()
    }

    fn try_lock(&self, name: &str) -> Result<Option<Lock>, Error> {
        let mut locks = lock(&self.locks);
        locks.retain(|_, holder| holder.strong_count() > 0);
        if locks.contains_key(name) {
            return Ok(None);
        }
        let holder = Arc::new(());
        locks.insert(name.to_owned(), Arc::downgrade(&holder));
        Ok(Some(Box::new(holder)))
    }

    fn is_locked(&self, name: &str) -> bool {
        lock(&self.locks).get(name).is_some_and(|holder| holder.strong_count() > 0)
    }
}
