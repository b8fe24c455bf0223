//! What a user may say about a file.

use std::sync::Arc;

use cordboard_registry::{Kind, Reference, Registry, Shape};
use serde::{Deserialize, Serialize};

/// How to read a sheet. Whatever is left out is worked out from the file, or refused if it cannot be.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    /// Headers, each with the place that its column fills: such as `body.title`, `userId:email`, or any
    /// header that would be understood.
    pub map: Vec<(String, String)>,
    /// The headers of columns to pass over.
    pub ignore: Vec<String>,
    /// The name of the workbook's sheet.
    pub sheet: Option<String>,
    /// The number of the row that holds the headers.
    pub header_row: Option<u64>,
    /// What separates the cells of a text file.
    pub delimiter: Option<char>,
    /// How to read `03/04/2026`.
    pub date_order: Option<DateOrder>,
    /// How to read `1,234`.
    pub decimal: Option<DecimalMark>,
    /// The IANA zone of times that have no offset. Without one a write refuses them, and a read takes this machine's.
    pub time_zone: Option<String>,
    /// The WHATWG label of a text file's encoding, if that is not UTF-8 and the file has no byte order mark.
    pub encoding: Option<String>,
    /// What to do with the rows that a workbook hides or filters out.
    pub hidden_rows: Option<HiddenRows>,
    /// `NAME=VALUE` pairs that apply to every row.
    pub fixed: Vec<(String, String)>,
    /// Where kinds of object come from. The default is the operations that are linked.
    #[serde(skip)]
    pub registry: Option<Registry>,
    /// For a sheet whose rows are whole objects, whichever operations write them.
    #[doc(hidden)]
    #[serde(skip)]
    pub objects: Option<ObjectFields>,
}

/// The fields that a row's object may have, in place of those of the operation's body.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct ObjectFields {
    pub kind: Arc<Kind>,
    /// Each with what its ids stand for.
    pub fields: Vec<(String, Shape, Option<Reference>)>,
}

/// The order of a date's day, month and year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DateOrder {
    /// Day first.
    Dmy,
    /// Month first.
    Mdy,
    /// Year first, even where it has two digits.
    Ymd,
}

/// What comes before a number's fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DecimalMark {
    /// `1,234.5`
    Point,
    /// `1.234,5`
    Comma,
}

/// What becomes of the rows that a workbook does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HiddenRows {
    /// Only the rows that are shown are read.
    Skip,
    /// They are read like the rest.
    Include,
}
