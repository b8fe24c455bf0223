//! Lets the rows of a task, and the planning of their writes, share what has been read.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use cordboard_executor::internal::{Next, Step as Request, Supervisor};
use cordboard_executor::{Error, Reply};
use cordboard_registry::{Effect, Fact, Json, JsonRef, Kind, Role};
use futures_util::future::BoxFuture;
use http::{Method, StatusCode};

use super::reply;
use crate::sync::lock;

const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct SharedReads(Mutex<Held>);

#[derive(Default)]
struct Held {
    replies: HashMap<String, Json>,
    /// What lists and searches gave, by kind and id.
    objects: HashMap<(String, String), Json>,
    bytes: usize,
    /// Whoever reads the same thing twice is waiting for it to change.
    asked: HashSet<String>,
}

impl SharedReads {
    /// Another reader begins, who has asked for nothing yet.
    pub fn next_reader(&self) {
        lock(&self.0).asked.clear();
    }

    async fn read(&self, request: &Request, next: Next<'_>) -> Result<Reply, Error> {
        let mut params = Vec::from_iter(request.params.iter().map(|(key, value)| format!("{key}={value}")));
        params.sort();
        let (key, kind) = (format!("{} {params:?}", request.descriptor.name), listed_kind(request));
        let is_get = request.descriptor.method == Some(Method::GET);
        {
            let mut held = lock(&self.0);
            let is_first = is_get && held.asked.insert(key.clone());
            let known = held.replies.get(&key).cloned().or_else(|| by_ids(&held, kind.as_deref()?, request));
            if let Some(reply) = known.filter(|_| is_first) {
                return Ok(Reply::new(StatusCode::OK, reply));
            }
        }
        let reply = next.send().await?;
        let mut held = lock(&self.0);
        if let Some(json) = reply.as_json().filter(|_| reply.status() == StatusCode::OK && held.bytes < MOST_BYTES) {
            held.bytes += json.text().len();
            held.replies.extend(is_get.then(|| (key, json.to_owned())));
            if let Some((kind, paging)) = kind.zip(request.descriptor.paging.as_ref()) {
                for item in json.at(&paging.items).and_then(JsonRef::items).unwrap_or_default() {
                    let id = kind.id_field.get(item).and_then(JsonRef::as_scalar);
                    held.objects.extend(id.map(|id| ((kind.name.clone(), id.into_owned()), item.to_owned())));
                }
            }
        }
        drop(held);
        Ok(reply)
    }
}

/// The kind that a request lists or searches, if its items are plain objects of that kind.
fn listed_kind(request: &Request) -> Option<Arc<Kind>> {
    let (kinds, path) = (request.caller().registry().kinds(), &request.descriptor.path);
    let listed = kinds.of_operation(&request.descriptor).filter(|(_, role)| *role == Role::List).map(|(kind, _)| kind);
    let searched = || kinds.at(path.strip_suffix("/search")?).filter(|kind| kind.search.is_some());
    let is_plain =
        |kind: &Kind| kind.scope.is_empty() && !kind.facts.iter().any(|fact| matches!(fact, Fact::NotInLists(_)));
    listed.or_else(searched).filter(|kind| is_plain(kind))
}

/// The page for a list that asks only for some ids, if look-ups have fetched them all.
fn by_ids(held: &Held, kind: &Kind, request: &Request) -> Option<Json> {
    let listing = kind.listings.first()?;
    let filter = listing.id_filter.as_deref()?;
    let is_as_listed = |(key, value): (&str, &Json)| {
        let is_own =
            |(own, text): &(String, String)| own == key && value.view().as_scalar().is_some_and(|value| value == *text);
        [filter, "pageSize", "pageNumber"].contains(&key) || listing.query.iter().any(is_own)
    };
    let is_whole = listing.query.iter().all(|(key, _)| request.params.get(key).is_some());
    let ids = request.params.at(filter).filter(|_| is_whole && request.params.iter().all(is_as_listed))?.items()?;
    let object = |id: JsonRef<'_>| held.objects.get(&(kind.name.clone(), id.as_scalar()?.into_owned())).cloned();
    let objects = ids.into_iter().map(object).collect::<Option<Vec<_>>>()?;
    Some(reply::page(&request.descriptor, &request.params, None, objects))
}

impl Supervisor for SharedReads {
    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        match request.effect == Effect::Read && !request.descriptor.has_logic() {
            true => Box::pin(self.read(request, next)),
            false => next.send(),
        }
    }
}
