//! One row of a plan: what was asked, and which steps do it.

use std::ops::Range;

use cordboard_executor::internal::Scope;
use cordboard_executor::{Error, ErrorKind, OfferedFile};
use cordboard_registry::Json;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What became of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RowOutcome {
    /// It would be sent.
    #[default]
    Planned,
    /// It was sent, and succeeded.
    Applied,
    /// The object is already as the row says, so no write is needed.
    Unchanged,
    /// It was applied before the run was resumed.
    DoneEarlier,
    /// It cannot be sent, and no row is sent until it is mended.
    Refused,
    /// It failed, and running it again repeats nothing.
    Failed,
    /// Some of its steps were applied. Resuming tries the others.
    Partial,
    /// It may have been applied, and no read can tell. It is never sent again.
    Unknown,
    /// In an undo: the object has changed since the run, so it is left alone.
    Skipped,
    /// In an undo: the write cannot be undone, or only in part.
    Irreversible,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PlannedRow {
    pub number: u64,
    /// Without secrets.
    pub params: Json,
    pub outcome: RowOutcome,
    pub steps: Range<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<StoredError>,
    /// A task's result, with placeholders and without secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Json>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undoes: Option<Box<UndoneStep>>,
    /// The result as the handler gave it, where that has a secret.
    #[serde(skip)]
    pub secret_result: Option<Json>,
    #[serde(skip)]
    pub files: Vec<OfferedFile>,
    /// What its task concerns, until the plan takes that over.
    #[serde(skip)]
    pub scopes: Vec<Scope>,
}

/// The journaled write that a row of an undo is for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct UndoneStep {
    pub number: usize,
    pub row: Option<u64>,
    pub operation: String,
    pub summary: String,
    pub target: String,
    /// Whether the journal is to call it undone once the row's steps are applied.
    pub is_marked: bool,
    /// Whether an earlier undo's requests have left nothing of it, so that no later one need look again.
    #[serde(default)]
    pub is_taken_back: bool,
}

/// An error, of which a file keeps the kind and the text.
#[derive(Clone, Debug)]
pub struct StoredError(pub Error);

#[derive(Serialize, Deserialize)]
struct ErrorText {
    kind: String,
    message: String,
}

impl Serialize for StoredError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ErrorText { kind: self.0.kind().as_str().into(), message: self.0.to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for StoredError {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use ErrorKind::{Api, Conflict, InPart, Refused, UnknownOutcome};
        let ErrorText { kind, message } = ErrorText::deserialize(deserializer)?;
        let kind = [Refused, UnknownOutcome, InPart, Conflict].into_iter().find(|own| own.as_str() == kind);
        Ok(Self(Error::new(kind.unwrap_or(Api), message)))
    }
}

impl PlannedRow {
    pub fn settle(&mut self, outcome: RowOutcome, error: Option<Error>) {
        (self.outcome, self.error) = (outcome, error.map(StoredError));
    }

    pub fn error(&self) -> Option<Error> {
        self.error.as_ref().map(|error| error.0.clone())
    }

    pub fn whole_result(&self) -> Option<&Json> {
        self.secret_result.as_ref().or(self.result.as_ref())
    }
}
