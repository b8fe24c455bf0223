//! The names of an organisation's objects, kept for a short time so that typing in the search box costs few calls.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cordboard_executor::Error;
use tokio::sync::OnceCell;
use tokio::time::Instant;

use crate::mutex::lock;

#[derive(Clone)]
pub struct Named {
    pub id: String,
    pub name: String,
    /// What tells it from another of the same name.
    pub detail: Option<String>,
}

/// `None` for a kind that has too many objects to hold. A refusal is kept too, or each keystroke would repeat it.
pub type Names = Result<Option<Arc<[Named]>>, Error>;

#[derive(Default)]
pub struct NameCache(Mutex<HashMap<String, Cached>>);

type Cached = (Instant, Arc<OnceCell<Names>>);

impl NameCache {
    pub async fn get(&self, kind: &str, most_age: Duration, read: impl Future<Output = Names>) -> Names {
        let cell = {
            let mut kinds = lock(&self.0);
            let fresh = kinds.remove(kind).filter(|(read_at, _)| read_at.elapsed() < most_age);
            let entry = fresh.unwrap_or_else(|| (Instant::now(), Arc::default()));
            kinds.entry(kind.to_owned()).or_insert(entry).1.clone()
        };
        cell.get_or_init(|| read).await.clone()
    }

    pub fn has(&self, kind: &str, most_age: Duration) -> bool {
        lock(&self.0).get(kind).is_some_and(|(read_at, cell)| read_at.elapsed() < most_age && cell.initialized())
    }

    /// For after a write.
    pub fn clear(&self) {
        lock(&self.0).clear();
    }
}
