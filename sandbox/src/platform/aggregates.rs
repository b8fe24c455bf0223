//! Aggregate queries, added up from the org's own conversations and presences.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use serde_json::{Value, json};

use super::analytics::holds;
use super::conversations::{self, Conversation};
use super::presence_history::History;
use super::timeline::{Leg, Metric};
use crate::call::Call;
use crate::collections::{QUEUES, USERS};
use crate::error::{Answer, ApiError, bad_request};
use crate::generic::page;
use crate::job_output::JobOutput;
use crate::store::Org;
use crate::time::{self, DAY, MINUTE};
use crate::value::ValueExt;

const MOST_INTERVALS: usize = 50_000;
const MOST_USERS: usize = 100;

/// The metrics that are emitted with a wrap-up code.
const WRAPPED: [&str; 4] = ["tHandle", "tAcw", "tTalkComplete", "tHeldComplete"];

/// The values of each metric and qualifier.
type Samples = BTreeMap<(&'static str, String), Vec<i64>>;

/// Samples by group, and by the place of their interval.
struct Table {
    /// Where each interval starts, and where the last one ends.
    bounds: Vec<i64>,
    metrics: Vec<String>,
    groups: BTreeMap<BTreeMap<String, String>, BTreeMap<usize, Samples>>,
}

impl Table {
    fn new(query: &Value) -> Answer<Self> {
        let is_ranked = query["queryType"].as_str().is_some_and(|kind| kind != "groupBy");
        bad_request("bad.request").when(
            is_ranked || !query["views"].items().is_empty(),
            "The sandbox works out no views, topN or bottomN.",
        )?;
        Ok(Self { bounds: bounds(query)?, metrics: query["metrics"].texts(), groups: BTreeMap::new() })
    }

    fn add(&mut self, group: &BTreeMap<String, String>, qualifier: &str, Metric { name, value, at }: Metric) {
        let place = self.bounds.partition_point(|bound| *bound <= at);
        if (1..self.bounds.len()).contains(&place) && self.metrics.iter().any(|metric| metric == name) {
            let samples = self.groups.entry(group.clone()).or_default().entry(place - 1).or_default();
            samples.entry((name, qualifier.to_owned())).or_default().push(value);
        }
    }

    /// A state counts in each interval for as long as it overlaps it.
    fn add_span(&mut self, group: &BTreeMap<String, String>, name: &'static str, qualifier: &str, span: Range<i64>) {
        let first = self.bounds.partition_point(|bound| *bound <= span.start).saturating_sub(1);
        for place in first..self.bounds.partition_point(|bound| *bound < span.end).min(self.bounds.len() - 1) {
            let (at, end) = (span.start.max(self.bounds[place]), span.end.min(self.bounds[place + 1]));
            if at < end {
                self.add(group, qualifier, Metric { name, value: end - at, at });
            }
        }
    }

    fn results(&self) -> Vec<Value> {
        let metric = |((name, qualifier), values): (&(&str, String), &Vec<i64>)| {
            let (count, sum) = (values.len(), values.iter().fold(0_i64, |sum, value| sum.saturating_add(*value)));
            let stats = match *name {
                "oServiceLevel" => {
                    json!({ "numerator": sum, "denominator": count, "ratio": sum as f64 / count as f64 })
                }
                _ if name.starts_with('n') => json!({ "count": count }),
                _ if !qualifier.is_empty() => json!({ "sum": sum }),
                _ => json!({ "count": count, "sum": sum, "min": values.iter().min(), "max": values.iter().max() }),
            };
            json!({ "metric": name, "qualifier": Some(qualifier).filter(|text| !text.is_empty()), "stats": stats })
        };
        let interval = |(place, samples): (&usize, &Samples)| {
            let interval = format!("{}/{}", time::format(self.bounds[*place]), time::format(self.bounds[place + 1]));
            json!({ "interval": interval, "metrics": samples.iter().map(metric).collect::<Value>() })
        };
        let groups = self.groups.iter();
        groups
            .map(|(group, data)| json!({ "group": group, "data": data.iter().map(interval).collect::<Value>() }))
            .collect()
    }
}

/// Intervals count from the query's start. A day is one of `timeZone`, and so may have 23 or 25 hours.
fn bounds(query: &Value) -> Answer<Vec<i64>> {
    let Range { start, end } = time::interval(query)?;
    let Some(granularity) = query["granularity"].as_str() else { return Ok(vec![start, end]) };
    let invalid = |message: &str| ApiError::invalid("invalid.value", message);
    let zone = query["timeZone"].as_str().map_or(Ok(TimeZone::UTC), TimeZone::get);
    let zone = zone.map_err(|_| invalid("timeZone must be a zone's name, such as Europe/London."))?;
    let first = Timestamp::from_millisecond(start).unwrap_or_default().to_zoned_datetime(zone);
    let step = granularity.parse::<Span>().ok().filter(|_| granularity.starts_with('P'));
    let mut bounds = vec![start];
    while let Some(last) = bounds.last().copied().filter(|last| *last < end) {
        let next = step.and_then(|step| first.checked_add(step.checked_mul(bounds.len() as i64).ok()?).ok());
        let next = next.map(|next| next.timestamp().as_millisecond()).filter(|next| *next >= last + MINUTE);
        let next = next.ok_or_else(|| invalid("granularity must be a minute or more, written as PT30M or P1D."))?;
        if bounds.len() > MOST_INTERVALS {
            return Err(invalid(&format!("The granularity gives over {MOST_INTERVALS} intervals.")));
        }
        bounds.push(next.min(end));
    }
    Ok(bounds)
}

pub fn conversations(call: &mut Call<'_>) -> Answer {
    let results = of_conversations(call.org(), &call.body)?;
    Ok(if results.is_empty() { json!({}) } else { json!({ "results": results }) })
}

pub fn conversations_job(call: &mut Call<'_>) -> Answer<JobOutput> {
    Ok(JobOutput { items: of_conversations(call.org(), &call.body)?, ..JobOutput::default() })
}

/// Results are grouped by `mediaType` whether or not that is asked for.
fn of_conversations(org: &Org, query: &Value) -> Answer<Vec<Value>> {
    let mut table = Table::new(query)?;
    let (keys, whole) = ([query["groupBy"].texts(), vec!["mediaType".into()]].concat(), time::interval(query)?);
    let overlaps =
        |found: &Conversation| found.start < whole.end && found.finish().is_none_or(|end| end >= whole.start);
    let queues: BTreeMap<String, Value> =
        org.collection(QUEUES).values().map(|queue| (queue["id"].plain(), queue)).collect();
    for conversation in conversations::all(org).filter(overlaps) {
        for leg in conversation.legs() {
            let target = service_target(leg.queue.and_then(|id| queues.get(id)), conversation.routing_medium());
            let mut scope = dimensions(&conversation, &leg);
            for metric in leg.metrics {
                scope.set("wrapUpCode", leg.wrapup_code.filter(|_| WRAPPED.contains(&metric.name)));
                if !holds(&query["filter"], &[&scope], &[]) {
                    continue;
                }
                let group =
                    keys.iter().filter_map(|key| Some((key.clone(), scope[key].as_str()?.to_owned()))).collect();
                let Metric { name, value, at } = metric;
                if matches!(name, "tAnswered" | "tAbandon") {
                    let is_met = name == "tAnswered" && value <= target;
                    table.add(&group, "", Metric { name: "oServiceLevel", value: is_met.into(), at });
                    table.add(&group, "", Metric { name: "tWait", value, at });
                    if value > target {
                        table.add(&group, "", Metric { name: "nOverSla", value: 1, at });
                    }
                }
                table.add(&group, "", metric);
            }
        }
    }
    Ok(table.results())
}

fn service_target(queue: Option<&Value>, medium: &str) -> i64 {
    let own = queue.and_then(|queue| queue["mediaSettings"][medium].at("serviceLevel.durationMs").as_i64());
    own.unwrap_or(if medium == "email" { DAY } else { 20_000 })
}

fn dimensions(conversation: &Conversation, leg: &Leg<'_>) -> Value {
    json!({
        "conversationId": conversation.id, "divisionId": conversation.division_id, "mediaType": conversation.medium(),
        "direction": "inbound", "originatingDirection": "inbound", "ani": conversation.ani, "dnis": conversation.dnis,
        "requestedRoutingSkillId": conversation.skill, "requestedLanguageId": conversation.language,
        "purpose": leg.purpose, "userId": leg.user, "queueId": leg.queue.filter(|_| leg.purpose != "customer"),
    })
}

/// The users that any of these filters name, or everyone if none does.
pub fn named_users(org: &Org, filters: &Value) -> Answer<Vec<Value>> {
    let mut ids: Vec<&str> = filters.select("**.predicates.value").into_iter().map(Value::text).collect();
    bad_request("bad.request").when(ids.len() > MOST_USERS, &format!("A query names at most {MOST_USERS} users."))?;
    ids.sort_unstable();
    ids.dedup();
    Ok(match ids.is_empty() {
        true => org.collection(USERS).values().collect(),
        false => ids.into_iter().filter_map(|id| org.get(USERS, id)).collect(),
    })
}

pub fn users(call: &mut Call<'_>) -> Answer {
    let (org, mut table) = (call.org(), Table::new(&call.body)?);
    let (history, now, mut busy) = (History::of(org), time::now(), BTreeMap::<String, Vec<Range<i64>>>::new());
    for conversation in conversations::all(org) {
        for leg in conversation.legs() {
            busy.entry(leg.user.unwrap_or_default().into()).or_default().push(leg.start()..leg.end().unwrap_or(now));
        }
    }
    for user in named_users(org, &call.body["filter"])? {
        let group = BTreeMap::from([("userId".to_owned(), user["id"].plain())]);
        let mut busy = busy.remove(user["id"].text()).unwrap_or_default();
        busy.sort_by_key(|span| span.start);
        for span in history.spans(&user) {
            let range = span.start..span.end.unwrap_or(now);
            table.add_span(&group, "tSystemPresence", &span.system, range.clone());
            table.add_span(&group, "tOrganizationPresence", &span.id, range.clone());
            let mut from = range.start;
            for call in busy.iter().filter(|call| span.system == "ON_QUEUE" && call.start < range.end) {
                let (start, end) = (call.start.max(from), call.end.min(range.end).max(from));
                table.add_span(&group, "tAgentRoutingStatus", "IDLE", from..start);
                table.add_span(&group, "tAgentRoutingStatus", "INTERACTING", start..end);
                from = end;
            }
            let rest = if span.system == "ON_QUEUE" { "IDLE" } else { "OFF_QUEUE" };
            table.add_span(&group, "tAgentRoutingStatus", rest, from..range.end);
        }
    }
    Ok(json!({ "results": table.results() }))
}

/// Each user's presences that overlap the interval.
pub fn user_details(call: &mut Call<'_>) -> Answer {
    page::of_items(call, details_of_users(call)?)
}

pub fn user_details_job(call: &mut Call<'_>) -> Answer<JobOutput> {
    Ok(JobOutput { items: details_of_users(call)?, ..JobOutput::default() })
}

fn details_of_users(call: &Call<'_>) -> Answer<Vec<Value>> {
    let (interval, history) = (time::interval(&call.body)?, History::of(call.org()));
    let details = |user: Value| {
        let spans = history.spans(&user).into_iter();
        let spans = spans.filter(|span| span.start < interval.end && span.end.is_none_or(|end| end > interval.start));
        let records = spans.map(|span| {
            json!({
                "startTime": time::format(span.start), "endTime": span.end.map(time::format),
                "systemPresence": span.system, "organizationPresenceId": span.id,
            })
        });
        let filters = call.body["presenceFilters"].items();
        let records: Vec<Value> =
            records.filter(|record| filters.iter().all(|filter| holds(filter, &[record], &[]))).collect();
        (!records.is_empty()).then(|| json!({ "userId": user["id"], "primaryPresence": records }))
    };
    Ok(named_users(call.org(), &call.body["userFilters"])?.into_iter().filter_map(details).collect())
}
