//! What each name in the source means in the org, once the plan's creations count too.

use std::collections::{BTreeMap, BTreeSet};

use cordboard_executor::Error;
use cordboard_registry::{JsonRef, is_guid};
use serde::Serialize;

use super::matching::Work;
use crate::index::Entry;
use crate::layout::first_key;
use crate::org::{Filter, Org};
use crate::platform::{Content, POOLS, is_named_in_flows};
use crate::references::Found;
use crate::uses::{plain_names, texts_in_flow};

/// An object that the source refers to, and that neither the org nor the promotion has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Missing {
    /// Its kind.
    pub kind: String,
    /// The name by which it is referred to.
    pub name: String,
}

pub enum Meaning<'a> {
    /// It is no name.
    Id,
    /// It is an id that nothing in the org has, such as one whose object was deleted in the source.
    ForeignId,
    Object(&'a Entry),
    Missing(Missing),
    Unknown(String),
}

/// Other ids are the same in every org, as a phone model's is.
fn is_plain_id(found: &Found<'_>) -> bool {
    is_guid(found.text) && found.targets().any(|target| target.kind.is_configuration())
}

pub fn meaning<'a>(org: &'a Org, found: &Found<'_>) -> Meaning<'a> {
    let Some((name, first)) = found.name().zip(found.targets().next()) else {
        let is_absent = |kind: &str| org.index(kind).is_some_and(|index| index.with_id(found.text).is_none());
        let is_foreign = is_plain_id(found) && found.targets().all(|target| is_absent(&target.kind.name));
        return if is_foreign { Meaning::ForeignId } else { Meaning::Id };
    };
    let mut entries = Vec::new();
    for target in found.targets() {
        match org.lists.get(&target.kind.name) {
            Some(Ok(index)) => entries.extend(index.find(name, Some(target))),
            Some(Err(error)) => {
                return Meaning::Unknown(format!("its {} cannot be looked for: {error}", target.kind.name));
            }
            None => {}
        }
    }
    match entries.as_slice() {
        [] => Meaning::Missing(Missing { kind: first.kind.name.clone(), name: name.to_owned() }),
        [only] => Meaning::Object(only),
        several => Meaning::Unknown(format!("{name} could be any of {} objects in this org", several.len())),
    }
}

/// Lists the kinds that these objects refer to.
pub async fn list_referenced(org: &mut Org, works: &[Work]) -> Result<(), Error> {
    let mut names: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut ids = names.clone();
    for work in works {
        // The fields that stay count too, since the members that go are in the org's.
        for object in
            [Some(work.to_write()), work.existing.as_ref().map(|(_, fields)| fields.clone())].into_iter().flatten()
        {
            org.layouts.each_reference(&work.layout, &object, |found| {
                for kind in found.targets().map(|target| target.kind.name.clone()) {
                    match found.name() {
                        Some(name) => drop(names.entry(kind).or_default().insert(name.to_owned())),
                        None if is_plain_id(found) => drop(ids.entry(kind).or_default().insert(found.text.to_owned())),
                        None => {}
                    }
                }
            });
        }
    }
    for (kind, names) in names {
        let is_searched = org.layouts.of(&kind)?.kind.search.is_some();
        let unknown =
            names.iter().filter(|name| org.index(&kind).is_none_or(|index| index.find(name, None).is_empty()));
        let filter = if is_searched { Filter::named(unknown.map(String::as_str)) } else { Filter::default() };
        org.list(&kind, &filter).await?;
    }
    for (kind, ids) in ids {
        org.list_ids(&kind, ids).await?;
    }
    Ok(())
}

/// Lets references find what the promotion creates, renames or restores.
pub fn add_creations(org: &mut Org, works: &[Work]) {
    for (place, work) in works.iter().enumerate().filter(|(_, work)| work.refusal.is_none()) {
        if let (Some((entry, _)), Some(Ok(index))) = (&work.existing, org.lists.get_mut(&work.wanted.kind)) {
            index.rename(&entry.id, &work.wanted.name);
            if work.restores() {
                index.set_planned(&entry.id, place);
            }
        }
    }
    for (place, work) in works.iter().enumerate().filter(|(_, work)| work.existing.is_none()) {
        if let Some(Ok(index)) = org.lists.get_mut(&work.wanted.kind) {
            let mut entry = Entry::named(&work.layout, work.wanted.fields.view());
            entry.planned = Some(place);
            index.add(&work.layout, entry);
        }
    }
}

/// The creations that an object's fields may mean by a plain name or number, each with its field.
pub fn named_plainly(org: &Org, work: &Work) -> Vec<(String, usize)> {
    let (object, mut found) = (work.to_write(), Vec::new());
    let mut look = |field: &str, kind: &str, name: &str| {
        let entries = org.index(kind).map(|index| index.find(name, None)).unwrap_or_default();
        found.extend(entries.iter().filter_map(|entry| Some((field.to_owned(), entry.planned?))));
    };
    for (kind, path) in plain_names(&work.layout) {
        let names = path.find(object.view()).into_iter().filter_map(JsonRef::as_str);
        names.for_each(|name| look(first_key(&path), kind, &name));
    }
    let field = Content::Flow.field();
    for text in work.fields.iter().any(|own| own == field).then(|| texts_in_flow(&work.wanted)).into_iter().flatten() {
        org.lists.keys().filter(|kind| is_named_in_flows(kind)).for_each(|kind| look(field, kind, &text));
    }
    for pool in POOLS
        .iter()
        .filter(|kind| **kind != work.wanted.kind)
        .filter_map(|kind| org.index(kind))
        .flat_map(|index| &index.entries)
    {
        let (Some(place), Some((first, last))) = (pool.planned, pool.name.split_once('/')) else { continue };
        let is_in_pool = |text: &str| text.len() == first.len() && (first..=last).contains(&text);
        let members = object.view().members().unwrap_or_default().into_iter();
        found.extend(
            members
                .filter(|(_, own)| own.text().split('"').any(is_in_pool))
                .map(|(field, _)| (field.into_owned(), place)),
        );
    }
    found.sort();
    found
}
