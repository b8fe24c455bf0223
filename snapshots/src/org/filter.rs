//! Which of a kind's objects and fields are worth their calls.

use std::collections::BTreeSet;

use crate::layout::{Field, Place};
use crate::object::Object;
use crate::options::Options;
use crate::platform::Content;

/// Up to this many users are searched for, and not found by walking the list.
const MOST_SEARCHED: usize = 20;

#[derive(Clone, Default)]
pub struct Filter {
    patterns: Options,
    /// How the names of the objects in the chosen parents start.
    parents: Vec<String>,
    /// Only these names, in lower case.
    pub names: Option<BTreeSet<String>>,
    /// Of the fields with routes of their own, only these.
    pub fields: Option<BTreeSet<String>>,
}

impl Filter {
    pub fn of(options: &Options) -> Self {
        Self { patterns: options.clone(), ..Self::default() }
    }

    pub fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self { names: Some(names.into_iter().map(str::to_lowercase).collect()), ..Self::default() }
    }

    /// What it takes to compare with these objects.
    pub fn like(objects: &[Object]) -> Self {
        let mut fields = BTreeSet::new();
        for object in objects {
            fields.extend(object.fields.view().members().into_iter().flatten().map(|(key, _)| key.into_owned()));
        }
        // Whether a script is published is read with its definition.
        if objects.iter().any(|object| Content::of(&object.kind) == Some(Content::Script)) {
            fields.insert(Content::Script.field().into());
        }
        Self { fields: Some(fields), ..Self::named(objects.iter().map(|object| object.name.as_str())) }
    }

    /// The same fields, of every object, or where there are parents of every object in those.
    pub fn all_under(mut self, parents: &BTreeSet<String>) -> Self {
        (self.names, self.parents) = (None, parents.iter().map(|name| format!("{}/", name.to_lowercase())).collect());
        self
    }

    fn is_in_a_parent(&self, name: &str) -> bool {
        self.parents.is_empty() || self.parents.iter().any(|parent| name.to_lowercase().starts_with(parent))
    }

    pub fn has(&self, name: &str) -> bool {
        self.patterns.has_name(name)
            && self.is_in_a_parent(name)
            && self.names.as_ref().is_none_or(|names| names.contains(&name.to_lowercase()))
    }

    pub fn may_have_under(&self, parent: &str) -> bool {
        let start = format!("{}/", parent.to_lowercase());
        let has_one =
            |names: &BTreeSet<String>| names.range(start.clone()..).next().is_some_and(|name| name.starts_with(&start));
        (self.parents.is_empty() || self.parents.iter().any(|own| own.starts_with(&start)))
            && self.patterns.may_have_name_under(parent)
            && self.names.as_ref().is_none_or(has_one)
    }

    /// The names, if they are few and none is a pattern.
    pub fn few_names(&self) -> Option<Vec<&String>> {
        let patterns = &self.patterns.names;
        let whole = (!patterns.is_empty() && !patterns.iter().any(|name| name.contains('*')))
            .then(|| patterns.iter().collect());
        self.names
            .as_ref()
            .map(|names| names.iter().collect())
            .or(whole)
            .filter(|names: &Vec<_>| names.len() <= MOST_SEARCHED)
    }

    pub fn reads(&self, field: &Field) -> bool {
        let is_usual =
            self.patterns.with_user_settings || !matches!(field.place, Place::Part { is_personal: true, .. });
        self.fields.as_ref().map_or(is_usual, |fields| fields.contains(&field.name))
    }
}
