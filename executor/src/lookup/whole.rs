//! Reads whole objects for a plan: many by their ids, or those that have a key.

use std::collections::{BTreeSet, HashMap};

use cordboard_registry::{Fact, FieldPath, Json, Kind, Listing, Shape, ShapeKind};
use serde_json::json;

use super::batch::optional;
use super::candidate::Candidate;
use super::finder::is_forbidden;
use super::key::Key;
use super::reader::{Query, Reader};
use crate::{Client, Error};

impl Client {
    /// Whole objects by id, from lists, where those give them whole and in fewer calls than a read of each. `query` is
    /// that of the kind's get. An id with no entry, as a deleted object's, is for the caller to read singly. With
    /// `may_be_cached`, objects that this run's look-ups fetched whole are used, once each.
    #[doc(hidden)]
    pub async fn objects_by_id(
        &self,
        kind: &Kind,
        scope: &[String],
        ids: &[String],
        query: &[(String, String)],
        may_be_cached: bool,
    ) -> Result<HashMap<String, Json>, Error> {
        let (reader, query) = (Reader::new(self, &self.context), query.to_vec());
        let mut wanted: BTreeSet<String> = ids.iter().cloned().collect();
        let mut objects = HashMap::new();
        wanted.retain(|id| {
            let cached = reader.cache.take_whole(&kind.name, scope, id, &query).filter(|_| may_be_cached);
            objects.extend(cached.map(|object| (id.clone(), object)));
            !objects.contains_key(id)
        });
        if kind.listings.iter().all(|listing| gives_whole(kind, listing, &query)) {
            let listed = optional(Box::pin(reader.list_by_id(kind, scope, wanted, &query)).await)?;
            objects.extend(listed.unwrap_or_default().found);
        }
        objects.retain(|_, object| !kind.is_deleted(object.view()));
        Ok(objects)
    }

    /// The live objects that have this natural key or chosen id, read whole and never from the cache. `None` if the
    /// kind cannot be searched so, or a reply was no whole list.
    #[doc(hidden)]
    pub async fn objects_with_key(&self, kind: &Kind, scope: &[String], key: &str) -> Result<Option<Vec<Json>>, Error> {
        let reader = Reader::new(self, &self.context);
        match Box::pin(reader.with_key(kind, scope, key)).await {
            Err(error) if is_forbidden(&error) => Ok(None),
            found => found,
        }
    }
}

/// Whether a list's items are what the kind's get gives with this query.
pub(super) fn gives_whole(kind: &Kind, listing: &Listing, query: &Query) -> bool {
    let Some(list) = &listing.operation else { return false };
    let items = FieldPath::parse(list.paging.as_ref().map_or("entities", |paging| &paging.items));
    let item = list.output.as_ref().map(|reply| items.shape(reply).unwrap_or(reply).item());
    let takes = |(key, value): &(String, String)| {
        let words = list.param(key).map(|param| &param.shape.item().values);
        words.is_some_and(|words| words.is_empty() || words.contains(value))
    };
    is_whole_shape(kind, item) && query.iter().all(takes)
}

/// Many lists hold a summary, which is a model of its own.
pub(super) fn is_whole_shape(kind: &Kind, item: Option<&Shape>) -> bool {
    let is_same = match item.map(|item| (&item.kind, &kind.shape.kind)) {
        Some((ShapeKind::Object(listed), ShapeKind::Object(got))) => listed.name() == got.name(),
        Some((ShapeKind::Map(_), ShapeKind::Map(_))) => true,
        _ => false,
    };
    is_same && !kind.facts.iter().any(|fact| matches!(fact, Fact::NotInLists(_)))
}

/// The name in a key, if a filter is sure to take it as it is.
fn name_in<'a>(kind: &Kind, key: &'a str) -> Option<&'a str> {
    let place = kind.key.iter().position(|field| Some(field) == kind.name_field.as_ref())?;
    let parts: Vec<&str> = if kind.key.len() == 1 { vec![key] } else { key.split('/').collect() };
    let name = parts.get(place).filter(|_| parts.len() == kind.key.len())?;
    (name.trim() == *name && !name.contains(['*', ','])).then_some(*name)
}

impl Reader {
    async fn with_key(&self, kind: &Kind, scope: &[String], key: &str) -> Result<Option<Vec<Json>>, Error> {
        if scope.len() < kind.scope.len() || key.trim().is_empty() {
            return Ok(None);
        }
        let objects = if kind.has_chosen_ids() {
            Vec::from_iter(self.get(kind, scope, Some(key)).await?)
        } else {
            let Some(listed) = self.listed_with_key(kind, scope, key).await? else { return Ok(None) };
            let mut objects = Vec::new();
            for (id, item) in listed {
                let whole = if kind.get.is_some() { self.get(kind, scope, Some(&id)).await? } else { None };
                // A get may trail the list.
                objects.push(whole.unwrap_or(item));
            }
            objects
        };
        Ok(Some(objects.into_iter().filter(|object| !kind.is_deleted(object.view())).collect()))
    }

    async fn listed_with_key(
        &self,
        kind: &Kind,
        scope: &[String],
        key: &str,
    ) -> Result<Option<Vec<(String, Json)>>, Error> {
        let mut calls = Vec::new();
        match (&kind.search, kind.key.as_slice()) {
            (_, []) => {}
            (Some(search), [field]) => {
                let criterion = json!({"type": "EXACT", "fields": [field.to_string()], "value": key.trim()});
                let states: Vec<&str> = search.states.iter().map(String::as_str).collect();
                calls.push(self.search_call(search, scope, Some(criterion), &states)?);
            }
            _ => {
                for listing in &kind.listings {
                    let mut call = self.list_call(kind, listing, scope, true)?;
                    if let Some((filter, name)) = listing.name_filter.as_deref().zip(name_in(kind, key)) {
                        self.narrow(&mut call, filter, name.into())?;
                    }
                    calls.push(call);
                }
            }
        }
        // The platform may have trimmed the key, or changed its case.
        let spellings = [key.to_lowercase(), key.trim().to_lowercase()];
        let has_key = |own: &Candidate| spellings.iter().any(|wanted| own.matches(Key::Any(key), wanted));
        let (mut listed, mut is_whole) = (Vec::<(String, Json)>::new(), !calls.is_empty());
        for call in calls {
            let take = |item: Json| {
                let own = Candidate::of(kind, scope, item.view()).filter(|own| has_key(own) && !own.is_deleted);
                let new = own.filter(|own| !kind.skips(item.view()) && listed.iter().all(|(id, _)| *id != own.id));
                listed.extend(new.map(|own| (own.id, item)));
                true
            };
            is_whole &= self.read_within(call, usize::MAX, take).await?;
        }
        Ok(is_whole.then_some(listed))
    }
}
