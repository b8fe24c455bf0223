//! An aggregate query over any period and any number of ids, added up into a report's rows.

use std::collections::{BTreeMap, HashMap};

use cordboard_registry::{Context, Failure, Field, Params};
use serde::Deserialize;
use serde_json::{Value, json};

use super::slots::Slots;
use crate::support::api;
use crate::support::filters::{IDS_IN_A_FILTER, any_of};

/// Sums and counts only, since those can be added where averages cannot.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Stats {
    pub count: i64,
    /// In milliseconds.
    pub sum: f64,
    pub numerator: f64,
    pub denominator: f64,
}

/// By metric, or for one that has qualifiers, by qualifier.
#[derive(Default)]
pub struct Totals(HashMap<String, Stats>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// The value of each dimension that the query groups by.
    pub ids: Vec<String>,
    pub slot: usize,
    /// Blank unless the report is split by it.
    pub medium: String,
}

pub struct Query<'a> {
    pub operation: &'a str,
    pub metrics: &'a [&'a str],
    pub group_by: &'a [&'a str],
    /// Dimensions, each with the values that it may have. With none, it may have any.
    pub only: &'a [(&'a str, &'a [String])],
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Reply {
    results: Vec<Group>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Group {
    group: HashMap<String, String>,
    data: Vec<Interval>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Interval {
    interval: String,
    metrics: Vec<Metric>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metric {
    metric: String,
    qualifier: Option<String>,
    stats: Stats,
}

impl Key {
    pub fn whole(id: &str) -> Self {
        Self { ids: vec![id.to_owned()], slot: 0, medium: String::new() }
    }
}

impl Totals {
    pub fn of(&self, metric: &str) -> Stats {
        self.0.get(metric).copied().unwrap_or_default()
    }

    pub fn count(&self, metric: &str) -> Field<i64> {
        self.of(metric).count.into()
    }

    pub fn seconds(&self, metric: &str) -> Field<f64> {
        (self.of(metric).sum.round() / 1000.0).into()
    }

    /// Blank where there is nothing to average.
    pub fn average_seconds(&self, metric: &str) -> Field<f64> {
        let Stats { sum, count, .. } = self.of(metric);
        if count == 0 { Field::Null } else { ((sum / count as f64).round() / 1000.0).into() }
    }

    /// Whether anything is counted but this.
    pub fn has_other_than(&self, metric: &str) -> bool {
        self.0.keys().any(|own| own != metric)
    }

    fn add(&mut self, Metric { metric, qualifier, stats }: Metric) {
        let total = self.0.entry(qualifier.unwrap_or(metric)).or_default();
        total.count += stats.count;
        total.sum += stats.sum;
        total.numerator += stats.numerator;
        total.denominator += stats.denominator;
    }
}

pub fn percent(part: f64, whole: f64) -> Field<f64> {
    if whole == 0.0 { Field::Null } else { ((part / whole * 10_000.0).round() / 100.0).into() }
}

impl Query<'_> {
    /// One failure fails it all, since a sum that lacks a window would pass for the whole.
    pub async fn run(&self, context: &dyn Context, slots: &Slots) -> Result<BTreeMap<Key, Totals>, Failure> {
        let (windows, filters, mut rows) = (slots.queries(), self.filters(), BTreeMap::<Key, Totals>::new());
        let total = (windows.len() * filters.len()) as u64;
        let queries = windows.iter().flat_map(|window| filters.iter().map(move |filter| (window, filter)));
        for (done, ((window, granularity), filter)) in (1..).zip(queries.collect::<Vec<_>>()) {
            let mut body = json!({
                "interval": window.to_string(), "metrics": self.metrics, "filter": filter,
                "groupBy": self.group_by.iter().copied().chain(slots.by_media.then_some("mediaType")).collect::<Value>(),
            });
            if let Some(granularity) = granularity {
                body["granularity"] = granularity.as_str().into();
            }
            let reply: Reply = api::decode(&context.call(self.operation, Params::new().with("body", body)).await?)?;
            for Group { group, data } in reply.results {
                let value = |dimension: &&str| group.get(*dimension).cloned().unwrap_or_default();
                let ids: Vec<String> = self.group_by.iter().map(value).collect();
                let medium = if slots.by_media { value(&"mediaType") } else { String::new() };
                for Interval { interval, metrics } in data {
                    let start = interval.split('/').next().and_then(|start| start.parse().ok());
                    let slot = start.and_then(|start| slots.place_of(window.start.max(start)));
                    let unasked = || format!("the platform answered for \"{interval}\", and was asked for {window}");
                    let slot = slot.filter(|_| start < Some(window.end)).ok_or_else(|| Failure::failed(unasked()))?;
                    let totals = rows.entry(Key { ids: ids.clone(), slot, medium: medium.clone() }).or_default();
                    metrics.into_iter().for_each(|metric| totals.add(metric));
                }
            }
            context.progress(done, Some(total));
        }
        Ok(rows)
    }

    /// No two match the same data, and none has more values than the platform takes.
    fn filters(&self) -> Vec<Value> {
        let lists = self.only.iter().filter(|(_, values)| values.len() > 1).count();
        let share = if lists > 1 { IDS_IN_A_FILTER / lists } else { IDS_IN_A_FILTER };
        let mut filters: Vec<Vec<Value>> = vec![Vec::new()];
        for (dimension, values) in self.only {
            let mut clauses: Vec<Value> = values.chunks(share).map(|values| any_of(&[dimension], values)).collect();
            if values.is_empty() && self.group_by.first() == Some(dimension) {
                clauses.push(json!({ "type": "or", "predicates": [{ "dimension": dimension, "operator": "exists" }] }));
            }
            if !clauses.is_empty() {
                let with = |filter: &Vec<Value>, clause: &Value| filter.iter().chain([clause]).cloned().collect();
                filters = filters.iter().flat_map(|filter| clauses.iter().map(|clause| with(filter, clause))).collect();
            }
        }
        filters.into_iter().map(|clauses| json!({ "type": "and", "clauses": clauses })).collect()
    }
}
