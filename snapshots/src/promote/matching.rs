//! Finds each wanted object in the org, and what differs.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_registry::{Comparison, Json};

use crate::index::{Entry, Index};
use crate::layout::{Layout, can_promote, first_key};
use crate::object::Object;
use crate::org::{Filter, Org};
use crate::platform::Content;

const TWICE: &str = "the source has more than one of this name";

/// One object that the org does not have as it is wanted.
pub struct Work {
    pub layout: Arc<Layout>,
    pub wanted: Object,
    /// The org's, with its fields.
    pub existing: Option<(Entry, Json)>,
    /// The fields to write.
    pub fields: Vec<String>,
    /// Why it cannot be written at all.
    pub refusal: Option<String>,
}

#[derive(Default)]
pub struct Matched {
    pub works: Vec<Work>,
    pub unchanged: u64,
    /// The kind and name, as the org has it, of each object that the source has too.
    pub kept: HashSet<(String, String)>,
}

impl Work {
    /// Whether its object is deleted, and comes back.
    pub fn restores(&self) -> bool {
        self.existing.as_ref().is_some_and(|(_, fields)| self.layout.kind.is_deleted(fields.view()))
    }

    /// The fields to write, as an object.
    pub fn to_write(&self) -> Json {
        let members = self.wanted.fields.view().members().unwrap_or_default().into_iter();
        Json::object(
            members.filter(|(key, _)| self.fields.iter().any(|own| own == key)).map(|(key, own)| (key, own.to_owned())),
        )
    }
}

impl Matched {
    /// `objects` are sorted by kind and name.
    pub async fn add(&mut self, org: &mut Org, objects: Vec<Object>) -> Result<(), Error> {
        let by_kind = objects.chunk_by(|left, right| left.kind == right.kind);
        let kinds = Vec::from_iter(by_kind.map(|objects| (objects[0].kind.clone(), Filter::like(objects))));
        org.list_all(&kinds).await?;
        let mut objects = objects.into_iter().peekable();
        for (kind, filter) in kinds {
            let wanted = Vec::from_iter(std::iter::from_fn(|| objects.next_if(|object| object.kind == kind)));
            let mut held: HashMap<String, Vec<(Entry, Object)>> = HashMap::new();
            let mut take = |entry, object: Object| {
                held.entry(object.name.to_lowercase()).or_insert_with(|| Vec::with_capacity(1)).push((entry, object))
            };
            if org.read(&kind, &filter, &mut take).await? {
                self.add_kind(org, org.layouts.of(&kind)?, wanted, &held);
            }
        }
        Ok(())
    }

    fn add_kind(
        &mut self,
        org: &Org,
        layout: Arc<Layout>,
        wanted: Vec<Object>,
        held: &HashMap<String, Vec<(Entry, Object)>>,
    ) {
        let (kind, mut counts) = (&layout.kind, HashMap::<String, usize>::new());
        wanted.iter().for_each(|object| *counts.entry(object.name.clone()).or_default() += 1);
        for wanted in wanted {
            let alike = held.get(&wanted.name.to_lowercase()).map_or(&[][..], Vec::as_slice);
            let mut found = Vec::from_iter(alike.iter().filter(|(_, own)| own.name == wanted.name));
            if found.is_empty() && !kind.has_chosen_ids() {
                found.extend(alike.iter().filter(|(_, own)| !counts.contains_key(&own.name)));
            }
            let refusal = (counts[&wanted.name] > 1).then(|| TWICE.into());
            self.add_one(org, &layout, wanted, &found, refusal);
        }
    }

    /// `found` has the org's objects that `wanted` may mean, which need not have its name.
    pub fn add_one(
        &mut self,
        org: &Org,
        layout: &Arc<Layout>,
        wanted: Object,
        found: &[&(Entry, Object)],
        refusal: Option<String>,
    ) {
        // Namesakes that the org has as they are need no write.
        let (kind, is_refused) = (&layout.kind, refusal.as_ref().is_some_and(|cause| cause != TWICE));
        self.kept.extend(found.iter().map(|(_, own)| (own.kind.clone(), own.name.clone())));
        let changed = |actual: &Object| match actual.fields.text() == wanted.fields.text() {
            true => Vec::new(),
            false => layout.differences(&actual.fields, &layout.as_promoted(actual, &wanted)),
        };
        let renamed = |actual: &Object| {
            let fields = layout.naming.iter().map(first_key).filter(|field| *field != "name");
            let text = |object: &Object, field| object.fields.view().member(field).map(|own| own.text().to_lowercase());
            let is_other = actual.name.to_lowercase() != wanted.name.to_lowercase();
            Vec::from_iter(
                fields
                    .filter(|field| is_other && text(actual, field) != text(&wanted, field))
                    .map(|field| (field.to_owned(), Vec::new())),
            )
        };
        let changes = Vec::from_iter(found.iter().map(|(_, actual)| [changed(actual), renamed(actual)].concat()));
        if !wanted.is_incomplete && !is_refused && changes.iter().any(Vec::is_empty) {
            self.unchanged += 1;
            return;
        }
        let is_built_in = |index: &Index| {
            index.find(&wanted.name, None).iter().any(|own| own.built_in == Some(false) && own.name == wanted.name)
        };
        let refusal = match found {
            _ if !can_promote(&org.layouts.registry, kind) => Some(format!("Cordboard cannot write a {}", kind.name)),
            _ if wanted.is_incomplete => Some("not all of it could be read in the source".into()),
            _ if refusal.is_some() => refusal,
            [_, _, ..] => Some("this org has more than one of this name".into()),
            [(_, actual)] if actual.is_incomplete => Some("not all of it could be read in this org".into()),
            [] if org.index(&kind.name).is_some_and(is_built_in) => {
                Some("it is built in, and cannot be changed".into())
            }
            [] if kind.create.is_none()
                && !kind.is_singleton()
                && wanted.fields.view().at(Content::Script.field()).is_none() =>
            {
                Some("this org lacks it, and no operation creates one".into())
            }
            _ => None,
        };
        let fields = match changes.into_iter().next() {
            Some(changes) => changes.into_iter().map(|(field, _)| field).collect(),
            None => {
                let given = wanted.fields.view().members().unwrap_or_default().into_iter();
                let is_needed = |key: &str| layout.field(key).is_none() || layout.is_required(key);
                given
                    .filter(|(key, own)| is_needed(key) || !Comparison::is_blank(Some(*own)))
                    .map(|(key, _)| key.into_owned())
                    .collect()
            }
        };
        let existing = found.first().map(|(entry, actual)| (entry.clone(), actual.fields.clone()));
        self.works.push(Work { layout: layout.clone(), wanted, existing, fields, refusal });
    }
}
