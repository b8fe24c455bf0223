//! The search of users, groups, teams and locations.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use crate::call::Call;
use crate::error::{Answer, ApiError};
use crate::generic::objects;
use crate::store::{Address, Collection, Position};
use crate::value::ValueExt;

const LARGEST_PAGE: u64 = 100;

/// A search as the `q64` of a link.
pub fn encode(search: &Value) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(search.to_string())
}

pub fn search(call: &mut Call<'_>, path: &str) -> Answer {
    if let Some(encoded) = call.query("q64") {
        let decoded = BASE64_URL_SAFE_NO_PAD.decode(encoded).ok().and_then(|json| serde_json::from_slice(&json).ok());
        call.body =
            decoded.ok_or_else(|| ApiError::bad_request("q64 must come from the link of an earlier search."))?;
    }
    let (request, collection) = (&call.body, call.org().collection(path));
    let criteria = request["query"].items();
    check(criteria)?;
    let asks_for_state = names_field(criteria, "state");
    let needles = criteria.iter().filter(|_| is_conjunction(criteria)).find_map(needles);
    let mut found: Vec<(String, Position)> = Vec::new();
    for position in candidates(collection, criteria) {
        // Looking for the text first spares a picker's search from parsing every user of a large org.
        let text = needles.as_ref().map(|_| collection.text(position).to_lowercase()).unwrap_or_default();
        if needles.as_ref().is_some_and(|needles| !needles.iter().any(|needle| text.contains(needle))) {
            continue;
        }
        let object = collection.read(position);
        if (asks_for_state || matches!(object["state"].text(), "active" | "")) && all_match(criteria, &object) {
            found.push((request["sortBy"].as_str().map(|key| object.at(key).plain()).unwrap_or_default(), position));
        }
    }
    found.sort_unstable();
    if request["sortOrder"] == "DESC" {
        found.reverse();
    }
    let size = request["pageSize"].as_u64().unwrap_or(25).clamp(1, LARGEST_PAGE) as usize;
    let number = request["pageNumber"].as_u64().unwrap_or(1).clamp(1, u32::MAX.into()) as usize;
    let show = |(_, position): &(String, Position)| {
        objects::present(call, &Address::new(path, collection.id(*position)), collection.read(*position))
    };
    let results: Vec<Value> = found.iter().skip((number - 1).saturating_mul(size)).take(size).map(show).collect();
    let pages = found.len().div_ceil(size);
    let link = |number: usize| {
        let mut search = request.clone();
        search.set("pageNumber", number);
        format!("{path}/search?q64={}", encode(&search))
    };
    Ok(json!({
        "results": results, "types": [path.rsplit('/').next()], "total": found.len(), "pageCount": pages, "pageSize": size,
        "pageNumber": number, "currentPage": link(number), "nextPage": (number < pages).then(|| link(number + 1)),
        "previousPage": (number > 1).then(|| link(number - 1)),
    }))
}

fn check(criteria: &[Value]) -> Answer<()> {
    criteria.iter().try_for_each(|criterion| match criterion["type"].text() {
        _ if criterion["group"].is_array() => check(criterion["group"].items()),
        "EXACT" | "TERM" | "TERMS" | "STARTS_WITH" | "CONTAINS" | "REQUIRED_FIELDS" | "MATCH_ALL" | "QUERY_STRING" => {
            Ok(())
        }
        other => Err(ApiError::bad_request(format!("The sandbox has no search of the type \"{other}\"."))),
    })
}

fn names_field(criteria: &[Value], field: &str) -> bool {
    let names = |criterion: &Value| criterion["fields"].items().iter().any(|name| name == field);
    criteria.iter().any(|criterion| names(criterion) || names_field(criterion["group"].items(), field))
}

fn is_conjunction(criteria: &[Value]) -> bool {
    criteria.iter().all(|criterion| matches!(criterion["operator"].text(), "" | "AND") && criterion["group"].is_null())
}

fn wanted(criterion: &Value) -> Vec<String> {
    let values = criterion["values"].items().iter().chain([&criterion["value"]]);
    values.filter_map(Value::as_str).map(str::to_lowercase).collect()
}

/// Texts, one of which is in the JSON of every object that meets the criterion.
fn needles(criterion: &Value) -> Option<Vec<String>> {
    let is_literal = matches!(criterion["type"].text(), "EXACT" | "STARTS_WITH" | "CONTAINS");
    let is_escaped = |text: &String| text.contains(|letter: char| matches!(letter, '"' | '\\' | ..' '));
    Some(wanted(criterion)).filter(|needles| is_literal && !needles.iter().any(is_escaped))
}

/// An exact name or email is answered from the index.
fn candidates(collection: &Collection, criteria: &[Value]) -> Vec<Position> {
    let exact = criteria.iter().filter(|criterion| is_conjunction(criteria) && criterion["type"] == "EXACT");
    let indexed = exact.into_iter().find_map(|criterion| match criterion["fields"].items() {
        [field] if field == "name" || field == "email" => Some((field.text(), wanted(criterion))),
        _ => None,
    });
    let Some((field, values)) = indexed else { return collection.all().to_vec() };
    let mut positions: Vec<Position> =
        values.iter().flat_map(|value| collection.having(field, value)).copied().collect();
    positions.sort_unstable();
    positions.dedup();
    positions
}

/// Every AND must hold, no NOT may, and one OR must if there are any.
fn all_match(criteria: &[Value], object: &Value) -> bool {
    let mut any_alternative = None;
    for criterion in criteria {
        match (criterion["operator"].text(), matches(criterion, object)) {
            ("OR", holds) => any_alternative = Some(holds || any_alternative == Some(true)),
            ("NOT", false) | ("" | "AND", true) => {}
            _ => return false,
        }
    }
    any_alternative != Some(false)
}

fn matches(criterion: &Value, object: &Value) -> bool {
    if let Some(group) = criterion["group"].as_array() {
        return all_match(group, object);
    }
    let fields = Some(criterion["fields"].texts()).filter(|fields| !fields.is_empty());
    let mut held = Vec::new();
    for field in fields.unwrap_or_else(|| vec!["name".into(), "email".into()]) {
        let field = if matches!(field.as_str(), "divisionId" | "division.id") { "division" } else { &field };
        gather(object, field, &mut held);
    }
    let any_pair =
        |test: fn(&str, &str) -> bool| wanted(criterion).iter().any(|want| held.iter().any(|text| test(text, want)));
    match criterion["type"].text() {
        "MATCH_ALL" => true,
        "REQUIRED_FIELDS" => !held.is_empty(),
        "EXACT" => any_pair(|text, want| text == want),
        "STARTS_WITH" => any_pair(|text, want| text.starts_with(want)),
        "CONTAINS" => any_pair(|text, want| text.contains(want)),
        _ => any_pair(|text, want| want.split_whitespace().all(|word| text.contains(word.trim_matches('*')))),
    }
}

/// The lower-cased values at a dotted path, through any lists on the way.
fn gather(value: &Value, path: &str, found: &mut Vec<String>) {
    let (key, rest) = path.split_once('.').unwrap_or((path, ""));
    match value {
        Value::Null => {}
        Value::Array(items) => items.iter().for_each(|item| gather(item, path, found)),
        Value::Object(members) if path.is_empty() => members.values().for_each(|member| gather(member, "", found)),
        Value::Object(_) => gather(&value[key], rest, found),
        _ if path.is_empty() => found.push(value.plain().to_lowercase()),
        _ => {}
    }
}
