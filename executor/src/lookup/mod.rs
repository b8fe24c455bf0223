//! Finds ids by name or email, in the list that a parameter's `lookup` metadata names.

mod cache;
mod lists;

use cordboard_registry::{Json, JsonRef, Lookup, Params, placeholders};

pub use self::cache::LookupCache;
use self::lists::Narrowing;
use crate::platform_error::one_line;
use crate::{CallContext, Client, Error, Items};

const MOST_CHOICES: usize = 25;
const MOST_LISTED: usize = 10;
/// A picker reads no more of a list that it cannot narrow.
const MOST_READ_FOR_CHOICES: u64 = 500;

/// An object that an id could stand for.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Candidate {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its email, if it is a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Key<'a> {
    Name(&'a str),
    Email(&'a str),
}

pub(crate) struct Finder<'a> {
    pub client: &'a Client,
    pub lookup: &'a Lookup,
    /// The call's own params, which fill a nested list's placeholders.
    pub params: &'a Params,
    pub context: &'a CallContext,
}

impl Client {
    /// Up to 25 objects whose name or email contains `text`, as a picker shows them, for a parameter or a place
    /// in the body such as `body.division.id`.
    pub async fn choices(
        &self,
        operation: &str,
        param: &str,
        text: &str,
        params: &Params,
    ) -> Result<Vec<Candidate>, Error> {
        let descriptor = self.registry().get(operation)?;
        let lookup = descriptor.lookup_at(param);
        let lookup =
            lookup.ok_or_else(|| Error::refused(format!("`{param}` of {operation} has no list to choose from")))?;
        Finder { client: self, lookup, params, context: &self.context }.containing(text.trim()).await
    }
}

impl<'a> Key<'a> {
    pub fn of(value: &'a str) -> Option<Self> {
        value
            .strip_prefix("name:")
            .map(Self::Name)
            .or_else(|| value.strip_prefix("email:").map(str::trim).map(Self::Email))
    }

    fn text(self) -> &'a str {
        let (Self::Name(text) | Self::Email(text)) = self;
        text
    }

    fn matches_loosely(self, candidate: &Candidate) -> bool {
        let own = if let Self::Name(_) = self { Some(&candidate.name) } else { candidate.email.as_ref() };
        own.is_some_and(|own| own.to_lowercase() == self.text().to_lowercase())
    }
}

impl Finder<'_> {
    pub async fn id_of(&self, key: Key<'_>) -> Result<String, Error> {
        let Some(cache) = &self.context.lookups else { return self.find(key).await };
        let parents: Vec<_> =
            placeholders(&self.lookup.route).map(|name| self.params.get(name).map(Json::text)).collect();
        cache.answer(format!("{} {parents:?} {key:?}", self.lookup.route), self.find(key)).await
    }

    /// Names match whole: exactly first, and then ignoring case. Anything but one match is an error.
    async fn find(&self, key: Key<'_>) -> Result<String, Error> {
        if key.text().trim().is_empty() {
            return Err(Error::refused("there is nothing to look up after the colon"));
        }
        let mut found =
            keep(self.items(Narrowing::To(key), None)?, usize::MAX, |found| key.matches_loosely(found)).await?;
        if found.is_empty() && !self.lookup.search && self.lookup.filter.is_some() {
            // Some lists' filters mind case.
            found = keep(self.items(Narrowing::None, None)?, usize::MAX, |found| key.matches_loosely(found)).await?;
        }
        if let Key::Name(name) = key
            && found.iter().any(|candidate| candidate.name == name)
        {
            found.retain(|candidate| candidate.name == name);
        }
        match found.as_slice() {
            [only] => Ok(only.id.clone()),
            [] => Err(Error::refused(match self.containing(key.text()).await.unwrap_or_default().as_slice() {
                [] => "nothing matches; check the spelling, or give the id".to_owned(),
                near => format!("nothing matches it whole; the nearest are {}", listed(near)),
            })),
            several => Err(Error::refused(format!("{} match, so give one's id: {}", several.len(), listed(several)))),
        }
    }

    async fn containing(&self, text: &str) -> Result<Vec<Candidate>, Error> {
        let wanted = text.to_lowercase();
        let contains = |candidate: &Candidate| {
            [Some(&candidate.name), candidate.email.as_ref()]
                .into_iter()
                .flatten()
                .any(|own| own.to_lowercase().contains(&wanted))
        };
        let read = |narrowing| self.items(narrowing, Some(MOST_READ_FOR_CHOICES));
        let narrowing = if text.is_empty() { Narrowing::None } else { Narrowing::Containing(text) };
        let found = keep(read(narrowing)?, MOST_CHOICES, contains).await?;
        // Not every list's filter takes wildcards.
        let may_have_missed =
            found.is_empty() && !self.lookup.search && self.lookup.filter.is_some() && !text.is_empty();
        if may_have_missed { keep(read(Narrowing::None)?, MOST_CHOICES, contains).await } else { Ok(found) }
    }
}

async fn keep(mut items: Items, most: usize, is_wanted: impl Fn(&Candidate) -> bool) -> Result<Vec<Candidate>, Error> {
    let mut kept: Vec<Candidate> = Vec::new();
    while kept.len() < most
        && let Some(item) = items.try_next().await?
    {
        let is_new = |candidate: &Candidate| is_wanted(candidate) && kept.iter().all(|known| known.id != candidate.id);
        kept.extend(candidate(&item).filter(is_new));
    }
    Ok(kept)
}

fn candidate(item: &Json) -> Option<Candidate> {
    let field = |name: &str| item.view().at(name).and_then(JsonRef::as_str).map(String::from);
    Some(Candidate { id: field("id")?, name: field("name").unwrap_or_default(), email: field("email") })
}

fn listed(candidates: &[Candidate]) -> String {
    let describe = |Candidate { id, name, email }: &Candidate| {
        let email = email.as_ref().map(|email| format!(" <{email}>")).unwrap_or_default();
        one_line(&format!("{name}{email} ({id})"), 300)
    };
    let more = if candidates.len() > MOST_LISTED { ", and more" } else { "" };
    candidates.iter().take(MOST_LISTED).map(describe).collect::<Vec<_>>().join(", ") + more
}
