//! Remembers the look-ups of one run, so that a name on a thousand rows is asked for once, and a list is walked once.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cordboard_registry::{FieldPath, Json, Kind, Params, Role};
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

/// What a search for many names found for one of them, deleted objects included.
#[derive(Clone)]
pub(super) struct Searched {
    pub candidates: Vec<Candidate>,
    /// Whether a miss is worth a search for similar names.
    pub seeks_nearest: bool,
}

/// Whether an id names a live object.
#[derive(Clone, Copy)]
pub(super) enum Presence {
    Live,
    Absent,
    /// The platform would not say.
    Unknown,
}

struct Whole {
    object: Json,
    /// What it was read with.
    query: Vec<(String, String)>,
}

type Cells<K, T> = Mutex<HashMap<K, Arc<OnceCell<T>>>>;
/// A kind's name, and something of that kind.
type OfKind = (String, String);

fn object_key(kind: &str, scope: &[String], id: &str) -> OfKind {
    (kind.to_owned(), if scope.is_empty() { ["[] ", id].concat() } else { format!("{scope:?} {id}") })
}

/// What names were found to mean. By default nothing in it expires, so use one for one run on one organisation.
#[derive(Clone, Default)]
pub struct LookupCache(Arc<Inner>);

#[derive(Default)]
struct Inner {
    /// When it was last emptied, if it is short-lived.
    emptied: Option<Mutex<Instant>>,
    answers: Cells<String, Result<Candidate, Error>>,
    /// By the kind's name, and the request.
    lists: Cells<OfKind, Arc<Walked>>,
    searches: Mutex<HashMap<OfKind, Searched>>,
    wholes: Mutex<HashMap<OfKind, Whole>>,
    /// An empty cell is an id that the lists did not settle.
    presences: Cells<OfKind, Presence>,
    /// Ids that need no check: a look-up gave them, or their user escaped them.
    trusted: Mutex<HashSet<OfKind>>,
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
            self.retain_kinds(|_| false);
            lock(&self.0.answers).clear();
            lock(&self.0.trusted).clear();
        }
    }

    fn retain_kinds(&self, keeps: impl Fn(&str) -> bool) {
        lock(&self.0.lists).retain(|(kind, _), _| keeps(kind));
        lock(&self.0.searches).retain(|(kind, _), _| keeps(kind));
        lock(&self.0.wholes).retain(|(kind, _), _| keeps(kind));
        lock(&self.0.presences).retain(|(kind, _), _| keeps(kind));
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

    pub(super) fn searched(&self, key: &OfKind) -> Option<Searched> {
        lock(&self.0.searches).get(key).cloned()
    }

    pub(super) fn keep_searched(&self, key: OfKind, searched: Searched) {
        lock(&self.0.searches).insert(key, searched);
    }

    pub(super) fn keep_whole(&self, kind: &str, scope: &[String], id: &str, query: &[(String, String)], object: Json) {
        lock(&self.0.wholes).insert(object_key(kind, scope, id), Whole { object, query: query.to_vec() });
    }

    /// The object, if it was read with all of this query. It is given once, so that it is never older than the
    /// caller's last read of it.
    pub(super) fn take_whole(
        &self,
        kind: &str,
        scope: &[String],
        id: &str,
        query: &[(String, String)],
    ) -> Option<Json> {
        let whole = lock(&self.0.wholes).remove(&object_key(kind, scope, id))?;
        query.iter().all(|pair| whole.query.contains(pair)).then_some(whole.object)
    }

    pub(super) async fn presence(
        &self,
        kind: &str,
        scope: &[String],
        id: &str,
        read: impl Future<Output = Result<Presence, Error>>,
    ) -> Result<Presence, Error> {
        let presence = lock(&self.0.presences).entry(object_key(kind, scope, id)).or_default().clone();
        presence.get_or_try_init(|| read).await.copied()
    }

    /// `None` says that the lists were asked, and did not tell.
    pub(super) fn note_presence(&self, kind: &str, scope: &[String], id: &str, presence: Option<Presence>) {
        lock(&self.0.presences).insert(object_key(kind, scope, id), Arc::new(OnceCell::new_with(presence)));
    }

    /// Whether an id has been asked about.
    pub(super) fn has_presence(&self, kind: &str, scope: &[String], id: &str) -> bool {
        lock(&self.0.presences).contains_key(&object_key(kind, scope, id))
    }

    pub(super) fn trust(&self, kind: &str, id: &str) {
        lock(&self.0.trusted).insert((kind.to_owned(), id.to_owned()));
    }

    pub(super) fn is_trusted(&self, kind: &str, id: &str) -> bool {
        let trusted = lock(&self.0.trusted);
        !trusted.is_empty() && trusted.contains(&(kind.to_owned(), id.to_owned()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        // One lock at a time.
        let no_answers = lock(&self.0.answers).is_empty();
        let no_lists = lock(&self.0.lists).is_empty();
        let no_searches = lock(&self.0.searches).is_empty();
        no_answers && no_lists && no_searches && lock(&self.0.presences).is_empty()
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
        self.retain_kinds(|own| own != kind);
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
