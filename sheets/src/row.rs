//! One call of a bulk run.

use cordboard_registry::Params;

/// A sheet's row, as the params of a call.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// Its number, as the spreadsheet shows it.
    pub number: u64,
    /// What its cells say. An id may still be `name:…` or `email:…`.
    pub params: Params,
}

impl Row {
    /// A row with this number.
    pub fn new(number: u64, params: Params) -> Self {
        Self { number, params }
    }
}
