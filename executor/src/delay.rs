//! How long to wait before trying again.

use std::time::Duration;

use http::header::RETRY_AFTER;

use crate::exchange::Response;

/// A reply that asks for a longer wait fails its call.
pub(crate) const LONGEST_WAIT: Duration = Duration::from_secs(180);

/// The wait that a reply asks for, in seconds or, from a gateway, as a date.
pub(crate) fn retry_after(response: &Response) -> Option<Duration> {
    let text = response.headers().get(RETRY_AFTER)?.to_str().ok()?.trim();
    if let Ok(seconds) = text.parse::<f64>() {
        return Duration::try_from_secs_f64(seconds.min(f64::from(u32::MAX))).ok();
    }
    let date = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text).ok()?;
    date.duration_since(jiff::Timestamp::now()).try_into().ok()
}

/// Doubles from 150 ms to at most 30 s, and takes a random point in the upper half.
pub(crate) fn backoff(failures_before: u32) -> Duration {
    let ceiling = (Duration::from_millis(150) * (1 << failures_before.min(8))).min(Duration::from_secs(30));
    ceiling.mul_f64(0.5 + fastrand::f64() / 2.0)
}
