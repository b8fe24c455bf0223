//! Plans and their steps. Their `serde` form is whole, and is what a journal stores; `to_json` is what people see.

use cordboard_registry::{FieldPath, Json, JsonRef, Step as PathStep};
use serde::{Deserialize, Serialize};

use super::change::{Change, MemberDelta};

/// What a call would do. It holds no secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// Its steps, in order.
    pub steps: Vec<Step>,
}

/// One intent on one object. Carrying it out may take several requests. It holds no secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The operation's name.
    pub operation: String,
    /// What the operation does, in a few words.
    pub summary: String,
    /// The kind of its object, such as `queue`.
    pub kind: Option<String>,
    /// What it acts on: names where they are known, and otherwise ids.
    pub target: String,
    /// The earlier steps that create or change its object, or create one that it refers to. They are counted from 0
    /// within its call or its row.
    pub needs: Vec<usize>,
    /// What it changes.
    pub changes: Vec<Change>,
    /// Why it cannot be undone, or not wholly.
    pub irreversible: Option<String>,
    pub(crate) intent: Intent,
    pub(crate) params: Json,
}

/// What a step is for, with all that undoing it needs.
///
/// It is tagged externally, since `serde` buffers an internally tagged value and loses the text of its numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// Make an object that undoing can delete.
    Create,
    Edit(Edit),
    /// Change these members of a list. Those that could not be put back are left out.
    Members(Vec<MemberDelta>),
    Delete {
        /// The object as it was, if it could be read.
        before: Option<Json>,
        can_restore: bool,
    },
    /// Send a request of which no more is known.
    Call,
}

/// An object's change, in the terms of the write's body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// The whole object.
    pub before: Json,
    /// The fields that change, with null for one that goes. If the object is a list, the whole list.
    pub after: Json,
    /// The members that undoing sets back. `""` is the whole list.
    pub restore: Vec<String>,
    /// Whether `before` was read without its kind's flags, as in a journal of version 1.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_plain_read: bool,
}

impl Edit {
    pub fn new(before: Json, whole_after: &Json, changed: &[String], restore: Vec<String>) -> Self {
        let value = |key: &String| whole_after.view().member(key).map(JsonRef::to_owned).into();
        let after = match whole_after.view().members() {
            Some(_) => Json::object(changed.iter().map(|key| (key, value(key)))),
            None => whole_after.clone(),
        };
        Self { before, after, restore, is_plain_read: false }
    }

    /// How [`Self::restore`] spells a top-level field. A path's own notation would split a key with a dot.
    pub fn key_of(field: &FieldPath) -> String {
        field.steps().first().and_then(PathStep::key).unwrap_or_default().to_owned()
    }

    pub fn restored_fields(&self) -> Vec<FieldPath> {
        self.restore.iter().map(|key| (!key.is_empty()).then(|| key.as_str().into()).into_iter().collect()).collect()
    }
}

impl Step {
    pub(crate) fn can_be_undone(&self) -> bool {
        match &self.intent {
            Intent::Create => true,
            Intent::Edit(edit) => !edit.restore.is_empty(),
            Intent::Members(deltas) => !deltas.is_empty(),
            Intent::Delete { can_restore, .. } => *can_restore,
            Intent::Call => false,
        }
    }

    /// `{operation, summary, intent, kind, target, needs, changes, irreversible}`.
    pub fn to_json(&self) -> Json {
        let intent = match self.intent {
            Intent::Create => "create",
            Intent::Edit(_) => "edit",
            Intent::Members(_) => "members",
            Intent::Delete { .. } => "delete",
            Intent::Call => "call",
        };
        Json::object([
            ("operation", Json::from(&self.operation)),
            ("summary", Json::from(&self.summary)),
            ("intent", intent.into()),
            ("kind", self.kind.as_ref().into()),
            ("target", Json::from(&self.target)),
            ("needs", self.needs.clone().into()),
            ("changes", Json::encode(&self.changes).ok().into()),
            ("irreversible", self.irreversible.as_ref().into()),
        ])
    }
}
