//! Makes up values that fit a shape.

use cordboard_registry::{Property, Shape, ShapeKind};
use serde_json::{Map, Value, json};

use super::page;
use crate::call::Call;
use crate::error::Answer;
use crate::value::ValueExt;

pub const ID: &str = "00000000-0000-4000-a000-000000000000";
/// How many levels of optional fields an example reply has.
const REPLY_DEPTH: i32 = 2;
/// Ends a cycle of models that require each other.
const DEEPEST: i32 = -8;

/// The reply of an operation that has no state. A list has one item.
pub fn reply(call: &Call<'_>) -> Answer {
    let Some(shape) = &call.operation.output else { return Ok(Value::Null) };
    if call.operation.paging.is_some() || shape.property("entities").is_some() {
        return page::of_items(call, vec![item(call)]);
    }
    Ok(at_path(call, shape))
}

/// An item of the list that the call asks for.
pub fn item(call: &Call<'_>) -> Value {
    full(&page::item_shape(&call.operation))
}

/// An example that agrees with the ids in the request's path.
pub fn at_path(call: &Call<'_>, shape: &Shape) -> Value {
    let mut example = full(shape);
    let (id, path) = (call.address().id, call.path());
    for (key, value) in call.arguments().chain([("id", id.as_str()), ("selfUri", path.as_str())]) {
        if shape.property(key).is_some() && !value.is_empty() {
            example.set(key, value);
        }
    }
    example
}

pub fn full(shape: &Shape) -> Value {
    make(shape, "", REPLY_DEPTH)
}

/// Only what the shape requires.
pub fn least(shape: &Shape, name: &str) -> Value {
    make(shape, name, 0)
}

fn make(shape: &Shape, name: &str, depth: i32) -> Value {
    let rule = |keyword| shape.rule(keyword).and_then(Value::as_f64);
    if let Some(word) = shape.values.first() {
        let is_text = matches!(shape.kind, ShapeKind::Text);
        return serde_json::from_str(word).ok().filter(|_| !is_text).unwrap_or_else(|| word.as_str().into());
    }
    match &shape.kind {
        ShapeKind::Boolean => false.into(),
        ShapeKind::Integer | ShapeKind::Number => {
            let lowest = rule("minimum").or(rule("exclusiveMinimum").map(|bound| bound + 1.0)).unwrap_or(f64::MIN);
            let highest = rule("maximum").or(rule("exclusiveMaximum").map(|bound| bound - 1.0)).unwrap_or(f64::MAX);
            (1_f64.max(lowest).min(highest) as i64).into()
        }
        ShapeKind::Text => {
            let least = rule("minLength").unwrap_or(0.0) as usize;
            let text = format!("{:x<least$}", text(shape, name));
            text.chars().take(rule("maxLength").map_or(usize::MAX, |most| most as usize)).collect::<String>().into()
        }
        ShapeKind::List(item) => {
            let count = rule("minItems").unwrap_or(0.0).max(if depth >= 0 { 1.0 } else { 0.0 });
            (0..count as usize).map(|_| make(item, name, depth)).collect()
        }
        ShapeKind::Object(object) if depth > DEEPEST => {
            let is_wanted = |property: &&Property| property.required || (depth > 0 && !misleads(&property.name));
            let member =
                |property: &Property| (property.name.clone(), make(&property.shape, &property.name, depth - 1));
            object.properties().iter().filter(is_wanted).map(member).collect::<Map<_, _>>().into()
        }
        _ => json!({}),
    }
}

/// Fields whose mere presence tells a client that there is more to fetch, or that something failed.
fn misleads(name: &str) -> bool {
    let is_paging = matches!(name, "cursor" | "cursors" | "after" | "before" | "nextUri" | "nextPage");
    is_paging || ["previous", "error", "failure"].iter().any(|start| name.starts_with(start))
}

fn text(shape: &Shape, name: &str) -> &'static str {
    let pattern = shape.rule("pattern").map_or("", ValueExt::text);
    let name = name.to_lowercase();
    let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    match shape.format.as_deref().unwrap_or_default() {
        "date-time" => "2026-01-02T03:04:05.000Z",
        "date" => "2026-01-02",
        "local-date-time" => "2026-01-02T03:04:05.000",
        "local-time" => "03:04:05",
        "year-month" => "2026-01",
        "duration" => "PT5M",
        "uri" | "url" => "https://example.com/example",
        format if format == "interval" || name == "interval" => "2026-01-02T00:00:00.000Z/2026-01-03T00:00:00.000Z",
        _ if pattern.starts_with("^#") => "#336699",
        _ if pattern.contains("]{12}") || ends(&["id", "ids"]) => ID,
        _ if ends(&["email", "emailaddress"]) => "someone@example.com",
        _ if ends(&["phonenumber"]) => "+13175550100",
        _ if ends(&["url", "uri", "urls"]) => "https://example.com/example",
        _ => "example",
    }
}
