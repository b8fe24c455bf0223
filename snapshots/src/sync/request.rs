//! What is asked of a sync.

use cordboard_sheets::read::Sheet;
use serde::Deserialize;

/// Keeping the objects of one kind in line with a sheet.
#[derive(Debug)]
#[non_exhaustive]
pub struct Sync {
    /// The kind.
    pub kind: String,
    /// Read for [`sheet_operation`](super::sheet_operation), with [`sheet_options`](super::sheet_options).
    pub sheet: Sheet,
    /// The field or column by which a row finds its object, if that is not the natural key.
    pub key: Option<String>,
    /// The names of the objects that these are in, outermost first, where no column gives them.
    pub parents: Vec<String>,
    /// What becomes of the objects that the sheet lacks. With `None` they are left alone.
    pub missing: Option<Leavers>,
    /// Fields and their values. Only objects that have them all count as missing.
    pub within: Vec<(String, String)>,
}

/// What becomes of an object that the sheet lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Leavers {
    /// It is switched off, and on again once the sheet has it.
    Deactivate,
    /// It is deleted.
    Delete,
}

impl Sync {
    /// By the natural key, with nothing removed.
    pub fn of(kind: &str, sheet: Sheet) -> Self {
        Self { kind: kind.to_owned(), sheet, key: None, parents: Vec::new(), missing: None, within: Vec::new() }
    }
}
