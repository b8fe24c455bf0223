//! Times as people type them, and a period cut into the windows that the platform's queries take.

use std::fmt;
use std::ops::Range;

use cordboard_registry::{Context, Failure};
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, Timestamp, ToSpan};

use super::given;

const WORDS: &str = "today, yesterday, this week, last week, this month or last month";
const DAY_SECONDS: i64 = 24 * 60 * 60;
/// A mistyped year would otherwise cost thousands of queries.
const MOST_YEARS: i64 = 20;

/// From its start, and up to but not including its end.
#[derive(Clone, Copy)]
pub struct Period {
    pub start: Timestamp,
    pub end: Timestamp,
}

/// A task's `period`, `from` and `to`.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub named: &'a Option<String>,
    pub from: &'a Option<String>,
    pub to: &'a Option<String>,
}

impl Asked<'_> {
    /// It ends now at the latest, and is `usual_days` long if it is given no start.
    pub fn read(self, usual_days: i64, zone: &TimeZone) -> Result<Period, Failure> {
        self.read_on(zone.to_datetime(Timestamp::now()).date(), usual_days, zone)
    }

    /// Words such as `yesterday` count from `today`.
    pub fn read_on(self, today: Date, usual_days: i64, zone: &TimeZone) -> Result<Period, Failure> {
        let (from, to) = match (given(self.named), given(self.from), given(self.to)) {
            (None, from, to) => (from, to),
            (Some(word), None, None) if named_days(word, today).is_some() => (Some(word), Some(word)),
            (Some(word), None, None) => return Err(Failure::refused(format!("period is \"{word}\"; give {WORDS}"))),
            _ => return Err(Failure::refused("give period, or from and to, and not both")),
        };
        let now = Timestamp::now();
        let end = to.map_or(Ok(now), |to| moment("to", to, zone, today, |days| days.end))?.min(now);
        let usual = || end.checked_sub(days(usual_days)).unwrap_or(Timestamp::MIN);
        let start = from.map_or_else(|| Ok(usual()), |from| moment("from", from, zone, today, |days| days.start))?;
        Period::new(start, end)
    }
}

impl Period {
    pub fn new(start: Timestamp, end: Timestamp) -> Result<Self, Failure> {
        if start >= end {
            return Err(Failure::refused(format!("the period starts at {start:.0}, which is not before {end:.0}")));
        }
        if Timestamp::now().duration_since(start) > days(MOST_YEARS * 366) {
            return Err(Failure::refused(format!("{start:.0} is over {MOST_YEARS} years ago; check the year")));
        }
        Ok(Self { start, end })
    }

    /// Tells the caller, since a default, a zone or the present may have made it another than they meant.
    pub fn announce(&self, context: &dyn Context, zone: &TimeZone) {
        let [start, end] = [self.start, self.end].map(|at| format!("{:.0}", zone.to_datetime(at)).replace('T', " "));
        let name = zone.iana_name().unwrap_or("this machine's time");
        context.note(&format!(
            "The period searched is from {start} to {end} in {name} ({:.0}/{:.0}).",
            self.start, self.end
        ));
    }

    pub fn contains(&self, moment: Timestamp) -> bool {
        (self.start..self.end).contains(&moment)
    }

    /// Newest first. They meet at midnight UTC, since the platform counts in whole days.
    pub fn windows(self, most_days: i64) -> Vec<Self> {
        let (mut windows, mut end) = (Vec::new(), self.end);
        while end > self.start {
            let last_day = midnight(end - SignedDuration::from_nanos(1));
            let start = self.start.max(last_day - days(most_days - 1));
            windows.push(Self { start, end });
            end = start;
        }
        windows
    }
}

/// As the `interval` of a query.
impl fmt::Display for Period {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.3}/{:.3}", self.start, self.end)
    }
}

/// The executor has filled in the caller's zone, if it knows one. Otherwise it is this machine's.
pub fn zone(name: &Option<String>) -> Result<TimeZone, Failure> {
    let Some(name) = given(name) else { return Ok(TimeZone::system()) };
    TimeZone::get(name)
        .map_err(|_| Failure::refused(format!("the time zone \"{name}\" is not known; give one such as Europe/Lisbon")))
}

pub fn days(count: i64) -> SignedDuration {
    SignedDuration::from_secs(count * DAY_SECONDS)
}

pub fn midnight(moment: Timestamp) -> Timestamp {
    Timestamp::from_second(moment.as_second().div_euclid(DAY_SECONDS) * DAY_SECONDS).unwrap_or(moment)
}

/// The moment that is an age such as `90m`, `4 hours` or `P2D` before now.
pub fn ago(param: &str, age: &str) -> Result<Timestamp, Failure> {
    let span = age.to_lowercase().trim_end_matches(" ago").parse::<Span>().ok().filter(|span| !span.is_negative());
    let then = span.and_then(|span| Timestamp::now().to_zoned_datetime(TimeZone::UTC).checked_sub(span).ok());
    then.map(|then| then.timestamp())
        .ok_or_else(|| Failure::refused(format!("{param} is \"{age}\"; give an age with its unit: 30m, 4h or 2d")))
}

/// The days that a word stands for. A week starts on Monday.
fn named_days(word: &str, today: Date) -> Option<Range<Date>> {
    let monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
    let (start, length, back) = match word.to_lowercase().replace([' ', '-', '_'], "").as_str() {
        "today" => (today, 1.day(), 0),
        "yesterday" => (today, 1.day(), 1),
        "thisweek" => (monday, 1.week(), 0),
        "lastweek" => (monday, 1.week(), 1),
        "thismonth" => (today.first_of_month(), 1.month(), 0),
        "lastmonth" => (today.first_of_month(), 1.month(), 1),
        _ => return None,
    };
    let start = start.saturating_sub(length * back);
    Some(start..start.saturating_add(length))
}

/// A date or a word stands for whole days, of which `edge` picks an end, since not every day has 24 hours.
fn moment(
    param: &str,
    text: &str,
    zone: &TimeZone,
    today: Date,
    edge: fn(Range<Date>) -> Date,
) -> Result<Timestamp, Failure> {
    let in_zone = |time: DateTime| zone.to_timestamp(time).ok();
    let read = if text.contains(':') {
        text.parse().ok().or_else(|| in_zone(text.parse().ok()?))
    } else {
        let date = text.parse::<Date>().ok().map(|date| date..date.saturating_add(1.day()));
        date.or_else(|| named_days(text, today))
            .and_then(|days| in_zone(edge(days).into()))
            .or_else(|| ago(param, text).ok())
    };
    read.ok_or_else(|| {
        Failure::refused(format!(
            "{param} is \"{text}\"; give a date (2026-03-04), a time (2026-03-04T13:10:00Z), an age (12h, 7d), \
             or {WORDS}"
        ))
    })
}
