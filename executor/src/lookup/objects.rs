//! Reads objects by their kind: one, all of them, or just their names.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use cordboard_registry::{Json, Kind, Reference, is_guid};
use futures_util::{StreamExt, TryStreamExt, stream};
use http::StatusCode;

use super::candidate::Candidate;
use super::finder::{MOST_PARENTS, Source};
use super::key::{ESCAPE, Key};
use super::reader::Reader;
use crate::platform_error::one_line;
use crate::{Client, Error, ErrorKind, Items};

/// As many as fit in a URL that every proxy takes.
const IDS_IN_A_QUERY: usize = 50;
/// Past this, walking a list takes fewer calls than asking it for each id.
const MOST_ASKED_BY_ID: usize = 500;
/// Up to this, reading each object takes fewer calls than walking a list that cannot be narrowed.
const MOST_READ_SINGLY: usize = 10;
const READS_AT_ONCE: usize = 4;

impl Client {
    /// One object by its natural key, name or id, read whole and typed by the operation that reads it:
    /// `client.get::<GetRoutingQueue>("Support")`.
    pub async fn get<O: cordboard_registry::Operation>(&self, name: &str) -> Result<O::Output, Error> {
        let reader = self.registry().get(O::NAME)?;
        let found =
            self.registry().kinds().of_operation(&reader).filter(|(_, role)| *role == cordboard_registry::Role::Get);
        let (kind, _) = found.ok_or_else(|| Error::refused(format!("{} reads no one object of a kind", O::NAME)))?;
        crate::Reply::new(http::StatusCode::OK, self.object(&kind.name, name, &[]).await?).decode()
    }

    /// One object of a kind such as `queue`, read whole. `name` is its natural key, its name or its id, and is empty
    /// for a kind of which there is only one. `parents` name the objects that it is in, outermost first; any that is
    /// left out is searched for.
    pub async fn object(&self, kind: &str, name: &str, parents: &[&str]) -> Result<Json, Error> {
        self.object_with(kind, name, parents, &[]).await
    }

    /// The same, with any of these dotted fields that come only on request.
    #[doc(hidden)]
    pub async fn object_with(
        &self,
        kind: &str,
        name: &str,
        parents: &[&str],
        columns: &[String],
    ) -> Result<Json, Error> {
        let kind = self.registry().kinds().get(kind)?;
        let reader = Reader { columns: columns.into(), ..Reader::new(self, &self.context) };
        let read = async {
            let scope = reader.given_scope(&kind, parents).await?;
            reader.object(&kind, name, scope).await
        };
        let activity = format!("{} {}", kind.name, one_line(name, 200));
        Box::pin(read).await.map_err(|error| error.during(activity.trim_end()))
    }

    /// The ids in the path of the object that [`Self::object`] would give: its parents', and then its own. With
    /// `with_deleted`, a deleted one counts if no other does.
    #[doc(hidden)]
    pub async fn locate(
        &self,
        kind: &Arc<Kind>,
        name: &str,
        parents: &[&str],
        with_deleted: bool,
    ) -> Result<Vec<String>, Error> {
        let reader = Reader::new(self, &self.context);
        let find = async {
            let scope = reader.given_scope(kind, parents).await?;
            let (mut ids, id) = match reader.locate(kind, name, scope, with_deleted).await? {
                Located::Singleton => return Ok(Vec::new()),
                Located::ById { scope, id, .. } | Located::ByKey(Candidate { scope, id, .. }) => (scope, id),
            };
            ids.truncate(cordboard_registry::placeholders(&kind.route).count());
            ids.push(id);
            Ok::<_, Error>(ids)
        };
        let activity = format!("{} {}", kind.name, one_line(name, 200));
        Box::pin(find).await.map_err(|error| error.during(activity.trim_end()))
    }

    /// Every object of a kind that is not deleted, as fully as its lists give them. `parents` are as for
    /// [`Self::object`].
    pub fn objects(&self, kind: &str, parents: &[&str]) -> Items {
        self.objects_with(kind, parents, &[])
    }

    /// The same, with any of these dotted fields that come only on request.
    #[doc(hidden)]
    pub fn objects_with(&self, kind: &str, parents: &[&str], columns: &[String]) -> Items {
        // The walk is the caller's own, so its progress is theirs too.
        let reader = Reader { client: self.clone(), columns: columns.into(), ..Reader::new(self, &self.context) };
        let (kind, parents) = (kind.to_owned(), Vec::from_iter(parents.iter().map(|parent| (*parent).to_owned())));
        Items::later(async move {
            let kind = reader.kinds().get(&kind)?;
            if kind.listings.is_empty() {
                return Err(Error::refused(format!("the kind {} has no list; name one object", kind.name)));
            }
            let given = reader.given_scope(&kind, &Vec::from_iter(parents.iter().map(String::as_str))).await?;
            let mut calls = Vec::new();
            for scope in reader.scopes(&kind, &given, usize::MAX).await? {
                for listing in &kind.listings {
                    calls.push(reader.list_call(&kind, listing, &scope.ids, true)?);
                }
            }
            // An object may be in two lists. Ids that users choose are unique only within one.
            let may_repeat =
                calls.len() > 1 && !kind.has_chosen_ids() && (kind.listings.len() > 1 || !kind.route.contains('{'));
            let mut seen = HashSet::new();
            let mut is_wanted = move |item: &Json| {
                let id = || kind.id_field.pick(item.view()).map(|id| id.to_string());
                !kind.is_deleted(item.view())
                    && !kind.skips(item.view())
                    && (!may_repeat || id().is_none_or(|id| seen.insert(id)))
            };
            let pages = stream::iter(calls).flat_map(move |call| reader.items(call).into_pages());
            Ok(Items::new(pages.map_ok(move |page| page.into_iter().filter(&mut is_wanted).collect()).boxed()))
        })
    }

    /// The object of a kind that `name:…` or `email:…` means. With `with_deleted`, a deleted one counts if no other does.
    #[doc(hidden)]
    pub async fn find(&self, kind: &str, name: &str, with_deleted: bool) -> Result<Candidate, Error> {
        let reference = Reference::from(self.registry().kinds().get(kind)?);
        let source = Source { target: &reference.targets[0], scope: Vec::new() };
        Reader::new(self, &self.context).find(&[source], key_of(reference.kind(), name), with_deleted).await
    }

    /// The names of objects of a kind, by id, with as few calls as it can. Ids that are not found are left out, and
    /// built-in ones that no list has are not asked for.
    #[doc(hidden)]
    pub async fn names_of(&self, kind: &str, ids: &[&str]) -> Result<BTreeMap<String, String>, Error> {
        let (kind, reader) = (self.registry().kinds().get(kind)?, Reader::new(self, &self.context));
        let has_names = kind.name_field.is_some() && kind.scope.is_empty();
        let is_wanted = |id: &&str| has_names && !id.trim().is_empty() && !kind.is_system_id(id);
        let wanted: BTreeSet<String> = ids.iter().copied().filter(is_wanted).map(str::to_owned).collect();
        let found = match Box::pin(reader.listed_by_id(&kind, wanted.clone())).await {
            Ok(Some(found)) => found,
            // A team's policy may allow the get and not the list.
            Err(error) if error.kind() != ErrorKind::Refused => return Err(error),
            _ => Box::pin(reader.read_by_id(&kind, wanted)).await?,
        };
        Ok(found.into_iter().filter(|found| !found.name.is_empty()).map(|found| (found.id, found.name)).collect())
    }
}

/// What a name stands for.
enum Located {
    Singleton,
    ById { scope: Vec<String>, id: String, object: Json },
    ByKey(Candidate),
}

fn absent() -> Error {
    Error::refused("there is no such object")
}

fn key_of<'a>(kind: &Kind, name: &'a str) -> Key<'a> {
    let plain = if kind.has_emails() && name.contains('@') { Key::Email(name.trim()) } else { Key::Any(name) };
    Key::of(name).unwrap_or(plain)
}

impl Reader {
    async fn given_scope(&self, kind: &Kind, parents: &[&str]) -> Result<Vec<Option<String>>, Error> {
        if parents.len() > kind.scope.len() {
            let most = kind.scope.len();
            return Err(Error::refused(format!("the kind {} takes {most} parents, not {}", kind.name, parents.len())));
        }
        let mut scope = Vec::new();
        for (name, text) in kind.scope.iter().zip(parents) {
            let id = match self.kinds().scope_kind(kind, name).filter(|_| !is_guid(text) && !text.starts_with(ESCAPE)) {
                Some(parent) => {
                    let reference = Reference::from(parent);
                    let source = Source { target: &reference.targets[0], scope: scope.clone() };
                    let found = self.find(&[source], key_of(reference.kind(), text), false).await;
                    found
                        .map_err(|error| error.during(format!("{} {}", reference.kind().name, one_line(text, 200))))?
                        .id
                }
                None => text.strip_prefix(ESCAPE).unwrap_or(text).to_owned(),
            };
            scope.push(Some(id));
        }
        Ok(scope)
    }

    async fn locate(
        &self,
        kind: &Arc<Kind>,
        name: &str,
        scope: Vec<Option<String>>,
        with_deleted: bool,
    ) -> Result<Located, Error> {
        if kind.is_singleton() {
            if !name.is_empty() {
                return Err(Error::refused("an organisation has only one, so it takes no name"));
            }
            return Ok(Located::Singleton);
        }
        if name.trim().is_empty() {
            return Err(Error::refused("the name is empty"));
        }
        let has_keys =
            kind.has_names() || (!kind.key.is_empty() && !kind.listings.is_empty() && !kind.has_chosen_ids());
        let key = key_of(kind, name);
        if !has_keys && !matches!(key, Key::Any(_)) && !kind.has_chosen_ids() {
            return Err(Error::refused("this kind cannot be looked up by name; give the id"));
        }
        let escaped = name.strip_prefix(ESCAPE).filter(|_| has_keys || !kind.has_chosen_ids());
        if !has_keys || escaped.is_some() || is_guid(name) {
            match self.by_id(kind, &scope, escaped.unwrap_or(name), with_deleted).await? {
                Some(located) => return Ok(located),
                None if !has_keys || escaped.is_some() => return Err(absent()),
                None => {}
            }
        }
        let reference = Reference::from(kind.clone());
        let sources = [Source { target: &reference.targets[0], scope }];
        match (self.find(&sources, key, with_deleted).await, key) {
            (Err(miss), Key::Any(key)) if miss.kind() == ErrorKind::Refused => {
                self.find_by_named_part(&sources[0], key, with_deleted).await?.ok_or(miss)
            }
            (found, _) => found,
        }
        .map(Located::ByKey)
    }

    async fn object(&self, kind: &Arc<Kind>, name: &str, scope: Vec<Option<String>>) -> Result<Json, Error> {
        let found = match self.locate(kind, name, scope, false).await? {
            Located::Singleton => return self.get(kind, &[], None).await?.ok_or_else(absent),
            Located::ById { object, .. } => return Ok(object),
            Located::ByKey(found) => found,
        };
        let object = match kind.get {
            Some(_) => self.get(kind, &found.scope, Some(&found.id)).await?,
            None => None,
        };
        match object {
            Some(object) => Ok(object),
            // A built-in script is in a list, and has no route of its own.
            None => self.in_lists(kind, &found).await?.ok_or_else(absent),
        }
    }

    async fn by_id(
        &self,
        kind: &Kind,
        scope: &[Option<String>],
        id: &str,
        with_deleted: bool,
    ) -> Result<Option<Located>, Error> {
        // What only the kind's list must be given is not needed to read one object.
        let (mut given, mut found) = (scope.to_vec(), Vec::new());
        given.resize(kind.scope.len(), None);
        let of_the_list = given.iter_mut().skip(cordboard_registry::placeholders(&kind.route).count());
        of_the_list.for_each(|unused| *unused = Some(String::new()));
        for scope in self.scopes(kind, &given, MOST_PARENTS).await?.iter().filter(|_| kind.get.is_some()) {
            found.extend(self.get(kind, &scope.ids, Some(id)).await?.map(|object| (scope.ids.clone(), object)));
            if !found.is_empty() && !kind.has_chosen_ids() {
                break;
            }
        }
        match found.as_slice() {
            [(_, only)] if !with_deleted && kind.is_deleted(only.view()) => Err(Error::refused("it is deleted")),
            [] | [_] => Ok(found.pop().map(|(scope, object)| Located::ById { scope, id: id.into(), object })),
            several => Err(Error::refused(format!("{} parents each have one; name the parent", several.len()))),
        }
    }

    async fn in_lists(&self, kind: &Kind, wanted: &Candidate) -> Result<Option<Json>, Error> {
        for listing in kind.listings.iter().filter(|_| kind.search.is_none()) {
            let mut items = self.items(self.list_call(kind, listing, &wanted.scope, true)?);
            while let Some(item) = items.try_next().await? {
                if Candidate::of(kind, &[], item.view()).is_some_and(|own| own.id == wanted.id) {
                    return Ok(Some(item));
                }
            }
        }
        Ok(None)
    }

    /// `None` if reading each object is the better way.
    async fn listed_by_id(&self, kind: &Kind, mut wanted: BTreeSet<String>) -> Result<Option<Vec<Candidate>>, Error> {
        let is_cheap = kind
            .listings
            .first()
            .and_then(|first| Some(first.id_filter.is_some() || first.operation.as_ref()?.paging.is_none()));
        let is_few = wanted.len() <= MOST_READ_SINGLY && is_cheap != Some(true) && kind.listings.len() < 2;
        if kind.get.is_some() && (is_few || !kind.has_names()) {
            return Ok(None);
        }
        let mut found = Vec::new();
        for listing in &kind.listings {
            let ids: Vec<String> = wanted.iter().cloned().collect();
            // A kind that has a search is too large to walk.
            match listing.id_filter.as_deref().filter(|_| kind.search.is_some() || ids.len() <= MOST_ASKED_BY_ID) {
                _ if ids.is_empty() => break,
                Some(filter) => {
                    for ids in ids.chunks(IDS_IN_A_QUERY) {
                        let walked = self.filtered(kind, listing, &[], (filter, Json::array(ids)), None).await?;
                        found.extend(walked.candidates.into_iter().filter(|candidate| wanted.remove(&candidate.id)));
                    }
                }
                None => {
                    let walked = self.all(kind, listing, &[]).await?;
                    found.extend(walked.candidates.iter().filter(|candidate| wanted.remove(&candidate.id)).cloned());
                }
            }
        }
        Ok(Some(found))
    }

    async fn read_by_id(&self, kind: &Kind, ids: BTreeSet<String>) -> Result<Vec<Candidate>, Error> {
        let read = |id: String| async move {
            match self.get(kind, &[], Some(&id)).await {
                // The id may be of another form altogether.
                Err(error) if error.status() == Some(StatusCode::BAD_REQUEST) => Ok(None),
                object => object.map(|object| Candidate::of(kind, &[], object?.view())),
            }
        };
        let found: Vec<_> = stream::iter(ids).map(read).buffered(READS_AT_ONCE).try_collect().await?;
        Ok(found.into_iter().flatten().collect())
    }
}
