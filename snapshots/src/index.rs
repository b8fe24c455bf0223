//! A kind's objects by id and by name.

use std::collections::HashMap;

use cordboard_registry::{Json, JsonRef, Target};

use crate::layout::Layout;

#[derive(Clone, Default)]
pub struct Entry {
    pub id: String,
    /// Its parents' ids.
    pub scope: Vec<String>,
    pub name: String,
    /// Where the last part of its name starts.
    last_part: usize,
    /// What settles equal names, as a flow's type does.
    pub sort: Option<String>,
    /// If it is built in, whether it can be edited.
    pub built_in: Option<bool>,
    /// What its list gave of it, with ids for references.
    pub listed: Json,
    pub is_listed_whole: bool,
    /// What tells which content it has: a published version, or a link.
    pub content: Option<String>,
    /// If it is yet to be created, which of a promotion's changes does that.
    pub planned: Option<usize>,
}

#[derive(Default)]
pub struct Index {
    pub entries: Vec<Entry>,
    /// Whether it has every object of the kind.
    pub is_whole: bool,
    /// Whether [`Entry::listed`] has been taken, to save memory.
    pub is_spent: bool,
    by_id: HashMap<String, usize>,
    /// In lower case, by both the whole name and its last part.
    by_name: HashMap<String, Vec<usize>>,
}

impl Entry {
    /// `object` has names for references.
    pub fn named(layout: &Layout, object: JsonRef<'_>) -> Self {
        let parts = layout.lenient_name_parts(object);
        let name = parts.join("/");
        let last_part = name.len() - parts.last().map_or(0, String::len);
        let sort = object.at("type").and_then(JsonRef::as_str).map(String::from);
        Self { name, last_part, sort, ..Self::default() }
    }

    /// One that is known only by this name.
    pub fn called(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn short_name(&self) -> &str {
        &self.name[self.last_part..]
    }

    /// The ids in its path.
    pub fn ids(&self, layout: &Layout) -> Vec<String> {
        let own = (!layout.kind.is_singleton()).then(|| self.id.clone());
        self.scope.iter().take(layout.depth()).cloned().chain(own).collect()
    }

    fn is_accepted_by(&self, target: Option<&Target>) -> bool {
        let accepts = target.and_then(|target| target.accepts).zip(self.sort.as_ref());
        accepts.is_none_or(|((_, values), sort)| values.iter().any(|value| value.eq_ignore_ascii_case(sort)))
    }
}

impl Index {
    /// An object that is there already, from another list, is passed over.
    pub fn add(&mut self, layout: &Layout, entry: Entry) {
        let at = self.entries.len();
        // An id that users choose is unique only within its parent.
        let id = if layout.kind.has_chosen_ids() { entry.ids(layout).join("/") } else { entry.id.clone() };
        if !entry.id.is_empty() && *self.by_id.entry(id).or_insert(at) != at {
            return;
        }
        let short = (entry.last_part > 0).then(|| entry.short_name());
        for name in short.into_iter().chain([entry.name.as_str()]) {
            self.by_name.entry(name.to_lowercase()).or_insert_with(|| Vec::with_capacity(1)).push(at);
        }
        self.entries.push(entry);
    }

    /// Lets a new name find an object too, unless it finds another.
    pub fn rename(&mut self, id: &str, name: &str) {
        if let Some(at) = self.by_id.get(id) {
            self.by_name.entry(name.to_lowercase()).or_insert_with(|| vec![*at]);
        }
    }

    pub fn set_planned(&mut self, id: &str, place: usize) {
        self.by_id.get(id).into_iter().for_each(|at| self.entries[*at].planned = Some(place));
    }

    pub fn with_id(&self, id: &str) -> Option<&Entry> {
        self.by_id.get(id).map(|at| &self.entries[*at])
    }

    /// The objects that a name may mean: by the whole name, or else its last part; exactly, or else in any case.
    pub fn find(&self, name: &str, target: Option<&Target>) -> Vec<&Entry> {
        let lower = name.to_lowercase();
        let alike = || self.by_name.get(&lower).into_iter().flatten().map(|at| &self.entries[*at]);
        let tests: [&dyn Fn(&Entry) -> bool; 4] = [
            &|entry| entry.name == name,
            &|entry| entry.name.to_lowercase() == lower,
            &|entry| entry.short_name() == name && entry.is_accepted_by(target),
            &|entry| entry.is_accepted_by(target),
        ];
        let mut found = tests.iter().map(|test| Vec::from_iter(alike().filter(|entry| test(entry))));
        found.find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The shortest name by which a reference finds this object. One within a parent always has its parent's too.
    pub fn name_for<'a>(&self, entry: &'a Entry, target: &Target) -> &'a str {
        let is_enough =
            || matches!(self.find(entry.short_name(), Some(target)).as_slice(), [only] if only.id == entry.id);
        if entry.last_part > 0 && !target.kind.route.contains('{') && is_enough() {
            entry.short_name()
        } else {
            &entry.name
        }
    }
}
