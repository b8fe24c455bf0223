//! Decides which object a name means.

use cordboard_registry::{Kind, Listing, Search, Target};
use http::StatusCode;
use serde_json::json;

use super::candidate::{Candidate, listed, tell_apart};
use super::key::Key;
use super::reader::Reader;
use crate::{Error, ErrorKind};

const MOST_CHOICES: usize = 25;
/// A picker reads no more of a list that it cannot narrow.
const MOST_READ_FOR_CHOICES: u64 = 500;
/// Each parent that is not given costs a walk of its own list.
pub(super) const MOST_PARENTS: usize = 100;

/// A kind to look in, with the ids that are known of its [`Kind::scope`].
pub(super) struct Source<'a> {
    pub target: &'a Target,
    pub scope: Vec<Option<String>>,
}

/// The ids of an object's parents, and their names where they had to be listed.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub ids: Vec<String>,
    names: Vec<(String, String)>,
}

#[derive(Default)]
struct Found {
    candidates: Vec<Candidate>,
    shortfall: Option<String>,
}

impl Found {
    fn add<'a>(&mut self, scope: &Scope, candidates: impl IntoIterator<Item = &'a Candidate>) {
        for candidate in candidates {
            let is_same = |known: &Candidate| known.id == candidate.id && known.kind == candidate.kind;
            if !self.candidates.iter().any(is_same) {
                let mut candidate = candidate.clone();
                candidate.fields.extend(scope.names.iter().cloned());
                self.candidates.push(candidate);
            }
        }
    }
}

/// Keeps those that pass, unless none does.
fn prefer(candidates: &mut Vec<Candidate>, passes: impl Fn(&Candidate) -> bool) {
    if candidates.iter().any(&passes) {
        candidates.retain(passes);
    }
}

fn is_accepted(sources: &[Source<'_>], candidate: &Candidate) -> bool {
    let accepts = sources.iter().find(|source| source.target.kind.name == candidate.kind);
    accepts.and_then(|source| source.target.accepts).is_none_or(|(field, values)| {
        candidate.field(field).is_some_and(|own| values.iter().any(|value| value.eq_ignore_ascii_case(own)))
    })
}

pub(super) fn is_forbidden(error: &Error) -> bool {
    error.kind() == ErrorKind::Refused || error.status() == Some(StatusCode::FORBIDDEN)
}

pub(super) fn states<'a>(kind: &Kind, search: &'a Search, with_deleted: bool) -> Vec<&'a str> {
    let deleted = kind.deleted_marker().filter(|_| with_deleted && !search.states.is_empty());
    search.states.iter().map(String::as_str).chain(deleted.map(|(_, value)| value)).collect()
}

impl Reader {
    /// Names match whole: exactly first, and then ignoring case. Anything but one match is an error. A deleted
    /// object counts only `with_deleted`, and only if no other matches.
    pub async fn find(&self, sources: &[Source<'_>], key: Key<'_>, with_deleted: bool) -> Result<Candidate, Error> {
        if key.text().trim().is_empty() {
            return Err(Error::refused("there is nothing to look up after the colon"));
        }
        let kinds: Vec<&str> = sources.iter().map(|source| source.target.kind.name.as_str()).collect();
        let details: Vec<_> = sources.iter().map(|source| (source.target.accepts, &source.scope)).collect();
        let question = format!("{} {details:?} {key:?} {with_deleted}", kinds.join("|"));
        let found = self.cache.answer(question, Box::pin(self.decide(sources, key, with_deleted))).await?;
        self.cache.trust(&found.kind, &found.id);
        Ok(found)
    }

    async fn decide(&self, sources: &[Source<'_>], key: Key<'_>, with_deleted: bool) -> Result<Candidate, Error> {
        let has_emails = |source: &&Source<'_>| source.target.kind.has_emails();
        let only_people = matches!(key, Key::Email(_)) && sources.iter().any(|source| has_emails(&source));
        let (mut found, mut forbidden) = (Found::default(), None);
        for source in sources.iter().filter(|source| !only_people || has_emails(source)) {
            match self.matches(source, key, with_deleted, &mut found).await {
                // Someone who may read users and not OAuth clients can still name a user.
                Err(error) if sources.len() > 1 && is_forbidden(&error) => forbidden = forbidden.or(Some(error)),
                outcome => outcome?,
            }
        }
        let Found { mut candidates, shortfall } = found;
        candidates.retain(|candidate| with_deleted || !candidate.is_deleted);
        prefer(&mut candidates, |candidate| !candidate.is_deleted);
        prefer(&mut candidates, |candidate| is_accepted(sources, candidate));
        if let Key::Name(text) | Key::Any(text) = key {
            prefer(&mut candidates, |candidate| candidate.name == text);
        }
        match (candidates.len(), forbidden, shortfall) {
            (1, ..) => Ok(candidates.remove(0)),
            (0, Some(error), _) => Err(error),
            (0, _, Some(shortfall)) => Err(Error::refused(format!("nothing matches, but {shortfall}; give the id"))),
            (0, ..) => Err(self.explain_miss(sources, key).await),
            (count, ..) => Err(Error::refused(format!("{count} match, so give one's id: {}", listed(candidates)))),
        }
    }

    /// The one object with this natural key, a part of which is the name of another object in place of its id.
    /// `None` if there is no such part, or no such object.
    pub async fn find_by_named_part(
        &self,
        source: &Source<'_>,
        key: &str,
        with_deleted: bool,
    ) -> Result<Option<Candidate>, Error> {
        let (kind, parts) = (&source.target.kind, Vec::from_iter(key.split('/')));
        let mut found = Found::default();
        for (place, field) in kind.key.iter().enumerate() {
            let reference = self.kinds().within(&kind.route).member_reference(&kind.shape, &field.to_string());
            let Some(reference) = reference.filter(|_| parts.len() >= kind.key.len()) else { continue };
            let named = Source { target: &reference.targets[0], scope: Vec::new() };
            // The name may have slashes of its own.
            for end in place + 1..=place + 1 + parts.len() - kind.key.len() {
                let (name, mut namesakes) = (parts[place..end].join("/"), Found::default());
                self.matches(&named, Key::Name(&name), false, &mut namesakes).await?;
                for Candidate { id, .. } in &namesakes.candidates {
                    let key = [&parts[..place], &[id.as_str()], &parts[end..]].concat().join("/");
                    self.matches(source, Key::Any(&key), with_deleted, &mut found).await?;
                }
            }
        }
        let mut candidates = found.candidates;
        candidates.retain(|candidate| with_deleted || !candidate.is_deleted);
        prefer(&mut candidates, |candidate| !candidate.is_deleted);
        match candidates.len() {
            0 | 1 => Ok(candidates.pop()),
            count => Err(Error::refused(format!("{count} match, so give one's id: {}", listed(candidates)))),
        }
    }

    async fn explain_miss(&self, sources: &[Source<'_>], key: Key<'_>) -> Error {
        let wanted = key.text().to_lowercase();
        let mut near = self.containing(sources, key.text(), true).await.unwrap_or_default();
        if let Some(Candidate { kind, id, .. }) = near.iter().find(|near| near.is_deleted && near.matches(key, &wanted))
        {
            let source = sources.iter().map(|source| &source.target.kind).find(|own| own.name == *kind);
            let can_restore = source.is_some_and(|kind| kind.search.is_some() && !kind.deleted_listings.is_empty());
            let advice = if can_restore { "; an update that sets its `state` finds it, and restores it" } else { "" };
            return Error::refused(format!("only a deleted {kind} matches ({id}){advice}"));
        }
        near.retain(|near| !near.is_deleted);
        Error::refused(match near.is_empty() {
            true => "nothing matches; check the spelling, or give the id".to_owned(),
            false => format!("nothing matches it whole; the nearest are {}", listed(near)),
        })
    }

    async fn matches(
        &self,
        source: &Source<'_>,
        key: Key<'_>,
        with_deleted: bool,
        found: &mut Found,
    ) -> Result<(), Error> {
        let (kind, wanted) = (&*source.target.kind, key.text().to_lowercase());
        let is_match = |candidate: &&Candidate| candidate.matches(key, &wanted);
        for scope in self.scopes(kind, &source.scope, MOST_PARENTS).await? {
            if let Some(search) = &kind.search {
                if let Some(searched) = self.searched(kind, search, &scope.ids, key) {
                    found.add(&scope, &searched.candidates);
                    continue;
                }
                let criterion = json!({"type": "EXACT", "fields": [key.search_field()], "value": key.text()});
                let call =
                    self.search_call(search, &scope.ids, Some(criterion), &states(kind, search, with_deleted))?;
                found.add(&scope, self.walk(kind, &scope.ids, call).await?.candidates.iter().filter(is_match));
                continue;
            }
            let deleted = kind.deleted_listings.iter().filter(|_| with_deleted);
            let listings: Vec<&Listing> = kind.listings.iter().chain(deleted).collect();
            let (before, mut is_settled) = (found.candidates.len(), false);
            // Some filters mind case, so where they find nothing, the second pass reads everything.
            for uses_filters in [true, false] {
                for listing in &listings {
                    let is_by_name = uses_filters && !matches!(key, Key::Email(_));
                    let filter = listing.name_filter.as_deref().filter(|_| is_by_name);
                    let walked = match filter.filter(|_| !self.has_walked(kind, listing, &scope.ids)) {
                        Some(filter) => {
                            self.filtered(kind, listing, &scope.ids, (filter, key.text().into()), None).await?.into()
                        }
                        None => self.all(kind, listing, &scope.ids).await?,
                    };
                    found.add(&scope, walked.candidates.iter().filter(is_match));
                    found.shortfall = found.shortfall.take().or_else(|| walked.shortfall.clone());
                    let mut live = found.candidates[before..].iter().filter(|candidate| !candidate.is_deleted);
                    is_settled = live.clone().next().is_some();
                    if kind.has_unique_names() && live.any(|candidate| candidate.name == key.text()) {
                        break;
                    }
                }
                if is_settled {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Up to 25 objects whose name or email contains `text`. Those that the field accepts come first.
    pub async fn containing(
        &self,
        sources: &[Source<'_>],
        text: &str,
        is_after_miss: bool,
    ) -> Result<Vec<Candidate>, Error> {
        let mut found = Found::default();
        for (index, source) in sources.iter().enumerate() {
            match self.add_containing(source, text, is_after_miss, &mut found).await {
                Err(error) if index > 0 && is_forbidden(&error) => {}
                outcome => outcome?,
            }
        }
        let mut candidates = found.candidates;
        candidates.sort_by_key(|candidate| !is_accepted(sources, candidate));
        candidates.truncate(MOST_CHOICES);
        tell_apart(&mut candidates);
        Ok(candidates)
    }

    /// After a miss the lists have been walked already, and a deleted object is worth mentioning.
    async fn add_containing(
        &self,
        source: &Source<'_>,
        text: &str,
        is_after_miss: bool,
        found: &mut Found,
    ) -> Result<(), Error> {
        let (kind, wanted) = (&*source.target.kind, text.to_lowercase());
        let is_match = |candidate: &&Candidate| (is_after_miss || !candidate.is_deleted) && candidate.contains(&wanted);
        let mut add = |scope: &Scope, candidates: &[Candidate]| {
            let mut matches: Vec<&Candidate> = candidates.iter().filter(is_match).collect();
            matches.sort_by_key(|candidate| !is_accepted(std::slice::from_ref(source), candidate));
            found.add(scope, matches.iter().copied().take(MOST_CHOICES));
            !matches.is_empty()
        };
        for scope in self.scopes(kind, &source.scope, MOST_PARENTS).await? {
            let ids = &scope.ids;
            if let Some(search) = &kind.search {
                let mut keys = [Key::Email(text), Key::Name(text)].into_iter().filter(|_| is_after_miss);
                let searched = keys.find_map(|key| self.searched(kind, search, ids, key));
                if let Some(searched) = searched.filter(|searched| !searched.seeks_nearest) {
                    add(&scope, &searched.candidates);
                    continue;
                }
                let criterion = json!({"type": "CONTAINS", "fields": ["name", "email"], "value": text});
                let criterion = (!text.is_empty()).then_some(criterion);
                let mut call = self.search_call(search, ids, criterion, &states(kind, search, is_after_miss))?;
                call.limit = Some(MOST_CHOICES as u64 * 4);
                add(&scope, &self.walk(kind, ids, call).await?.candidates);
                continue;
            }
            for listing in &kind.listings {
                if is_after_miss {
                    add(&scope, &self.all(kind, listing, ids).await?.candidates);
                    continue;
                }
                if let Some(filter) = listing.name_filter.as_deref().filter(|_| !text.is_empty()) {
                    let filter = (filter, format!("*{text}*").into());
                    if add(
                        &scope,
                        &self.filtered(kind, listing, ids, filter, Some(MOST_READ_FOR_CHOICES)).await?.candidates,
                    ) {
                        continue;
                    }
                }
                // Not every filter takes wildcards.
                let mut call = self.list_call(kind, listing, ids, false)?;
                call.limit = Some(MOST_READ_FOR_CHOICES);
                add(&scope, &self.walk(kind, ids, call).await?.candidates);
            }
        }
        Ok(())
    }

    /// Every way to fill a kind's scope. A parent that is not given stands for each object of its kind.
    pub async fn scopes(&self, kind: &Kind, given: &[Option<String>], most: usize) -> Result<Vec<Scope>, Error> {
        let mut scopes = vec![Scope::default()];
        for (index, name) in kind.scope.iter().enumerate() {
            if let Some(Some(id)) = given.get(index) {
                scopes.iter_mut().for_each(|scope| scope.ids.push(id.clone()));
                continue;
            }
            let is_needed = || Error::refused(format!("`{name}` is needed first"));
            // A kind that has a search is too large to walk.
            let parent = self.kinds().scope_kind(kind, name);
            let parent = parent.filter(|parent| parent.search.is_none() && parent.scope.len() <= index);
            let parent = parent.ok_or_else(is_needed)?;
            for outer in std::mem::take(&mut scopes) {
                let first = scopes.len();
                for listing in &parent.listings {
                    let walked = self.all(&parent, listing, &outer.ids[..parent.scope.len()]).await?;
                    if let Some(shortfall) = &walked.shortfall {
                        return Err(Error::new(ErrorKind::InPart, shortfall));
                    }
                    for candidate in walked.candidates.iter().filter(|candidate| !candidate.is_deleted) {
                        if scopes[first..].iter().all(|known: &Scope| known.ids[index] != candidate.id) {
                            let mut scope = outer.clone();
                            scope.ids.push(candidate.id.clone());
                            scope.names.push((parent.name.clone(), candidate.name.clone()));
                            scopes.push(scope);
                        }
                    }
                }
                if scopes.len() > most {
                    return Err(Error::refused(format!(
                        "it could be in any of more than {most} of kind {}; give the id",
                        parent.name
                    )));
                }
            }
        }
        Ok(scopes)
    }
}

impl Reader {
    /// The first of these kinds that has an object with this id.
    pub async fn kind_of_id<'a>(&self, targets: &'a [Target], id: &str) -> Result<Option<&'a Target>, Error> {
        let read = async {
            let mut forbidden = None;
            for Target { kind, .. } in targets {
                match self.get(kind, &[], Some(id)).await {
                    Ok(object) => match object.and_then(|object| Candidate::of(kind, &[], object.view())) {
                        Some(found) => return Ok(found),
                        None => continue,
                    },
                    Err(error) if is_forbidden(&error) => forbidden = Some(error),
                    Err(error) => return Err(error),
                }
            }
            let reason = forbidden.map_or_else(|| "nothing has this id".to_owned(), |error| error.to_string());
            Err(Error::refused(reason))
        };
        match self.cache.answer(format!("kind of {id}"), Box::pin(read)).await {
            Ok(found) => Ok(targets.iter().find(|target| target.kind.name == found.kind)),
            Err(error) if error.kind() == ErrorKind::Refused => {
                self.client.context().warn(format!("the type of {id} is left to its default: {error}"));
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}
