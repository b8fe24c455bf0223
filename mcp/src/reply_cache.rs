//! The newest replies that were cut, so that the rest can be read without making a call twice.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::outcome::Outcome;

const MOST_HELD: usize = 16;
const MOST_HELD_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct ReplyCache(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    last_number: u64,
    replies: VecDeque<(u64, usize, Arc<Outcome>)>,
}

impl ReplyCache {
    pub fn next_number(&self) -> u64 {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        entries.last_number += 1;
        entries.last_number
    }

    pub fn insert(&self, number: u64, bytes: usize, outcome: Arc<Outcome>) {
        let replies = &mut self.0.lock().unwrap_or_else(PoisonError::into_inner).replies;
        let held_bytes = |replies: &VecDeque<(u64, usize, _)>| replies.iter().map(|(_, bytes, _)| bytes).sum::<usize>();
        while replies.len() >= MOST_HELD || (!replies.is_empty() && held_bytes(replies) + bytes > MOST_HELD_BYTES) {
            replies.pop_front();
        }
        replies.push_back((number, bytes, outcome));
    }

    pub fn get(&self, number: u64) -> Option<Arc<Outcome>> {
        let entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        entries.replies.iter().find(|(known, ..)| *known == number).map(|(.., outcome)| outcome.clone())
    }
}
