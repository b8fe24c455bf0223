//! The sign-ins that wait for their browser, and those that failed.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use cordboard_executor::Error;
use cordboard_executor::internal::PendingSignIn;
use url::Url;

use crate::mutex::lock;
use crate::orgs::Org;

const MOST_WAITING: usize = 8;

pub struct Waiting {
    pub pending: PendingSignIn,
    pub org: Arc<Org>,
    /// The page that the person left.
    pub back: Url,
}

#[derive(Default)]
pub struct PendingSignIns {
    waiting: Mutex<VecDeque<Waiting>>,
    /// By the organisation's key, until its page has been told.
    failures: Mutex<HashMap<String, Error>>,
}

impl PendingSignIns {
    /// The oldest makes room.
    pub fn add(&self, new: Waiting) {
        let mut waiting = lock(&self.waiting);
        waiting.truncate(MOST_WAITING - 1);
        waiting.push_front(new);
    }

    pub fn add_failure(&self, org: &Org, error: Error) {
        lock(&self.failures).insert(org.key.clone(), error);
    }

    pub fn take_failure(&self, org: &Org) -> Option<Error> {
        lock(&self.failures).remove(&org.key)
    }

    pub fn take_answered(&self, returned: &str) -> Option<Waiting> {
        let mut waiting = lock(&self.waiting);
        let index = waiting.iter().position(|waiting| waiting.pending.is_answered_by(returned))?;
        waiting.remove(index)
    }
}
