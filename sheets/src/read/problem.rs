//! What is wrong with a sheet, and what was assumed about it.

use std::fmt;

use serde::Serialize;

use super::words::shortened;

/// A file that is wrong in every cell must not fill the memory with saying so.
const MOST_PROBLEMS: usize = 200_000;
const MOST_NOTES: usize = 50;

/// One thing that must be put right before any row is sent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The row's number, as the spreadsheet shows it.
    pub row: Option<u64>,
    /// The column's header.
    pub column: Option<String>,
    /// The cause, and any flag that settles it.
    pub message: String,
    /// The field of [`Options`](super::Options) that settles it.
    pub option: Option<Setting>,
}

/// A field of [`Options`](super::Options). It serialises as that field's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Setting {
    Map,
    Ignore,
    Sheet,
    Delimiter,
    DateOrder,
    Decimal,
}

impl Problem {
    /// A problem of the whole file, until it is given a row or a column.
    pub fn new(message: impl Into<String>) -> Self {
        Self { row: None, column: None, message: message.into(), option: None }
    }

    pub(super) fn in_row(self, row: u64) -> Self {
        Self { row: Some(row), ..self }
    }

    pub(super) fn in_column(self, header: &str) -> Self {
        Self { column: Some(header.into()), ..self }
    }

    pub(super) fn settled_by(self, option: Setting) -> Self {
        Self { option: Some(option), ..self }
    }
}

/// Such as `row 4, column "Hire Date": …`.
impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.row, self.column.as_deref().map(shortened)) {
            (Some(row), Some(column)) => write!(formatter, "row {row}, column \"{column}\": ")?,
            (Some(row), None) => write!(formatter, "row {row}: ")?,
            (None, Some(column)) => write!(formatter, "column \"{column}\": ")?,
            (None, None) => {}
        }
        formatter.write_str(&self.message)
    }
}

#[derive(Default)]
pub struct Findings {
    problems: Vec<Problem>,
    count: usize,
    notes: Vec<String>,
}

impl Findings {
    pub fn refuse(&mut self, problem: Problem) {
        self.count += 1;
        if self.count <= MOST_PROBLEMS {
            self.problems.push(problem);
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn finish(mut self) -> (Vec<Problem>, Vec<String>) {
        if self.count > MOST_PROBLEMS {
            self.problems.push(Problem::new(format!("there are {} more problems", self.count - MOST_PROBLEMS)));
        }
        (self.problems, self.notes)
    }
}
