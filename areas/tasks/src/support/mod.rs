//! What several tasks share.

pub mod api;
pub mod filters;
pub mod names;
pub mod observations;
pub mod period;
pub mod phone;
pub mod writes;

use std::collections::HashSet;

use cordboard_registry::{Context, Failure, Field, is_guid};

/// The most rows that a search gives, unless it is told otherwise.
pub const USUAL_LIMIT: u32 = 10_000;

/// A blank is null and not absent, so that every row has every column.
pub fn cell(text: impl Into<String>) -> Field<String> {
    Some(text.into()).filter(|text| !text.is_empty()).map_or(Field::Null, Field::Value)
}

/// An optional text without its padding. A form or a sheet may send a blank for one that was left alone.
pub fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

/// An id that only narrows a query. A bare name in its place would find nothing, and look like an answer.
pub fn filter_id<'a>(param: &str, id: &'a Option<String>) -> Result<Option<&'a str>, Failure> {
    match given(id) {
        Some(text) if !is_guid(text) => {
            let prefix = if text.contains('@') { "email" } else { "name" };
            Err(Failure::refused(format!("{param} is not an id; to look it up, write {param}={prefix}:{text}")))
        }
        id => Ok(id),
    }
}

/// Each id once, in order. Several may have been pasted as one text.
pub fn distinct_ids(texts: &[String]) -> Vec<String> {
    let ids = texts.iter().flat_map(|text| text.split(|letter: char| letter.is_whitespace() || ",;".contains(letter)));
    let mut seen = HashSet::new();
    ids.filter(|id| !id.is_empty() && seen.insert(*id)).map(str::to_owned).collect()
}

/// Carries on without a part that could not be read, and marks the result as partial.
///
/// It is for tasks that only read, so even a cancellation keeps what was read before it.
pub fn or_partial<T>(context: &dyn Context, lack: &str, read: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match read {
        Err(failure) => {
            context.fall_short(&format!("{lack}: {failure}"));
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// The rows that were read before a failure are kept, and marked as partial. With none, it is a plain failure.
pub fn keep_rows<T>(context: &dyn Context, rows: Vec<T>, read: Result<(), Failure>) -> Result<Vec<T>, Failure> {
    match read {
        Err(failure) if rows.is_empty() => Err(failure),
        read => or_partial(context, &format!("the list stops after {} rows", rows.len()), read).map(|_| rows),
    }
}
