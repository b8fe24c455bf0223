//! Leaves of an exported row what says which object it is, and what was edited.

use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect, FieldPath, Place, Registry, ShapeKind, Step, WriteProfile};
use http::Method;

use super::mapping::overlap;
use super::problem::Problem;
use super::target::param_of;
use super::value::{State, Value, item_paths};
use crate::original::ORIGINAL_HEADER;

/// How an operation takes an edit.
#[derive(Clone, Copy, PartialEq)]
pub enum Edits {
    /// A run reads the object, and merges the changes into it.
    Merged,
    /// A PATCH that is sent as it is, or whose body is a list of items.
    Patched,
    /// A PUT whose object cannot be read, so that it needs every cell.
    Replaced,
    Task,
}

impl Edits {
    /// `None` if every cell counts: in a read, a creation, a deletion, or a list that is replaced whole.
    pub fn of(registry: &Registry, descriptor: &Descriptor) -> Option<Self> {
        if descriptor.has_logic() {
            return (descriptor.effect != Effect::Read).then_some(Self::Task);
        }
        let is_patch = descriptor.method == Some(Method::PATCH);
        let body = &descriptor.body().filter(|_| is_patch || descriptor.method == Some(Method::PUT))?.shape;
        match (&body.kind, &body.item().kind) {
            (ShapeKind::List(_), ShapeKind::Object(_)) if is_patch => Some(Self::Patched),
            (ShapeKind::Object(_) | ShapeKind::Map(_) | ShapeKind::Any, _) => {
                Some(match WriteProfile::of(registry, Arc::new(descriptor.clone())).view {
                    Some(_) => Self::Merged,
                    None if is_patch => Self::Patched,
                    None => Self::Replaced,
                })
            }
            _ => None,
        }
    }

    /// Whether a place is filled whether or not its cell was edited.
    pub fn always_takes(self, descriptor: &Descriptor, path: &FieldPath) -> bool {
        match (self, path.steps()) {
            (Self::Task, _) => descriptor.param(param_of(path)).is_some_and(|param| param.required),
            (_, [_, Step::Index(_), Step::Key(key)]) if key == "id" => true,
            _ => param_of(path) != "body",
        }
    }

    /// Drops the values that are not to be sent, and says whether any edit is left. They are sorted.
    pub fn keep(self, descriptor: &Descriptor, values: &mut Vec<Value<'_>>) -> Result<bool, Problem> {
        let is_always_taken = |value: &Value<'_>| self.always_takes(descriptor, value.path);
        let names_the_object = |value: &Value<'_>| match descriptor.param(param_of(value.path)).map(|own| own.place) {
            Some(Place::Path | Place::Body) => is_always_taken(value),
            _ => self == Self::Task && is_always_taken(value) && value.reference.is_some(),
        };
        let mut winners = values.chunk_by(|left, right| left.path == right.path).map(|same| &same[0]);
        if let Some(other) = winners.find(|value| value.state == State::Edited && names_the_object(value)) {
            let cause = format!(
                "it is not the object that this row was exported for, as when only some columns were sorted; export \
                 again, or blank the row's \"{ORIGINAL_HEADER}\" to send every cell of it"
            );
            return Err(Problem::new(cause).in_column(other.header));
        }
        let is_edit = |value: &&Value<'_>| value.state != State::Unedited && !is_always_taken(value);
        let edited: Vec<&FieldPath> = values.iter().filter(is_edit).map(|value| value.path).collect();
        // Only beside `Row::original` can a run tell the rest of a field from what was edited in it.
        let takes_whole_fields = self == Self::Merged && item_paths(values).is_empty();
        let mut last = None;
        values.retain(|value| {
            let is_second = last.replace(value.path) == Some(value.path);
            let is_beside = |path: &&FieldPath| path.steps().get(..2) == value.path.steps().get(..2);
            match value.state {
                State::Edited | State::NotExported => true,
                // An edited name is meant, and the id beside it is not. An unedited name adds nothing to an id.
                _ if is_second || edited.iter().any(|path| overlap(path, value.path)) => false,
                _ if self == Self::Replaced || is_always_taken(value) => true,
                _ => takes_whole_fields && edited.iter().any(is_beside) && !value.is_name(),
            }
        });
        Ok(!edited.is_empty())
    }
}
