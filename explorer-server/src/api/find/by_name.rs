//! Finds objects by part of a name or an email.

use std::sync::Arc;
use std::time::Duration;

use cordboard_executor::{Client, Error};
use cordboard_registry::{JsonRef, Kind, Params, placeholders};
use futures_util::future::join_all;

use super::found::Finder;
use crate::api::objects::{name_of, plural};
use crate::name_cache::{Named, Names};

const KEPT: Duration = Duration::from_secs(120);
/// After a miss the commonest kinds are read again sooner, since a colleague may just have made the object.
const KEPT_AFTER_MISS: Duration = Duration::from_secs(15);
/// A longer list is asked for each name, and not held.
const MOST_HELD: usize = 500;
const MOST_LISTED: usize = 8;
/// More words than this are a question, which is not worth a call for each of the rarer kinds.
const MOST_WORDS_IN_A_RARE_NAME: usize = 4;

/// How well the text matches, lower being better; the kind's name; and the object.
type Match = (u8, String, Named);

fn closeness(named: &Named, wanted: &str) -> Option<u8> {
    let (name, email) = (named.name.to_lowercase(), named.detail.as_deref().unwrap_or_default().to_lowercase());
    let starts_a_word = |text: &str, start: &str| {
        // Scripts without spaces have no starts of words to go by.
        text.match_indices(start).any(|(at, _)| !text[..at].ends_with(|letter: char| letter.is_ascii_alphanumeric()))
    };
    let email = if email.contains('@') { &email } else { "" };
    let is_in_either = |word| starts_a_word(&name, word) || starts_a_word(email, word);
    match () {
        () if name == wanted || email == wanted => Some(0),
        () if name.starts_with(&format!("{wanted} ")) => Some(1),
        () if name.starts_with(wanted) => Some(2),
        () => wanted.split_whitespace().all(is_in_either).then_some(3),
    }
}

async fn all_names(client: &Client, kind: &Kind) -> Names {
    let (mut objects, mut names) = (client.objects(&kind.name, &[]), Vec::new());
    while let Some(object) = objects.try_next().await? {
        if names.len() == MOST_HELD {
            return Ok(None);
        }
        let id = kind.id_field.get(object.view()).and_then(JsonRef::as_scalar);
        let detail = object.view().at("type").filter(|_| kind.key.len() > 1).and_then(JsonRef::as_str);
        let (detail, name) = (detail.map(|text| text.to_lowercase()), name_of(kind, object.view()));
        names.extend(id.zip(name).map(|(id, name)| Named { id: id.into_owned(), name, detail }));
    }
    Ok(Some(names.into()))
}

impl Finder<'_> {
    pub async fn by_name(&mut self, text: &str) {
        let ([mut first, next], cache) = (self.usual_kinds(), &self.org.names);
        let mut matches = Vec::new();
        if text.contains('@') {
            first.retain(|kind| kind.has_emails());
            matches = self.matches(&first, text, KEPT).await;
        } else if let Some((kind, rest)) = self.kind_in(text) {
            matches = self.matches(&[kind], &rest, KEPT_AFTER_MISS).await;
        }
        if matches.is_empty() && !text.contains('@') {
            let (held, mut unread): (Vec<_>, Vec<_>) = next.into_iter().partition(|kind| cache.has(&kind.name, KEPT));
            matches = self.matches(&[first.as_slice(), &held].concat(), text, KEPT).await;
            let noun = text.to_lowercase().replace(' ', "-");
            let is_a_kind = self.kinds.iter().any(|kind| noun == kind.name || noun == plural(&kind.name));
            if matches.is_empty() && !is_a_kind && text.split_whitespace().count() <= MOST_WORDS_IN_A_RARE_NAME {
                unread.extend(first.into_iter().filter(|kind| kind.search.is_none()));
                matches = self.matches(&unread, text, KEPT_AFTER_MISS).await;
            }
        }
        matches.sort_by_key(|(closeness, ..)| *closeness);
        matches.into_iter().take(MOST_LISTED).for_each(|(_, kind, named)| self.add(&kind, named));
    }

    /// The kind that the text starts or ends with, as in "site Lisbon" or "Sales queue", and the rest of the text.
    fn kind_in(&self, text: &str) -> Option<(Arc<Kind>, String)> {
        let text = text.to_lowercase();
        let found = self.kinds.iter().filter(|kind| kind.has_names()).filter_map(|kind| {
            let noun = kind.name.replace('-', " ");
            let rest = text.strip_prefix(&format!("{noun} ")).or_else(|| text.strip_suffix(&format!(" {noun}")))?;
            Some((kind.clone(), rest.trim().to_owned()))
        });
        found.min_by_key(|(_, rest)| rest.len())
    }

    async fn matches(&mut self, kinds: &[Arc<Kind>], text: &str, most_age: Duration) -> Vec<Match> {
        let (wanted, mut matches) = (text.to_lowercase(), Vec::new());
        let read = join_all(kinds.iter().map(|kind| self.candidates(kind, text, most_age))).await;
        for (kind, candidates) in kinds.iter().zip(read) {
            let rated = |named: &Named| Some((closeness(named, &wanted)?, kind.name.clone(), named.clone()));
            match candidates {
                Ok(candidates) => matches.extend(candidates.iter().filter_map(rated)),
                Err(error) => self.note(&plural(&kind.name), &error),
            }
        }
        matches
    }

    async fn candidates(&self, kind: &Kind, text: &str, most_age: Duration) -> Result<Arc<[Named]>, Error> {
        let client = &self.org.client;
        if kind.search.is_none()
            && let Some(all) = self.org.names.get(&kind.name, most_age, all_names(client, kind)).await?
        {
            return Ok(all);
        }
        let Some(get) = &kind.get else { return Ok(Arc::default()) };
        let id = placeholders(&get.path).last().unwrap_or_default();
        let found = client.choices(&get.name, id, text, &Params::new()).await?;
        Ok(found
            .into_iter()
            .map(|own| Named { id: own.id, name: own.name, detail: own.email.or(own.detail) })
            .collect())
    }
}
