//! A report's period, cut into the days or intervals that its rows stand for.

use cordboard_registry::{Context, Failure, Field, Open, model};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};

use crate::support::period::{Asked, Period, days, zone};
use crate::support::{cell, given};

/// The description states no limit. This is the longest that the platform's detail queries are thought to take.
const DAYS_IN_A_QUERY: i64 = 31;
/// A week of half hours.
const SLOTS_IN_A_QUERY: usize = 336;
const MOST_SLOTS: usize = 10_000;
const USUAL_DAYS: i64 = 7;
const USUAL_MINUTES: u32 = 30;

/// What a report's rows are split by.
#[model]
pub enum Split {
    /// Voice, email and so on.
    Media = "media",
    /// Each day of the time zone.
    Day = "day",
    /// Each half hour, or as `minutes` says.
    Interval = "interval",
}

/// The params that every report of a period has.
pub struct Request<'a> {
    pub period: Asked<'a>,
    pub time_zone: &'a Option<String>,
    pub by: &'a Option<Vec<Open<Split>>>,
    pub minutes: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Whole,
    Day,
    Minutes(u32),
}

/// They meet, and cover the period.
pub struct Slots {
    slots: Vec<Period>,
    zone: TimeZone,
    step: Step,
    pub by_media: bool,
}

/// The cells that say which part of the report a row is.
pub struct Labels {
    pub media_type: Field<String>,
    pub day: Field<String>,
    pub time: Field<String>,
    pub from: Field<String>,
    pub to: Field<String>,
}

impl Slots {
    /// Tells the caller which period it has taken.
    pub fn read(context: &dyn Context, request: Request<'_>) -> Result<Self, Failure> {
        let by: Vec<&str> = request.by.iter().flatten().map(|split| split.as_str()).collect();
        let step = match request.minutes {
            Some(minutes @ 15..=720) => Step::Minutes(minutes),
            Some(_) => return Err(Failure::refused("minutes must be from 15 to 720")),
            None if by.contains(&"interval") => Step::Minutes(USUAL_MINUTES),
            None if by.contains(&"day") => Step::Day,
            None => Step::Whole,
        };
        let zone = zone(request.time_zone)?;
        let Period { mut start, end } = request.period.read(USUAL_DAYS, &zone)?;
        if given(request.period.from).is_none() && given(request.period.named).is_none() {
            let last_day = zone.to_datetime(end - SignedDuration::from_nanos(1)).date();
            start = zone.to_timestamp(last_day.saturating_sub((USUAL_DAYS - 1).days()).into()).unwrap_or(start);
        }
        let [start, end] = [start, end].map(|at| Timestamp::from_second(at.as_second()).unwrap_or(at));
        let period = Period::new(start, end)?;
        let slots = cut(period, step, &zone)?;
        period.announce(context, &zone);
        Ok(Self { slots, zone, step, by_media: by.contains(&"media") })
    }

    pub fn is_split(&self) -> bool {
        self.by_media || self.step != Step::Whole
    }

    /// The place of the slot that has this moment.
    pub fn place_of(&self, moment: Timestamp) -> Option<usize> {
        let place = self.slots.partition_point(|slot| slot.end <= moment);
        self.slots.get(place).filter(|slot| slot.contains(moment)).map(|_| place)
    }

    /// Each query's interval and granularity. A query has slots of one length only, so a day of 23 or 25 hours is one
    /// by itself, and nothing depends on how the platform treats a zone.
    pub fn queries(&self) -> Vec<(Period, Option<String>)> {
        if self.step == Step::Whole {
            return self.slots[0].windows(DAYS_IN_A_QUERY).into_iter().map(|window| (window, None)).collect();
        }
        let seconds = |slot: &Period| slot.end.duration_since(slot.start).as_secs();
        let mut queries = Vec::new();
        for alike in self.slots.chunk_by(|left, right| seconds(left) == seconds(right) && seconds(left) % 60 == 0) {
            let length = seconds(&alike[0]);
            let granularity = if length == days(1).as_secs() { "P1D".into() } else { format!("PT{}M", length / 60) };
            for run in alike.chunks(SLOTS_IN_A_QUERY.min((days(DAYS_IN_A_QUERY).as_secs() / length) as usize)) {
                let whole = Period { start: run[0].start, end: run[run.len() - 1].end };
                queries.push((whole, (run.len() > 1).then(|| granularity.clone())));
            }
        }
        queries
    }

    pub fn labels(&self, place: usize, medium: &str) -> Labels {
        let Period { start, end } = self.slots[place];
        let local = self.zone.to_datetime(start);
        let only_if = |is_asked: bool, text: String| if is_asked { cell(text) } else { Field::Absent };
        Labels {
            media_type: only_if(self.by_media, medium.into()),
            day: only_if(self.step != Step::Whole, local.date().to_string()),
            time: only_if(matches!(self.step, Step::Minutes(_)), format!("{:02}:{:02}", local.hour(), local.minute())),
            from: cell(start.to_string()),
            to: cell(end.to_string()),
        }
    }
}

/// Intervals count from each day's start, and none crosses into the next day.
fn cut(period: Period, step: Step, zone: &TimeZone) -> Result<Vec<Period>, Failure> {
    let (mut slots, mut start) = (Vec::new(), period.start);
    while start < period.end {
        let date = zone.to_datetime(start).date();
        let [dawn, dusk] = [date, date.saturating_add(1.day())].map(|date| zone.to_timestamp(date.into()));
        let dusk = dusk.ok().filter(|dusk| *dusk > start).unwrap_or(start + days(1));
        let end = match step {
            Step::Whole => period.end,
            Step::Day => dusk,
            Step::Minutes(minutes) => {
                let (length, since) = (i64::from(minutes) * 60, start.duration_since(dawn.unwrap_or(start)).as_secs());
                dusk.min(start + SignedDuration::from_secs(length - since.rem_euclid(length)))
            }
        };
        if slots.len() == MOST_SLOTS {
            let problem =
                format!("the period has over {MOST_SLOTS} intervals; shorten it, raise minutes or use by=day");
            return Err(Failure::refused(problem));
        }
        slots.push(Period { start, end: end.min(period.end) });
        start = end;
    }
    Ok(slots)
}
