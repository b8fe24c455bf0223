//! The row that both diagnoses give.

use cordboard_registry::{Field, model};
use serde_json::Value;

use crate::support::cell;

/// What one check found.
#[model]
pub struct FindingRow {
    /// Which check it was.
    pub check: Field<String>,
    /// `ok`, `problem`, or `unknown` where what it needs could not be read.
    pub status: Field<String>,
    /// The name of the object that it is about.
    pub name: Field<String>,
    /// What it found, in words.
    pub finding: Field<String>,
    /// The operation that mends it, where there is one.
    pub operation: Field<String>,
    /// That operation's params as JSON, but for those that only a person can choose.
    pub params: Field<String>,
    /// The kind of the object, such as `queue`.
    pub kind: Field<String>,
    /// The object's id.
    pub id: Field<String>,
}

/// The object that a finding is about: its kind, name and id.
#[derive(Clone, Copy)]
pub struct Subject<'a>(pub &'a str, pub &'a str, pub &'a str);

impl Subject<'_> {
    pub fn ok(self, check: &str, finding: impl Into<String>) -> FindingRow {
        self.row(check, "ok", finding.into())
    }

    pub fn problem(self, check: &str, finding: impl Into<String>) -> FindingRow {
        self.row(check, "problem", finding.into())
    }

    pub fn unknown(self, check: &str, finding: impl Into<String>) -> FindingRow {
        self.row(check, "unknown", finding.into())
    }

    fn row(self, check: &str, status: &str, finding: String) -> FindingRow {
        let Self(kind, name, id) = self;
        FindingRow {
            check: cell(check),
            status: cell(status),
            name: cell(name),
            finding: cell(finding),
            operation: Field::Null,
            params: Field::Null,
            kind: cell(kind),
            id: cell(id),
            ..FindingRow::default()
        }
    }
}

impl FindingRow {
    pub(crate) fn mended_by(self, operation: &str, params: Value) -> Self {
        Self { operation: cell(operation), params: cell(params.to_string()), ..self }
    }

    pub(crate) fn is(&self, status: &str) -> bool {
        self.status.get().is_some_and(|own| own == status)
    }
}
