//! Writes items as a sheet that [`read`](crate::read) takes back unchanged.

mod export;
pub(crate) mod file;
mod flatten;
pub(crate) mod guard;

use std::io::{self, Write};
use std::path::Path;

use cordboard_registry::Descriptor;
use serde::{Deserialize, Serialize};

pub use self::export::Export;
use self::file::{Heading, Layout};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// UTF-8 text with commas. It starts with a byte order mark unless it is all ASCII.
    Csv,
    /// An Excel workbook of one sheet.
    Xlsx,
}

impl Format {
    /// The format that a file's name suggests.
    pub fn of_path(path: &Path) -> Option<Self> {
        [Self::Csv, Self::Xlsx]
            .into_iter()
            .find(|format| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(format.extension())))
    }

    /// `csv` or `xlsx`.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
        }
    }

    /// The value for a `Content-Type` header.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        }
    }
}

/// Writes an empty sheet for an operation, with headers such as `User Email`, the required ones first.
pub fn template(descriptor: &Descriptor, format: Format, out: impl Write) -> io::Result<()> {
    let headings: Vec<Heading> = crate::read::template_headings(descriptor);
    let is_ascii = headings.iter().all(|heading| heading.text.is_ascii());
    Layout { format, delimiter: b',', is_ascii, headings }.write(std::iter::empty(), out)
}
