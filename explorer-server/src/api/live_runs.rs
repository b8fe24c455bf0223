//! The runs that this server is working on for a person.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use cordboard_executor::CancellationToken;
use cordboard_registry::Json;

use super::notices::Notices;
use crate::mutex::lock;

pub struct LiveRun {
    pub operation: String,
    pub is_undo: bool,
    pub row_count: u64,
    /// Those that have had their turn, in order.
    pub rows: Mutex<Vec<Json>>,
    pub notices: Notices,
    pub stop: CancellationToken,
}

#[derive(Clone, Default)]
pub struct LiveRuns(Arc<Mutex<HashMap<String, Arc<LiveRun>>>>);

/// Keeps a run in the list, and takes it out even if its work panics.
pub struct Listed(LiveRuns, String);

impl LiveRuns {
    pub fn add(&self, name: &str, run: Arc<LiveRun>) -> Listed {
        lock(&self.0).insert(name.to_owned(), run);
        Listed(self.clone(), name.to_owned())
    }

    pub fn get(&self, name: &str) -> Option<Arc<LiveRun>> {
        lock(&self.0).get(name).cloned()
    }
}

impl Drop for Listed {
    fn drop(&mut self) {
        lock(&self.0.0).remove(&self.1);
    }
}
