//! Sessions that end with the process.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::usage::{Usage, WINDOW};
use crate::mutex::lock;

#[derive(Default)]
pub struct Memory {
    sessions: Mutex<HashMap<String, Session>>,
    /// By person: the count, and when its window ends.
    counts: Mutex<HashMap<String, (usize, Instant)>>,
}

struct Session {
    fields: HashMap<&'static str, Vec<u8>>,
    ends: Instant,
}

impl Memory {
    fn with<T>(&self, session: &str, work: impl FnOnce(&mut Session) -> T) -> Option<T> {
        lock(&self.sessions).get_mut(session).filter(|session| session.ends > Instant::now()).map(work)
    }

    pub fn create(&self, session: &str, life: Duration) {
        lock(&self.sessions)
            .insert(session.to_owned(), Session { fields: HashMap::new(), ends: Instant::now() + life });
    }

    pub fn get(&self, session: &str, field: &str) -> Option<Vec<u8>> {
        self.with(session, |session| session.fields.get(field).cloned())?
    }

    pub fn set(&self, session: &str, field: &'static str, sealed: Vec<u8>) {
        self.with(session, |session| session.fields.insert(field, sealed));
    }

    pub fn keep(&self, session: &str, life: Option<Duration>) -> bool {
        self.with(session, |session| session.ends = life.map_or(session.ends, |life| Instant::now() + life)).is_some()
    }

    pub fn admit(&self, session: &str, life: Duration, person: &str) -> Option<Usage> {
        self.keep(session, Some(life)).then(|| {
            let (now, mut counts) = (Instant::now(), lock(&self.counts));
            let (count, ends) = counts.entry(person.to_owned()).or_insert((0, now));
            if *ends <= now {
                (*count, *ends) = (0, now + WINDOW);
            }
            *count += 1;
            Usage { count: *count, resets_in: *ends - now }
        })
    }

    pub fn sessions(&self) -> Vec<String> {
        lock(&self.sessions).keys().cloned().collect()
    }

    pub fn remove(&self, session: &str) {
        lock(&self.sessions).remove(session);
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        lock(&self.sessions).retain(|_, session| session.ends > now);
        lock(&self.counts).retain(|_, (_, ends)| *ends > now);
    }
}
