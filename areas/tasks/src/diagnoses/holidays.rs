//! Whether a schedule is yet to come.

use jiff::civil::{Date, DateTime};
use jiff::{Span, ToSpan};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Schedule {
    pub id: String,
    pub state: String,
    end: String,
    rrule: String,
}

impl Schedule {
    /// Whether it ends or recurs after this time on its group's clock. What cannot be read is taken to.
    pub fn is_coming(&self, now: DateTime) -> bool {
        let Ok(end) = self.end.trim_end_matches('Z').parse::<DateTime>() else { return true };
        let rule = self.rrule.trim().to_uppercase();
        let part = |key: &str| rule.split([';', ':']).find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
        let number = |key| part(key).and_then(|text| text.parse::<i64>().ok());
        if end > now || rule.is_empty() {
            return end > now;
        }
        if let Some(until) = part("UNTIL") {
            return until.get(..8).and_then(|date| date.parse::<Date>().ok()).is_none_or(|last| last >= now.date());
        }
        let Some(count) = number("COUNT") else { return true };
        let step: Span = match part("FREQ") {
            Some("YEARLY") => 1.year(),
            Some("MONTHLY") => 1.month(),
            Some("WEEKLY") => 1.week(),
            _ => 1.day(),
        };
        let steps = count.saturating_sub(1).saturating_mul(number("INTERVAL").unwrap_or(1));
        step.checked_mul(steps).and_then(|span| end.checked_add(span)).ok().is_none_or(|last| last > now)
    }
}
