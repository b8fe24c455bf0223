//! Reads dates and times as people spell them, and gives them as the platform does.

use cordboard_registry::{Descriptor, Effect, Remedy};
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::options::{DateOrder, Options};
use super::problem::Problem;
use crate::error::Error;
use crate::guard::{is_digits, month};

/// The formats of a schema that are read here.
pub const FORMATS: [&str; 5] = ["date", "date-time", "local-date-time", "local-time", "year-month"];

/// The parameter in which a task takes the zone.
pub const ZONE_PARAM: &str = "timeZone";

/// Excel's numbers for 1954 to 2119. Any other number is no date.
const SERIALS: std::ops::Range<f64> = 20_000.0..80_000.0;
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// Where a time with no offset is.
pub enum Zone {
    Known(TimeZone),
    /// The operation takes the zone as a parameter, and knows what a bare date means to it.
    LeftToTask,
    Unknown,
}

impl Zone {
    /// A write to the wrong hour cannot be seen in its plan, so only a read takes this machine's zone.
    pub fn of(descriptor: &Descriptor, options: &Options) -> Result<Self, Error> {
        let given = options.time_zone.as_deref().map(TimeZone::get).transpose().map_err(|cause| {
            Error::new("the time zone is not known").with_remedy(Remedy::ChooseTimeZone).with_source(cause)
        })?;
        let is_read = descriptor.effect == Effect::Read && descriptor.effect_when.is_none();
        if is_read && descriptor.has_logic() && descriptor.param(ZONE_PARAM).is_some() {
            return Ok(Self::LeftToTask);
        }
        Ok(given.or_else(|| is_read.then(TimeZone::system)).map_or(Self::Unknown, Self::Known))
    }
}

pub struct Calendar<'a> {
    pub order: Option<DateOrder>,
    pub zone: &'a Zone,
    pub counts_from_1904: bool,
}

/// The order, if the text is a date in only one of them.
pub fn evidence(text: &str) -> Option<DateOrder> {
    let text = split_time(split_zone(text).0).0;
    match (date_in(text, DateOrder::Dmy), date_in(text, DateOrder::Mdy)) {
        (Some(_), None) => Some(DateOrder::Dmy),
        (None, Some(_)) => Some(DateOrder::Mdy),
        _ => None,
    }
}

impl Calendar<'_> {
    /// The value, and whether the zone had to be supplied.
    pub fn read(&self, text: &str, format: &str) -> Result<(String, bool), Problem> {
        let (text, own_zone) = if format == "date-time" { split_zone(text) } else { (text, None) };
        let is_iso = text.as_bytes().get(10) == Some(&b'T');
        let is_as_the_platform_spells_it = match format {
            "local-time" => text.contains(':') && text.len() >= 5 && text.parse::<Time>().is_ok(),
            "year-month" => format!("{text}-01").parse::<Date>().is_ok(),
            "local-date-time" if is_iso && text.parse::<DateTime>().is_ok() => true,
            // Whatever the description says, what an export gave goes back as it came.
            _ => is_iso && text.parse::<Timestamp>().is_ok(),
        };
        if is_as_the_platform_spells_it {
            return Ok((text.into(), false));
        }
        if format == "local-time" {
            let time = time(text).filter(|(_, offset)| offset.is_none());
            return time.map(|(time, _)| (time.to_string(), false)).ok_or_else(|| Problem::new("is not a time of day"));
        }
        let (moment, offset) = self.moment(text)?;
        Ok(match (format, offset) {
            ("date-time", Some(offset)) => {
                let instant: Timestamp = format!("{moment}{offset}").parse().map_err(|_| no_date())?;
                (format!("{instant:.3}"), false)
            }
            ("date-time", None) => {
                let zone = match (&own_zone, self.zone) {
                    (Some(zone), _) | (None, Zone::Known(zone)) => zone,
                    (None, Zone::LeftToTask) if moment.time() == Time::MIN && !text.contains(':') => {
                        return Ok((moment.date().to_string(), false));
                    }
                    (None, Zone::LeftToTask) => return Ok((moment.to_string(), false)),
                    (None, Zone::Unknown) => {
                        let cause = "has no time zone; add one such as -05:00 or America/New_York";
                        return Err(Problem::new(cause).with_remedy(Remedy::ChooseTimeZone));
                    }
                };
                let instant = zone.to_ambiguous_timestamp(moment).unambiguous().map_err(|_| {
                    Problem::new("happens twice or never there, as the clocks change; add an offset such as +01:00")
                })?;
                (format!("{instant:.3}"), own_zone.is_none())
            }
            ("local-date-time", None) => (format!("{moment:.3}"), false),
            ("local-date-time", Some(_)) => return Err(Problem::new("has a zone, and this field takes a local time")),
            ("year-month", _) => (format!("{:04}-{:02}", moment.year(), moment.month()), false),
            _ if moment.time() == Time::MIN => (moment.date().to_string(), false),
            _ => return Err(Problem::new("has a time of day, and this field takes only a date")),
        })
    }

    fn moment(&self, text: &str) -> Result<(DateTime, Option<String>), Problem> {
        if let Some(days) = text.replace(',', ".").parse().ok().filter(|days| SERIALS.contains(days)) {
            let epoch = if self.counts_from_1904 { "1904-01-01T00:00" } else { "1899-12-30T00:00" };
            let since = SignedDuration::from_secs((days * 86_400.0_f64).round() as i64);
            let moment = epoch.parse::<DateTime>().ok().and_then(|epoch| epoch.checked_add(since).ok());
            return Ok((moment.ok_or_else(no_date)?, None));
        }
        let (day, clock) = split_time(text);
        let (time, offset) = if clock.is_empty() { (Time::MIN, None) } else { time(clock).ok_or_else(no_date)? };
        let date = match (self.order, date_in(day, DateOrder::Dmy), date_in(day, DateOrder::Mdy)) {
            (Some(order), None, None) => date_in(day, order).ok_or_else(no_date)?,
            (Some(order), ..) => date_in(day, order).ok_or_else(|| {
                Problem::new("is not a date in the order that was chosen").with_remedy(Remedy::ChooseDateOrder)
            })?,
            (None, Some(day_first), Some(month_first)) if day_first != month_first => {
                let cause = format!("is ambiguous: it could be {day_first} or {month_first}");
                return Err(Problem::new(cause).with_remedy(Remedy::ChooseDateOrder));
            }
            (None, day_first, month_first) => day_first.or(month_first).ok_or_else(no_date)?,
        };
        Ok((DateTime::from_parts(date, time), offset))
    }
}

fn no_date() -> Problem {
    Problem::new("is not a date; write it like 2026-04-03 or 2026-04-03 14:30")
}

/// Takes off a last word such as `America/New_York`. Abbreviations such as `EST` and `IST` mean several zones.
fn split_zone(text: &str) -> (&str, Option<TimeZone>) {
    let is_a_name = |name: &str| name.contains('/') && name.starts_with(|first: char| first.is_ascii_alphabetic());
    let named = text.trim_end_matches(']').rsplit_once([' ', '[']).filter(|(_, name)| is_a_name(name));
    let zoned = named.and_then(|(rest, name)| Some((rest.trim_end(), Some(TimeZone::get(name).ok()?))));
    zoned.unwrap_or((text, None))
}

/// The time starts with the digits before the first colon.
fn split_time(text: &str) -> (&str, &str) {
    let Some((before, _)) = text.split_once(':') else { return (text, "") };
    let day = before.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (day.trim_end_matches('T'), &text[day.len()..])
}

/// The order counts only where neither a month's name nor a leading year shows it.
fn date_in(text: &str, order: DateOrder) -> Option<Date> {
    if text.len() == 8 && is_digits(text) {
        return Date::new(text[..4].parse().ok()?, text[4..6].parse().ok()?, text[6..].parse().ok()?).ok();
    }
    let (mut numbers, mut named) = (Vec::new(), None);
    for word in text.split([' ', '/', '-', '.', ',', '\u{a0}', '年', '月', '日']).filter(|word| !word.is_empty()) {
        let word = word.to_ascii_lowercase();
        let bare = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(&word);
        if is_digits(bare) {
            numbers.push((bare.parse::<i16>().ok()?, bare.len()));
        } else if let Some(month) = month(&word).filter(|_| named.is_none()) {
            named = Some(i16::from(month));
        } else if !(["of", "at"].contains(&&*word)
            || (word.len() >= 3 && WEEKDAYS.iter().any(|day| day.starts_with(&word))))
        {
            return None;
        }
    }
    let (year, month, day) = match (named, numbers.as_slice(), order) {
        (Some(month), &[year @ (_, 4), (day, _)], _) | (Some(month), &[(day, _), year], _) => (year, month, day),
        (None, &[year @ (_, 4), (month, _), (day, _)], _)
        | (None, &[year, (month, _), (day, _)], DateOrder::Ymd)
        | (None, &[(day, _), (month, _), year], DateOrder::Dmy)
        | (None, &[(month, _), (day, _), year], DateOrder::Mdy) => (year, month, day),
        _ => return None,
    };
    let year = match year {
        (year, 4) => year,
        (year @ ..50, 2) => 2000 + year,
        (year, 2) => 1900 + year,
        _ => return None,
    };
    Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
}

/// Such as `2:30 pm` or `14:30:00.5 +01:00`, with any offset.
fn time(text: &str) -> Option<(Time, Option<String>)> {
    let end = text.find(|letter: char| !letter.is_ascii_digit() && !":.,".contains(letter)).unwrap_or(text.len());
    let rest = text[end..].to_ascii_lowercase().replace([' ', '.', '\u{a0}', '\u{202f}'], "");
    let (hour, tail) = text[..end].split_once(':').unwrap_or((&text[..end], "00"));
    let (hour, zone) = match (hour.parse::<u8>().ok()?, rest.strip_prefix("am"), rest.strip_prefix("pm")) {
        (hour @ 1..=12, Some(zone), _) => (hour % 12, zone),
        (hour @ 1..=12, _, Some(zone)) => (hour % 12 + 12, zone),
        (hour, ..) if text.contains(':') => (hour, rest.as_str()),
        _ => return None,
    };
    let offset = match zone.trim_start_matches("utc").trim_start_matches("gmt") {
        _ if zone.is_empty() => None,
        "" | "z" => Some("Z".into()),
        offset if offset.starts_with(['+', '-']) => Some(offset.into()),
        _ => return None,
    };
    Some((format!("{hour:02}:{tail}").parse().ok()?, offset))
}
