//! One call of a bulk run.

use std::sync::Arc;

use cordboard_registry::{FieldPath, Json, Params, Remedy};

/// A sheet's row, as the params of a call.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// Its number, as the spreadsheet shows it.
    pub number: u64,
    /// What its cells say. An id may still be `name:…` or `email:…`.
    pub params: Params,
    /// The path of each of the body's cells, in order, if any edits one item of a list. The params keep no positions.
    #[doc(hidden)]
    pub item_paths: Vec<FieldPath>,
    /// The names that it gives beside ids, to check against them.
    #[doc(hidden)]
    pub name_hints: Vec<Arc<NameHint>>,
    /// The body as it was when the row was exported or the form was filled, if that is known. Only what the params'
    /// body has otherwise is then a change.
    pub original: Option<Json>,
    /// The fields of the body whose earlier values `original` does not know, such as those of a column that was added.
    pub not_exported: Vec<FieldPath>,
    /// In a sheet of whole objects that began as an export, the fields whose cells are all as they were exported.
    #[doc(hidden)]
    pub unedited: Option<Vec<String>>,
    /// Its cells that the operation cannot set. A run refuses the row unless each is as the org has it.
    #[doc(hidden)]
    pub unsettable: Vec<(Arc<UnsettableColumn>, String)>,
    /// Its cells that may be numbers, in fields whose types only a run can learn.
    #[doc(hidden)]
    pub numerals: Vec<Numeral>,
}

/// A column that the operation cannot set, and where the org's value for it is found.
#[derive(Debug, PartialEq)]
pub struct UnsettableColumn {
    /// Its header.
    pub header: String,
    /// The task whose rows have the value. Without one, the object that is edited has it.
    pub export: Option<String>,
    /// Where the value is, in that row or object.
    pub field: FieldPath,
}

/// A cell such as `30.000`, as each type that its field may have. An error is a cause that follows the text.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Numeral {
    /// Its field of the body.
    pub key: String,
    pub text: String,
    pub whole: Result<Json, (String, Option<Remedy>)>,
    pub number: Result<Json, (String, Option<Remedy>)>,
}

/// A name or email that a row gives beside the id of the same object. The id is what is sent.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct NameHint {
    /// The id.
    pub id: String,
    /// The header of the id's column.
    pub id_header: String,
    /// The name, with its `name:` or `email:`.
    pub text: String,
    /// The header of the name's column.
    pub header: String,
    /// The route of each kind that the object may be of.
    pub routes: Vec<String>,
}

impl Row {
    /// A row with this number.
    pub fn new(number: u64, params: Params) -> Self {
        Self {
            number,
            params,
            item_paths: Vec::new(),
            name_hints: Vec::new(),
            original: None,
            unedited: None,
            not_exported: Vec::new(),
            unsettable: Vec::new(),
            numerals: Vec::new(),
        }
    }
}
