//! Remembers the look-ups of one run, so that a name on a thousand rows is asked for once, and a list is walked once.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cordboard_registry::{FieldPath, Kind, Params, Role};
use tokio::sync::OnceCell;
use tokio::time::{Duration, Instant};

use super::candidate::Candidate;
use crate::{Error, ErrorKind};

/// About as long as the platform's own reads may trail a write.
const SHORT_LIFE: Duration = Duration::from_secs(10);

/// Every object of one list.
#[derive(Default)]
pub(super) struct Walked {
    pub candidates: Vec<Candidate>,
    /// Why there may be more.
    pub shortfall: Option<String>,
}

type Cells<K, T> = Mutex<HashMap<K, Arc<OnceCell<T>>>>;

/// What names were found to mean. By default nothing in it expires, so use one for one run on one organisation.
#[derive(Clone, Default)]
pub struct LookupCache(Arc<Inner>);

#[derive(Default)]
struct Inner {
    /// When it was last emptied, if it is short-lived.
    emptied: Option<Mutex<Instant>>,
    answers: Cells<String, Result<Candidate, Error>>,
    /// By the kind's name, and the request.
    lists: Cells<(String, String), Arc<Walked>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl LookupCache {
    /// A cache for a stream of calls with no end. It forgets everything after ten seconds, and a kind's names at any
    /// write that could change them.
    pub fn short_lived() -> Self {
        Self(Arc::new(Inner { emptied: Some(Mutex::new(Instant::now())), ..Inner::default() }))
    }

    pub(super) fn expire(&self) {
        if let Some(mut emptied) = self.0.emptied.as_ref().map(lock).filter(|emptied| emptied.elapsed() > SHORT_LIFE) {
            *emptied = Instant::now();
            lock(&self.0.lists).clear();
            lock(&self.0.answers).clear();
        }
    }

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

    /// Whether a write puts what is known of a kind out of date. In a run only a creation does, since a name keeps
    /// one meaning from the first row to the last.
    pub(crate) fn is_outdated_by(&self, kind: &Kind, role: Role, params: &Params) -> bool {
        let gives = |field: &FieldPath| params.get("body").is_some_and(|body| !field.find(body.view()).is_empty());
        let marker = kind.deleted_marker().map(|(field, _)| FieldPath::parse(field));
        let may_rename = || kind.name_field.iter().chain(&kind.key).chain(&marker).any(gives);
        role == Role::Create || (self.0.emptied.is_some() && (role == Role::Delete || may_rename()))
    }

    pub(crate) fn forget(&self, kind: &str) {
        lock(&self.0.lists).retain(|(own, _), _| own != kind);
        let is_of_kind =
            |question: &str| question.split(' ').take(1).flat_map(|kinds| kinds.split('|')).any(|own| own == kind);
        let is_settled = |answer: &OnceCell<Result<Candidate, Error>>| {
            self.0.emptied.is_none() && !matches!(answer.get(), Some(Err(_)))
        };
        lock(&self.0.answers).retain(|question, answer| !is_of_kind(question) || is_settled(answer));
    }
}

impl fmt::Debug for LookupCache {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("LookupCache")
    }
}
