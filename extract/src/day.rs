//! UTC days, and times as the tables have them.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

pub const fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

pub fn day_of(moment: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(moment).date()
}

pub fn start_of(day: Date) -> Timestamp {
    TimeZone::UTC.to_timestamp(day.into()).unwrap_or(Timestamp::MIN)
}

pub fn end_of(day: Date) -> Timestamp {
    start_of(day) + days(1)
}

/// Always with milliseconds, which the platform leaves out when they are zero.
pub fn time_text(moment: Timestamp) -> String {
    format!("{moment:.3}")
}
