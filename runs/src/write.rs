//! One write, as a preview shows it and as a journal keeps it.

use cordboard_registry::Json;
use serde::{Deserialize, Serialize};

use super::members::Delta;

/// What one write does. It holds no secret.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Write {
    /// The operation's name.
    pub operation: String,
    /// What the operation does, in a few words.
    pub summary: String,
    /// What it acts on: names where they are known, and otherwise ids.
    pub target: String,
    /// What it changes.
    pub changes: Vec<Change>,
    /// Why it cannot be undone, or not wholly.
    pub irreversible: Option<String>,
}

/// One field or member, before and after. A value that is absent is `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// A dotted path, or a member such as `skill Billing`.
    pub field: String,
    /// What it was.
    pub before: Option<Json>,
    /// What it becomes.
    pub after: Option<Json>,
}

impl Change {
    pub(super) fn reversed(&self) -> Self {
        Self { field: self.field.clone(), before: self.after.clone(), after: self.before.clone() }
    }
}

/// A write, with all that undoing it needs.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Record {
    pub write: Write,
    /// With secrets redacted.
    pub params: Json,
    /// The object as it was, in the terms of the write's body, and with secrets redacted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<Json>,
    /// The body's fields that undoing sets back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub restore: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Delta>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub creates: bool,
}

impl Record {
    pub fn can_be_undone(&self) -> bool {
        self.creates || !self.restore.is_empty() || !self.members.is_empty()
    }
}
