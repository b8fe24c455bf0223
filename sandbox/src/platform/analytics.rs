//! Conversation detail queries and jobs.

use std::ops::Range;

use serde_json::{Value, json};

use super::conversations::{self, Conversation};
use crate::call::Call;
use crate::error::{Answer, ApiError};
use crate::generic::page;
use crate::job_output::JobOutput;
use crate::time::{self, DAY};
use crate::value::ValueExt;

pub fn one(call: &mut Call<'_>) -> Answer {
    Ok(Conversation::require(call.org(), &call.argument(0))?.details(call.org()))
}

pub fn by_ids(call: &mut Call<'_>) -> Answer {
    let found = call.query_list("id").into_iter().filter_map(|id| Conversation::require(call.org(), &id).ok());
    Ok(json!({ "conversations": found.map(|conversation| conversation.details(call.org())).collect::<Value>() }))
}

pub fn query(call: &mut Call<'_>) -> Answer {
    let Range { start, end } = time::interval(&call.body)?;
    let days_touched = start.div_euclid(DAY) * DAY..((end - 1).div_euclid(DAY) + 1) * DAY;
    page::of_items(call, find(call, days_touched)?)
}

pub fn job(call: &mut Call<'_>) -> Answer<JobOutput> {
    Ok(JobOutput { items: find(call, time::interval(&call.body)?)?, ..JobOutput::default() })
}

/// The platform's jobs trail by a day or two.
pub fn availability(_: &mut Call<'_>) -> Answer {
    Ok(json!({ "dataAvailabilityDate": time::format((time::now() / DAY - 1) * DAY) }))
}

fn find(call: &Call<'_>, interval: Range<i64>) -> Answer<Vec<Value>> {
    let query = &call.body;
    if !query["aggregations"].items().is_empty() {
        return Err(ApiError::bad_request("The sandbox does not work out aggregations."));
    }
    // No conversation here has an evaluation, a survey or a resolution.
    let of_nothing = ["evaluationFilters", "surveyFilters", "resolutionFilters"].map(|key| query[key].items()).concat();
    let passes = |details: &Value| {
        let segments = segments(details);
        let metrics: Vec<&Value> = segments.iter().flat_map(|[_, session, _]| session["metrics"].items()).collect();
        let in_a_segment = |filter| segments.iter().any(|scopes| holds(filter, scopes, &metrics));
        query["conversationFilters"].items().iter().all(|filter| holds(filter, &[details], &metrics))
            && query["segmentFilters"].items().iter().all(in_a_segment)
            && of_nothing.iter().all(|filter| holds(filter, &[], &[]))
    };
    let started = conversations::all(call.org()).filter(|conversation| interval.contains(&conversation.start));
    let mut found: Vec<Value> = started.map(|conversation| conversation.details(call.org())).filter(passes).collect();
    let key = if query["orderBy"].text().ends_with("End") { "conversationEnd" } else { "conversationStart" };
    found.sort_by(|left, right| left[key].text().cmp(right[key].text()));
    if query["order"] == "desc" {
        found.reverse();
    }
    Ok(found)
}

/// Each segment with its session and participant, any of which may hold a dimension.
fn segments(details: &Value) -> Vec<[&Value; 3]> {
    let mut segments = Vec::new();
    for participant in details["participants"].items() {
        for session in participant["sessions"].items() {
            segments.extend(session["segments"].items().iter().map(|segment| [segment, session, participant]));
        }
    }
    segments
}

/// A filter and a clause have the same form.
pub fn holds(filter: &Value, scopes: &[&Value], metrics: &[&Value]) -> bool {
    let predicates = filter["predicates"].items().iter().map(|predicate| meets(predicate, scopes, metrics));
    let mut outcomes = predicates.chain(filter["clauses"].items().iter().map(|clause| holds(clause, scopes, metrics)));
    if filter["type"] == "or" { outcomes.any(|holds| holds) } else { outcomes.all(|holds| holds) }
}

fn meets(predicate: &Value, scopes: &[&Value], metrics: &[&Value]) -> bool {
    let dimension = predicate["dimension"].text();
    let named =
        scopes.iter().flat_map(|scope| [&scope[dimension]].into_iter().chain(scope[format!("{dimension}s")].items()));
    let measured = metrics.iter().filter(|metric| metric["name"] == predicate["metric"]).map(|metric| &metric["value"]);
    let mut held = named.chain(measured).filter(|value| !value.is_null());
    // A number matches with or without `tel:` and `+`.
    let bare = |value: &Value| value.plain().trim_start_matches("tel:").trim_start_matches('+').to_lowercase();
    match predicate["operator"].text() {
        "exists" => held.next().is_some(),
        "notExists" => held.next().is_none(),
        _ if predicate["range"].is_object() => {
            held.filter_map(Value::as_f64).any(|amount| is_within(amount, &predicate["range"]))
        }
        _ => held.any(|value| bare(value) == bare(&predicate["value"])),
    }
}

fn is_within(amount: f64, range: &Value) -> bool {
    let bound = |key: &str| range[key].as_f64();
    bound("gt").is_none_or(|bound| amount > bound)
        && bound("gte").is_none_or(|bound| amount >= bound)
        && bound("lt").is_none_or(|bound| amount < bound)
        && bound("lte").is_none_or(|bound| amount <= bound)
}
