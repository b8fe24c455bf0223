//! One call of a bulk run.

use std::sync::Arc;

use cordboard_registry::Params;

/// A sheet's row, as the params of a call.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// Its number, as the spreadsheet shows it.
    pub number: u64,
    /// What its cells say. An id may still be `name:…` or `email:…`.
    pub params: Params,
    /// The place of each of the body's cells, in order, if any edits one item of a list. The params close up the gaps.
    pub(crate) places: Vec<Vec<Step>>,
    pub(crate) captions: Vec<Arc<Caption>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Key(String),
    Item(usize),
}

/// A name or email that a row gives beside the id of the same object. The id is what is sent.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Caption {
    pub id: String,
    pub id_header: String,
    /// With its `name:` or `email:`.
    pub text: String,
    pub header: String,
    /// The list or search that has such objects.
    pub route: String,
}

impl Row {
    /// A row with this number.
    pub fn new(number: u64, params: Params) -> Self {
        Self { number, params, places: Vec::new(), captions: Vec::new() }
    }
}
