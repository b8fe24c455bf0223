//! Objects apart from where they came from: an org, files, or a caller's own rows.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_registry::{FieldPath, Json, JsonRef, Step};
use serde::Serialize;
use tempfile::TempDir;

use crate::layout::{Layout, first_key};
use crate::references::name_in;

/// One object, with the fields that its file has, and references by name.
#[derive(Clone, Debug)]
pub struct Object {
    /// Its kind.
    pub kind: String,
    /// Its parents' names and its natural key, joined by `/`. Where an org has only one, it is the kind's name.
    pub name: String,
    /// Its fields. Long texts are among them, and audio is there as its hash.
    pub fields: Json,
    /// Where a person would look for it, such as a file and a line.
    pub origin: Option<String>,
    /// Whether it has all of its fields, and not only those that someone cares about.
    pub(crate) is_whole: bool,
    /// Whether some of it could not be read.
    pub(crate) is_incomplete: bool,
    pub(crate) audio: Option<PathBuf>,
}

/// A kind that could not be read, or not all of it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Unread {
    /// The kind.
    pub kind: String,
    /// Why.
    pub cause: String,
}

/// How much of a kind a side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Every object that was asked for, so that one which it lacks does not exist there.
    All,
    /// Those of one file, which says nothing of others unless it is told to prune.
    Typed,
    /// Those of a snapshot that was narrowed by name.
    Some,
}

/// The objects of one side.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// By kind, and then by name.
    pub objects: Vec<Object>,
    /// The kinds that could not be read, or not all of them.
    pub unread: Vec<Unread>,
    /// The kinds that it knows of.
    pub(crate) kinds: BTreeMap<String, Extent>,
    /// Whether a person made all of it, so that it lacks a kind only by having no such objects.
    pub(crate) is_typed: bool,
    /// Holds the audio of a live org for as long as the objects are in use.
    pub(crate) downloads: Option<Arc<TempDir>>,
}

impl Object {
    /// An object that has only these fields. Its name is worked out when it is read as a [`Side`](crate::Side).
    pub fn new(kind: &str, fields: Json, origin: Option<String>) -> Self {
        let (kind, name) = (kind.to_owned(), String::new());
        Self { kind, name, fields, origin, is_whole: false, is_incomplete: false, audio: None }
    }

    /// Such as `queue Support`.
    pub(crate) fn label(&self) -> String {
        label(&self.kind, &self.name)
    }
}

pub fn label(kind: &str, name: &str) -> String {
    if kind == name { kind.to_owned() } else { format!("{kind} {name}") }
}

impl Unread {
    pub(crate) fn new(kind: &str, cause: impl ToString) -> Self {
        Self { kind: kind.to_owned(), cause: cause.to_string() }
    }
}

impl Snapshot {
    /// The objects of one kind.
    pub fn of_kind(&self, kind: &str) -> &[Object] {
        let rest = &self.objects[self.objects.partition_point(|object| *object.kind < *kind)..];
        &rest[..rest.partition_point(|object| object.kind == kind)]
    }

    pub(crate) fn sort(&mut self) {
        fn order(object: &Object) -> (&str, &str, &str) {
            (&object.kind, &object.name, object.fields.text())
        }
        self.objects.sort_by(|left, right| order(left).cmp(&order(right)));
    }
}

impl Layout {
    /// One part of a name, in an object whose references are names.
    fn name_part(&self, path: &FieldPath, object: JsonRef<'_>) -> Option<String> {
        if self.field(first_key(path)).is_none_or(|field| field.links.values.is_none()) {
            return path.find(object).first()?.as_scalar().map(String::from).filter(|text| !text.is_empty());
        }
        let value = object.member(first_key(path))?;
        let texts = value.items().unwrap_or_else(|| vec![value]).into_iter().filter_map(JsonRef::as_str);
        texts.map(|text| name_in(&text).unwrap_or(&text).to_owned()).min()
    }

    /// The parts of an object's name, or the field that it lacks.
    pub fn name_parts(&self, object: JsonRef<'_>) -> Result<Vec<String>, Error> {
        if self.kind.is_singleton() {
            return Ok(vec![self.kind.name.clone()]);
        }
        let part = |path: &FieldPath| {
            let field = FieldPath::from_iter(path.steps().iter().take_while(|step| **step != Step::Each).cloned());
            let lacks = || Error::refused(format!("{field}: it is missing, and a {} is known by it", self.kind.name));
            self.name_part(path, object).ok_or_else(lacks)
        };
        // A nested parent is referred to by its whole name, which has those of the outer ones.
        self.naming[self.depth().saturating_sub(1)..].iter().map(part).collect()
    }

    /// The same, where a part that the platform left out is empty, so that the object is still kept.
    pub fn lenient_name_parts(&self, object: JsonRef<'_>) -> Vec<String> {
        self.name_parts(object).unwrap_or_else(|_| {
            let paths = self.naming[self.depth().saturating_sub(1)..].iter();
            paths.map(|path| self.name_part(path, object).unwrap_or_default()).collect()
        })
    }
}
