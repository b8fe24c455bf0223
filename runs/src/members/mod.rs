//! Lists of members, such as a queue's agents: what they hold, and what a write does to them.

mod calls;

use std::collections::BTreeMap;

use cordboard_executor::internal::Caller;
use cordboard_executor::{Error, ErrorKind, Observer, Progress};
use cordboard_registry::{Effect, Json, JsonRef, MemberChange, Members, PREVIEW_ID, Params, placeholders};
use serde::{Deserialize, Serialize};

pub use self::calls::{call, steps_to};
use super::Change;
use super::names::Names;
use super::object::{pick, same};

const PAGE_SIZE: &str = "100";

/// By field. A value that is not known is left out.
pub type Values = BTreeMap<String, Json>;
pub type Key = BTreeMap<String, String>;
pub type List = BTreeMap<Key, Values>;

/// One member's change. `None` is not being a member.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Delta {
    pub key: Key,
    pub before: Option<Values>,
    pub after: Option<Values>,
}

/// Tells this list from every other.
pub fn address(members: &Members, params: &Params) -> String {
    let route = members.list.split('?').next().unwrap_or_default();
    format!("{route} {:?}", placeholders(route).map(|name| params.get(name).map(Json::text)).collect::<Vec<_>>())
}

/// Each field, with the value that a new member starts with.
fn value_fields(members: &Members) -> impl Iterator<Item = (&str, Option<Json>)> {
    members.values.iter().map(|text| {
        text.split_once('=').map_or((text.as_str(), None), |(field, start)| (field, Json::parse(start).ok()))
    })
}

pub async fn read(client: &dyn Caller, members: &Members, params: &Params) -> Result<List, Error> {
    if address(members, params).contains(PREVIEW_ID) {
        return Ok(List::new());
    }
    let mut listing = call(client, &format!("GET {}", members.list), |name| params.get(name).cloned())?;
    let descriptor = client.registry().get(&listing.name)?;
    let items = match &descriptor.paging {
        Some(paging) => {
            let size: Vec<_> = paging.size.iter().map(|size| (size.clone(), PAGE_SIZE.to_owned())).collect();
            listing.params = descriptor.assign(listing.params, &size)?;
            let (cut_short, was_cut_short) = std::sync::mpsc::channel();
            let observer = Observer::new(move |progress| {
                if progress == Progress::CutShort {
                    let _ = cut_short.send(());
                }
            });
            let items = client.pages(&listing.name, listing.params, Some(observer)).all().await?;
            if was_cut_short.try_recv().is_ok() {
                return Err(Error::new(ErrorKind::Decode, format!("{} did not give its whole list", descriptor.name)));
            }
            items
        }
        None => {
            let reply = client.send(&listing.name, listing.params).await?.json()?;
            let list = members.items.as_ref().map_or(Some(reply.view()), |items| reply.view().at(items));
            list.and_then(JsonRef::items).unwrap_or_default().into_iter().map(JsonRef::to_owned).collect()
        }
    };
    let is_own = |item: &&Json| {
        members
            .own
            .as_ref()
            .is_none_or(|field| item.view().at(field).is_none_or(|own| same(Some(own), params.at(field))))
    };
    let entry = |item: &Json| entry(members, |field| item.view().at(field).map(JsonRef::to_owned));
    Ok(items.iter().filter(is_own).filter_map(entry).collect())
}

fn entry(members: &Members, value: impl Fn(&str) -> Option<Json>) -> Option<(Key, Values)> {
    let key = members.key.iter().map(|field| Some((field.clone(), value(field)?.view().as_scalar()?.into_owned())));
    let values = value_fields(members).filter_map(|(field, _)| Some((field.to_owned(), value(field)?)));
    Some((key.collect::<Option<_>>()?, values.collect()))
}

/// The members that a write's params name.
fn named(members: &Members, params: &Params) -> Vec<(Key, Values)> {
    let whole = Json::object(params.iter().map(|(key, value)| (key, value.clone())));
    let sources: Vec<(&str, &str)> = members.named.iter().filter_map(|text| text.split_once('=')).collect();
    let first = sources.first().map_or("", |(_, source)| source);
    let items: Vec<Json> = match (first.split_once("[]"), whole.view().at(first)) {
        (Some((list, _)), _) => {
            pick(whole.view(), &format!("{list}[]")).and_then(|list| list.decode().ok()).unwrap_or_default()
        }
        // Some lists of ids travel as one text with commas.
        (None, Some(value)) => ids(value),
        (None, None) => Vec::new(),
    };
    let of_item = |item: &Json| {
        entry(members, |field| match sources.iter().find(|(name, _)| *name == field)?.1 {
            source if let Some((_, rest)) = source.split_once("[]") => pick(item.view(), rest.trim_start_matches('.')),
            source if source == first => Some(item.clone()),
            source => pick(whole.view(), source),
        })
    };
    items.iter().filter_map(of_item).collect()
}

fn ids(value: JsonRef<'_>) -> Vec<Json> {
    let texts = value.items().unwrap_or_else(|| vec![value]).into_iter().filter_map(JsonRef::as_scalar);
    texts.flat_map(|text| text.split(',').map(|id| id.trim().into()).collect::<Vec<_>>()).collect()
}

/// What a write will do to a list.
pub fn deltas(members: &Members, effect: Effect, params: &Params, list: &List) -> Vec<Delta> {
    let change = if effect == Effect::Delete { MemberChange::Remove } else { members.change };
    let mut after: BTreeMap<Key, Option<Values>> = BTreeMap::new();
    if change == MemberChange::Replace {
        after.extend(list.keys().map(|key| (key.clone(), None)));
    }
    for (key, given) in named(members, params) {
        let fresh = || value_fields(members).filter_map(|(field, start)| Some((field.to_owned(), start?))).collect();
        let kept = match (change, list.get(&key)) {
            (MemberChange::Remove, _) | (MemberChange::Set, None) => None,
            (_, old) => Some(old.cloned().unwrap_or_else(fresh).into_iter().chain(given).collect()),
        };
        after.insert(key, kept);
    }
    let deltas = after.into_iter().map(|(key, after)| Delta { before: list.get(&key).cloned(), key, after });
    deltas.filter(|delta| !is_as(delta.before.as_ref(), delta.after.as_ref())).collect()
}

/// Whether a member is as expected, in the values that are known of both.
pub fn is_as(actual: Option<&Values>, expected: Option<&Values>) -> bool {
    let (Some(actual), Some(expected)) = (actual, expected) else { return actual.is_none() == expected.is_none() };
    expected
        .iter()
        .all(|(field, value)| actual.get(field).is_none_or(|actual| same(Some(actual.view()), Some(value.view()))))
}

pub fn set(list: &mut List, key: &Key, values: Option<&Values>) {
    match values {
        Some(values) => list.insert(key.clone(), values.clone()),
        None => list.remove(key),
    };
}

impl Delta {
    pub fn label(&self, members: &Members, names: &Names) -> String {
        let parts: Vec<String> =
            members.key.iter().filter_map(|field| self.key.get(field)).map(|id| names.of(id)).collect();
        format!("{} {}", members.noun, parts.join(" in "))
    }

    /// Values that a member would start with anyway are not worth showing.
    pub fn shown(&self, members: &Members, names: &Names) -> Change {
        let is_edit = self.before.is_some() && self.after.is_some();
        let side = |values: &Values| {
            let telling = value_fields(members).filter_map(|(field, start)| {
                let value = values.get(field).filter(|value| is_edit || Some(*value) != start.as_ref())?;
                Some(format!("{field} {}", value.text().trim_end_matches(".0")))
            });
            let text = telling.collect::<Vec<_>>().join(", ");
            Json::from(if text.is_empty() { "yes" } else { &text })
        };
        Change {
            field: self.label(members, names),
            before: self.before.as_ref().map(side),
            after: self.after.as_ref().map(side),
        }
    }
}
