//! Dates as the platform writes them.

use std::ops::Range;

use jiff::Timestamp;
use serde_json::Value;

use crate::error::{Answer, ApiError};
use crate::value::ValueExt;

pub const MINUTE: i64 = 60_000;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 86_400_000;

/// Milliseconds since 1970.
pub fn now() -> i64 {
    Timestamp::now().as_millisecond()
}

pub fn format(milliseconds: i64) -> String {
    format!("{:.3}", Timestamp::from_millisecond(milliseconds).unwrap_or_default())
}

/// Takes a date-time with or without a zone, or a bare date. Without a zone it is in UTC.
pub fn parse(text: &str) -> Option<i64> {
    let spellings = ["", "Z", "T00:00:00Z"].into_iter();
    spellings.filter_map(|ending| format!("{text}{ending}").parse().ok()).map(Timestamp::as_millisecond).next()
}

/// The `interval` of a query.
pub fn interval(query: &Value) -> Answer<Range<i64>> {
    let ends = query["interval"].text().split_once('/').and_then(|(start, end)| Some(parse(start)?..parse(end)?));
    ends.filter(|ends| ends.start < ends.end).ok_or_else(|| {
        let example = "2026-01-01T00:00:00Z/2026-01-02T00:00:00Z";
        ApiError::invalid("invalid.date", format!("The interval must be a start and a later end, such as {example}."))
    })
}
