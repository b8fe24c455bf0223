//! Remembers the look-ups of one run, so that a name on a thousand rows is asked for once, and a list is walked once.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OnceCell;

use super::candidate::Candidate;
use crate::{Error, ErrorKind};

/// Every object of one list.
#[derive(Default)]
pub(super) struct Walked {
    pub candidates: Vec<Candidate>,
    /// Why there may be more.
    pub shortfall: Option<String>,
}

type Cells<K, T> = Mutex<HashMap<K, Arc<OnceCell<T>>>>;

/// What names were found to mean. Nothing in it expires, so use one for one run on one organisation.
#[derive(Clone, Default)]
pub struct LookupCache(Arc<Inner>);

#[derive(Default)]
struct Inner {
    answers: Cells<String, Result<Candidate, Error>>,
    /// By the kind's name, and the request.
    lists: Cells<(String, String), Arc<Walked>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl LookupCache {
    /// "Nothing matches" and "several match" are remembered too, and a failed request is not.
    pub(super) async fn answer(
        &self,
        question: String,
        find: impl Future<Output = Result<Candidate, Error>>,
    ) -> Result<Candidate, Error> {
        let answer = lock(&self.0.answers).entry(question).or_default().clone();
        let find_lasting = || async {
            match find.await {
                Err(error) if error.kind() != ErrorKind::Refused => Err(error),
                lasting => Ok(lasting),
            }
        };
        answer.get_or_try_init(find_lasting).await?.clone()
    }

    pub(super) async fn list(
        &self,
        key: (String, String),
        walk: impl Future<Output = Result<Walked, Error>>,
    ) -> Result<Arc<Walked>, Error> {
        let list = lock(&self.0.lists).entry(key).or_default().clone();
        list.get_or_try_init(|| async { walk.await.map(Arc::new) }).await.cloned()
    }

    /// Whether the list has been walked, or is being.
    pub(super) fn has_list(&self, key: &(String, String)) -> bool {
        lock(&self.0.lists).contains_key(key)
    }

    pub(crate) fn is_empty(&self) -> bool {
        lock(&self.0.answers).is_empty()
    }

    /// The run has created an object of this kind, so its lists are out of date. A name that was found keeps its
    /// meaning for the whole run.
    pub(crate) fn forget_lists(&self, kind: &str) {
        let mut lists = lock(&self.0.lists);
        lists.retain(|(own, _), _| own != kind);
        let is_miss_of_kind = |question: &str, answer: &OnceCell<Result<Candidate, Error>>| {
            question.split(' ').next().is_some_and(|kinds| kinds.split('|').any(|own| own == kind))
                && matches!(answer.get(), Some(Err(_)))
        };
        lock(&self.0.answers).retain(|question, answer| !is_miss_of_kind(question, answer));
    }
}

impl fmt::Debug for LookupCache {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("LookupCache")
    }
}
