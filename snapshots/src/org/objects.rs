//! Reads listed objects whole, and gives their references names.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cordboard_executor::{Call, Error};
use cordboard_registry::{Json, JsonRef, Params};
use futures_util::{FutureExt, StreamExt, stream};

use super::details::{Details, Grants, Reading};
use super::filter::Filter;
use super::lists::{Org, is_fatal};
use crate::index::Entry;
use crate::layout::{Layout, Place};
use crate::object::{Extent, Object, Snapshot, Unread, label};
use crate::platform::{Content, ROLE_HOLDERS};

const READS_AT_ONCE: usize = 8;
/// So many are held in their forms in between.
const BATCH: usize = 500;
/// For more users or groups than this, asking each role for its holders takes fewer calls than asking each of them.
const MOST_ASKED_FOR_GRANTS: usize = 20;

impl Org {
    /// These kinds, each narrowed by its filter.
    pub async fn snapshot(&mut self, kinds: &[(String, Filter)]) -> Result<Snapshot, Error> {
        self.list_all(kinds).await?;
        let mut snapshot = Snapshot::default();
        for (kind, filter) in kinds {
            if self.read(kind, filter, &mut |_, object| snapshot.objects.push(object)).await? {
                snapshot.kinds.insert(kind.clone(), Extent::All);
            }
        }
        (snapshot.unread, snapshot.downloads) = (std::mem::take(&mut self.unread), self.downloads.clone());
        snapshot.sort();
        Ok(snapshot)
    }

    /// Before any is read, so that references find their names in lists that are needed anyway.
    pub async fn list_all(&mut self, kinds: &[(String, Filter)]) -> Result<(), Error> {
        self.progress.kinds += kinds.len() as u64;
        for (kind, filter) in kinds {
            if self.index(kind).is_some_and(|index| index.is_spent) {
                self.forget(kind);
            }
            self.list(kind, filter).await?;
        }
        Ok(())
    }

    /// Gives each object of a kind that [`Self::list_all`] has listed. False if it could not be.
    pub async fn read(
        &mut self,
        kind: &str,
        filter: &Filter,
        take: &mut (dyn FnMut(Entry, Object) + Send),
    ) -> Result<bool, Error> {
        let (layout, layouts) = (self.layouts.of(kind)?, self.layouts.clone());
        let chosen = match self.lists.get(kind) {
            Some(Ok(index)) => {
                let is_chosen =
                    |at: &usize| index.entries[*at].built_in != Some(false) && filter.has(&index.entries[*at].name);
                Vec::from_iter((0..index.entries.len()).filter(is_chosen))
            }
            failed => {
                self.unread.extend(failed.and_then(|list| list.as_ref().err()).map(|error| Unread::new(kind, error)));
                self.progress.kinds_done += 1;
                return Ok(false);
            }
        };
        let is_apart = |place: &Place| !matches!(place, Place::Own { .. } | Place::Parent);
        let apart = Vec::from_iter(layout.fields.iter().filter(|field| is_apart(&field.place) && filter.reads(field)));
        let has_grants =
            apart.iter().any(|field| matches!(field.place, Place::Members { list, .. } if list.subject_type.is_some()));
        if has_grants && chosen.len() > MOST_ASKED_FOR_GRANTS && self.grants.is_none() {
            self.grants = Some(self.read_grants().await);
        }
        if !chosen.is_empty() && Content::of(kind) == Some(Content::Audio) && self.downloads.is_none() {
            self.downloads = Some(Arc::new(
                tempfile::tempdir().map_err(|cause| Error::file("write in", &std::env::temp_dir(), cause))?,
            ));
        }
        let mut failures = Vec::new();
        for batch in chosen.chunks(BATCH) {
            self.report(kind);
            let mut entries = self.take_listed(kind, batch);
            let (downloads, grants) = (self.downloads.as_deref().map(|folder| folder.path()), self.grants.as_ref());
            let reading = Reading {
                client: &self.client,
                layouts: &layouts,
                layout: &layout,
                apart: apart.clone(),
                grants,
                downloads,
            };
            let reads = Vec::from_iter(entries.iter().map(|entry| reading.details(entry).boxed()));
            let details: Vec<Details> = stream::iter(reads).buffered(READS_AT_ONCE).collect().await;
            if let Some(error) = details.iter().filter_map(|own| own.failure.as_ref()).find(|error| is_fatal(error)) {
                return Err(error.clone());
            }
            let objects = Vec::from_iter(details.iter().map(|own| Json::object(own.fields.iter().cloned())));
            self.hints.extend(details.iter().flat_map(|own| own.hints.iter().cloned()));
            self.list_referenced(&layout, &objects).await?;
            for ((mut entry, details), object) in
                entries.drain(..).zip(details).zip(objects).filter(|((_, own), _)| !own.is_gone)
            {
                let (fields, unnamed) = self.with_names(&layout, &object);
                let failure = details.failure.map(|error| error.to_string()).or(unnamed);
                let (is_incomplete, name) = (failure.is_some(), entry.name.clone());
                failures.extend(failure.map(|cause| format!("{}: {cause}", label(kind, &name))));
                (entry.listed, entry.content) = (self.keeps_order.then(|| fields.clone()).into(), details.content);
                let object = Object::new(kind, layouts.ordered(&layout, &fields, !is_incomplete), None);
                take(entry, Object { name, is_whole: true, is_incomplete, audio: details.audio, ..object });
            }
        }
        let more = if failures.len() > 1 {
            format!(", and {} more could not be read whole", failures.len() - 1)
        } else {
            String::new()
        };
        self.unread.extend(failures.first().map(|first| Unread::new(kind, format!("{first}{more}"))));
        self.progress.kinds_done += 1;
        self.report(kind);
        Ok(true)
    }

    fn take_listed(&mut self, kind: &str, places: &[usize]) -> Vec<Entry> {
        let Some(Ok(index)) = self.lists.get_mut(kind) else { return Vec::new() };
        index.is_spent = true;
        let take = |at: &usize| {
            let listed = std::mem::take(&mut index.entries[*at].listed);
            let mut entry = index.entries[*at].clone();
            entry.listed = listed;
            entry
        };
        places.iter().map(take).collect()
    }

    async fn list_referenced(&mut self, layout: &Layout, objects: &[Json]) -> Result<(), Error> {
        let mut wanted: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for object in objects {
            self.layouts.each_reference(layout, object, |found| {
                let is_open = |kind: &str| self.index(kind).is_none_or(|index| !index.is_whole);
                for target in
                    found.targets().filter(|target| is_open(&target.kind.name) && !target.kind.is_system_id(found.text))
                {
                    wanted.entry(target.kind.name.clone()).or_default().insert(found.text.to_owned());
                }
            });
        }
        for (kind, ids) in wanted {
            self.list_ids(&kind, ids).await?;
        }
        Ok(())
    }

    /// An id that no list has stays an id. If a list that could have it failed, the cause comes too.
    fn with_names(&self, layout: &Layout, object: &Json) -> (Json, Option<String>) {
        let mut unnamed = None;
        let named = self.layouts.replace(layout, object, &mut |found| {
            let name = self.name_of(found);
            for kind in found
                .targets()
                .map(|target| &target.kind)
                .filter(|kind| name.is_none() && !kind.is_system_id(found.text))
            {
                if let Some(Err(error)) = self.lists.get(&kind.name) {
                    unnamed =
                        Some(format!("{} refers to a {}, and those cannot be read: {error}", found.path, kind.name));
                }
            }
            name
        });
        (named, unnamed)
    }

    async fn read_grants(&mut self) -> Result<Grants, Error> {
        self.list("role", &Filter::default()).await?;
        let roles = self.lists["role"].as_ref().map_err(Error::clone)?.entries.iter();
        let mut grants = Grants::new();
        for role in Vec::from_iter(roles.map(|role| role.id.clone())) {
            let params = Params::new().with("roleId", &role).with("pageSize", 100);
            let mut holders = self.client.walk(Call::new(ROLE_HOLDERS, params));
            while let Some(holder) = holders.try_next().await? {
                let id = holder.view().at("id").and_then(JsonRef::as_str).unwrap_or_default().into_owned();
                let divisions = holder.view().at("divisions").and_then(JsonRef::items).unwrap_or_default();
                let grant = |division: JsonRef<'_>| {
                    Some(Json::object([("role", Json::from(&role)), ("division", division.at("id")?.to_owned())]))
                };
                grants
                    .entry(id)
                    .or_insert_with(|| Vec::with_capacity(2))
                    .extend(divisions.into_iter().filter_map(grant));
            }
        }
        Ok(grants)
    }
}
