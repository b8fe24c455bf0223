//! A plan's steps. Their `serde` form is whole, and is what a journal stores; `to_json` is what people see.

use std::collections::BTreeMap;

use cordboard_executor::Error;
use cordboard_registry::{FieldPath, Json, JsonRef, Params, Step as PathStep};
use serde::{Deserialize, Serialize};

use super::change::{Change, MemberDelta, StoredCall};
use super::secret::{self, Secret};
use super::upload::Upload;

/// One intent on one object. Carrying it out may take several requests, or part of one. It stores no secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The operation's name.
    pub operation: String,
    /// What the operation does, in a few words.
    pub summary: String,
    /// The service that it goes to, unless that is the platform.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub service: Option<String>,
    /// The kind of its object, such as `queue`.
    pub kind: Option<String>,
    /// What it acts on: names where they are known, and otherwise ids.
    pub target: String,
    /// The row that it comes from.
    pub row: Option<u64>,
    /// The earlier steps without which it is not sent, counted from 0 within the plan.
    pub needs: Vec<usize>,
    /// What it changes.
    pub changes: Vec<Change>,
    /// Why it cannot be undone, or not wholly.
    pub irreversible: Option<String>,
    /// What else its reader should know.
    pub note: Option<String>,
    pub(crate) intent: Intent,
    /// With ids for names. An edit's body has the fields that change, and lacks those that go.
    pub(crate) params: Json,
    /// What those ids are called, which an undo may have no read for.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) names: BTreeMap<String, String>,
    /// The address of its object or its list of members.
    pub(crate) object: Option<String>,
    /// What later steps and a task's result call the id in its reply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) placeholder: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) secrets: Vec<Secret>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) upload: Option<Box<Upload>>,
    /// How many requests it takes beyond one, for the plan's cost.
    #[serde(skip)]
    pub(crate) extra_requests: usize,
}

/// What a step is for, with all that checking and undoing it need.
///
/// It is tagged externally, since `serde` buffers an internally tagged value and loses the text of its numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// Make an object.
    Create {
        can_delete: bool,
    },
    Edit(Edit),
    /// Merge the body into an object that an earlier step creates, and whose values are not known yet.
    EditNew,
    /// Change these members of a list.
    Members(Vec<MemberDelta>),
    Delete {
        /// The object as it was, if it could be read.
        before: Option<Json>,
        /// The fields of it that earlier steps change.
        edited: Vec<String>,
        can_restore: bool,
        /// The ids of the members and children that it may have. With any other, it is not deleted.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        contents: Option<Vec<String>>,
        /// The calls that put its members back, once it is created again.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        members: Vec<StoredCall>,
    },
    /// Send a write of which no more is known.
    #[default]
    Call,
    /// Send a read, as a row of a sheet asks.
    Read,
}

/// An object's change, in the terms of the write's body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// In a plan, the fields that change. In a journal, the whole object.
    pub before: Json,
    /// The members that change. `""` is the whole object, where that is a list.
    pub fields: Vec<String>,
    /// Those that undoing sets back.
    pub restore: Vec<String>,
    /// Whether `before` was read without its kind's flags, as in a journal of version 1.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_plain_read: bool,
}

impl Edit {
    /// How [`Self::fields`] spells a top-level field. A path's own notation would split a key with a dot.
    pub fn key_of(field: &FieldPath) -> String {
        match field.steps().first() {
            Some(PathStep::Index(number)) => number.to_string(),
            first => first.and_then(PathStep::key).unwrap_or_default().to_owned(),
        }
    }

    pub fn path_of(key: &str) -> FieldPath {
        (!key.is_empty()).then(|| PathStep::Key(key.to_owned())).into_iter().collect()
    }

    /// Only these members of an object.
    pub fn part(object: &Json, keys: &[String]) -> Json {
        let Some(members) = object.view().members() else { return object.clone() };
        let kept = members.into_iter().filter(|(key, _)| keys.iter().any(|own| own == key));
        Json::object(kept.map(|(key, value)| (key, value.to_owned())))
    }
}

impl Step {
    pub(crate) fn can_be_undone(&self) -> bool {
        match &self.intent {
            Intent::Create { can_delete } => *can_delete,
            Intent::Edit(edit) => !edit.restore.is_empty(),
            Intent::Members(deltas) => !deltas.is_empty(),
            Intent::Delete { can_restore, .. } => *can_restore,
            Intent::EditNew | Intent::Call | Intent::Read => false,
        }
    }

    /// Whether a look-up that trails it would miss its object.
    pub(crate) fn gives_a_name(&self) -> bool {
        match &self.intent {
            Intent::Edit(edit) => edit.fields.iter().any(|field| ["name", "email", "state"].contains(&field.as_str())),
            intent => matches!(intent, Intent::Create { .. }),
        }
    }

    /// Its params, with the secrets that it has been given.
    pub(crate) fn revealed_params(&self) -> Result<Params, Error> {
        Ok(Params::from_json(secret::reveal(&self.params, &self.secrets).view())?)
    }

    pub(crate) fn body(&self) -> Option<JsonRef<'_>> {
        self.params.view().member("body")
    }

    /// Steps that share one of these go in order.
    pub(crate) fn touches(&self) -> Vec<String> {
        match (&self.intent, &self.object) {
            (Intent::Members(deltas), Some(list)) => {
                deltas.iter().map(|delta| format!("{list} {:?}", delta.key)).collect()
            }
            (_, object) => object.iter().cloned().collect(),
        }
    }

    /// The ids in its path and query, and those of its members.
    pub(crate) fn ids(&self) -> Vec<String> {
        let params = self.params.view().members().unwrap_or_default().into_iter().filter(|(key, _)| key != "body");
        let members = if let Intent::Members(deltas) = &self.intent { deltas.as_slice() } else { &[] };
        let own = params.filter_map(|(_, value)| value.as_str()).map(String::from);
        own.chain(members.iter().flat_map(|delta| delta.key.values().cloned())).collect()
    }

    pub(crate) fn add_note(&mut self, note: &str) {
        self.note = Some(self.note.take().map_or(note.to_owned(), |own| format!("{note}; {own}")));
    }

    /// The id of what it deletes, if it is a delete.
    pub fn deleted_id(&self) -> Option<String> {
        matches!(self.intent, Intent::Delete { .. }).then(|| self.ids().pop()).flatten()
    }

    /// `{operation, summary, intent, kind, target, row, needs, changes, irreversible, note, service?}`.
    pub fn to_json(&self) -> Json {
        let intent = match self.intent {
            Intent::Create { .. } => "create",
            Intent::Edit(_) | Intent::EditNew => "edit",
            Intent::Members(_) => "members",
            Intent::Delete { .. } => "delete",
            Intent::Call | Intent::Read => "call",
        };
        let service = self.service.as_ref().map(|service| ("service", Json::from(service)));
        let members = [
            ("operation", Json::from(&self.operation)),
            ("summary", Json::from(&self.summary)),
            ("intent", intent.into()),
            ("kind", self.kind.as_ref().into()),
            ("target", Json::from(&self.target)),
            ("row", self.row.into()),
            ("needs", self.needs.clone().into()),
            ("changes", Json::encode(&self.changes).ok().into()),
            ("irreversible", self.irreversible.as_ref().into()),
            ("note", self.note.as_ref().into()),
        ];
        Json::object(members.into_iter().chain(service))
    }
}
