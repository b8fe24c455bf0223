//! What is wrong with a sheet, and what was assumed about it.

use std::fmt;

use cordboard_registry::Remedy;
use serde::{Serialize, Serializer};

use crate::error::Error;
use crate::words::shortened;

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
    /// The cause.
    pub message: String,
    /// The option that gets past it, if one does. It serialises as `option`: a field of [`Options`](super::Options).
    #[serde(rename = "option", serialize_with = "option_name")]
    pub remedy: Option<Remedy>,
}

/// Something that was assumed or passed over.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// A whole sentence.
    pub message: String,
    /// The option that overrides it, if one does.
    pub remedy: Option<Remedy>,
}

impl Problem {
    /// A problem of the whole file, until it is given a row or a column.
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { row: None, column: None, message: message.into(), remedy: None }
    }

    pub(super) fn in_row(self, row: u64) -> Self {
        Self { row: Some(row), ..self }
    }

    pub(super) fn in_column(self, header: &str) -> Self {
        Self { column: Some(header.into()), ..self }
    }

    pub(super) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }
}

/// For a reader that stops at the first problem.
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        problem.remedy.iter().cloned().fold(Self::new(problem.to_string()), Self::with_remedy)
    }
}

fn option_name<S: Serializer>(remedy: &Option<Remedy>, serializer: S) -> Result<S::Ok, S::Error> {
    let name = remedy.as_ref().and_then(|remedy| match remedy {
        Remedy::MapColumn(_) | Remedy::MapOrIgnoreColumn(_) | Remedy::CorrectColumnMap | Remedy::FillParameter(_) => {
            Some("map")
        }
        Remedy::IgnoreColumn(_) => Some("ignore"),
        Remedy::ChooseSheet => Some("sheet"),
        Remedy::ChooseDelimiter => Some("delimiter"),
        Remedy::ChooseDateOrder => Some("dateOrder"),
        Remedy::ChooseDecimalMark => Some("decimal"),
        Remedy::ChooseHeaderRow => Some("headerRow"),
        Remedy::ChooseTimeZone => Some("timeZone"),
        Remedy::ChooseHiddenRows => Some("hiddenRows"),
        _ => None,
    });
    name.serialize(serializer)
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
    notes: Vec<Note>,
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

    pub fn note(&mut self, message: impl Into<String>) {
        self.add(Note { message: message.into(), remedy: None });
    }

    /// Notes an assumption that an option overrides.
    pub fn assume(&mut self, message: impl Into<String>, remedy: Remedy) {
        self.add(Note { message: message.into(), remedy: Some(remedy) });
    }

    fn add(&mut self, note: Note) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn finish(mut self) -> (Vec<Problem>, Vec<Note>) {
        if self.count > MOST_PROBLEMS {
            self.problems.push(Problem::new(format!("there are {} more problems", self.count - MOST_PROBLEMS)));
        }
        (self.problems, self.notes)
    }
}
