//! Whether two values say the same, and where they do not.

use std::borrow::Cow;

use cordboard_registry::{Json, JsonKind, JsonRef, Shape};

use crate::Change;

/// The platform changes these by itself, whatever its description says of them.
const BOOKKEEPING: [&str; 9] = [
    "version",
    "metadata",
    "meta",
    "selfUri",
    "dateCreated",
    "dateModified",
    "modifiedDate",
    "createdBy",
    "modifiedBy",
];
/// All that an object has when it only points at another.
const OF_A_REFERENCE: [&str; 4] = ["id", "name", "selfUri", "version"];

type Side<'a> = Option<JsonRef<'a>>;

/// Whether a field is one that people set.
pub fn is_tracked(shape: &Shape, field: &str) -> bool {
    !BOOKKEEPING.contains(&field) && shape.property(field).is_none_or(|property| !property.read_only)
}

/// Absent, null and empty are alike here, since the platform gives back one for another.
fn substance(value: Side<'_>) -> Side<'_> {
    value.filter(|value| !matches!(&*value.compact(), "null" | "\"\"" | "[]" | "{}"))
}

pub fn same(left: Side<'_>, right: Side<'_>) -> bool {
    matches(left, right, false)
}

/// Whether `actual` says all that `sent` did. It may say more, as the platform fills in defaults.
pub fn holds(actual: Side<'_>, sent: Side<'_>) -> bool {
    matches(actual, sent, true)
}

fn matches(actual: Side<'_>, other: Side<'_>, may_say_more: bool) -> bool {
    let (actual, other) = match (substance(actual), substance(other)) {
        (Some(actual), Some(other)) => (actual, other),
        (actual, other) => return actual.is_none() && other.is_none(),
    };
    match (actual.kind(), other.kind()) {
        _ if actual.text() == other.text() => true,
        (JsonKind::Object, JsonKind::Object) if is_reference(actual) || is_reference(other) => {
            same(actual.at("id"), other.at("id"))
        }
        (JsonKind::Object, JsonKind::Object) => side_by_side(Some(actual), Some(other))
            .into_iter()
            .all(|(_, actual, other)| (may_say_more && other.is_none()) || matches(actual, other, may_say_more)),
        (JsonKind::Array, JsonKind::Array) => {
            let (actual, other) = (actual.items().unwrap_or_default(), other.items().unwrap_or_default());
            actual.len() == other.len()
                && actual.into_iter().zip(other).all(|(actual, other)| matches(Some(actual), Some(other), may_say_more))
        }
        // Whole numbers are compared as text above, since large ones do not fit a float.
        (JsonKind::Number, JsonKind::Number) if !actual.is_integer() || !other.is_integer() => {
            actual.text().parse::<f64>() == other.text().parse()
        }
        (JsonKind::Text, JsonKind::Text) => {
            let instant = |value: JsonRef<'_>| value.as_str()?.parse::<jiff::Timestamp>().ok();
            actual.as_str() == other.as_str() || instant(actual).is_some_and(|at| Some(at) == instant(other))
        }
        _ => false,
    }
}

/// `name` may be what is being changed, so it takes a link or a bare id to make a reference.
pub fn is_reference(value: JsonRef<'_>) -> bool {
    let members = value.members().unwrap_or_default();
    let has = |name: &str| members.iter().any(|(key, _)| key == name);
    has("id") && (has("selfUri") || !has("name")) && members.iter().all(|(key, _)| OF_A_REFERENCE.contains(&&**key))
}

/// Each key that either object has, with its value in both.
pub fn side_by_side<'a>(left: Side<'a>, right: Side<'a>) -> Vec<(Cow<'a, str>, Side<'a>, Side<'a>)> {
    let members = |side: Side<'a>| side.and_then(JsonRef::members).unwrap_or_default();
    let mut rows: Vec<_> = members(left).into_iter().map(|(key, value)| (key, Some(value), None)).collect();
    for (key, value) in members(right) {
        match rows.iter_mut().find(|(known, ..)| *known == key) {
            Some(row) => row.2 = Some(value),
            None => rows.push((key, None, Some(value))),
        }
    }
    rows
}

/// The tracked fields in which two objects differ. A list differs as a whole, which is the field `""`.
pub fn differences(shape: &Shape, before: &Json, after: &Json) -> Vec<String> {
    let (before, after) = (Some(before.view()), Some(after.view()));
    if after.is_some_and(|after| after.kind() != JsonKind::Object) {
        return if same(before, after) { Vec::new() } else { vec![String::new()] };
    }
    let fields = side_by_side(before, after).into_iter();
    fields.filter(|(key, old, new)| is_tracked(shape, key) && !same(*old, *new)).map(|(key, ..)| key.into()).collect()
}

/// The differences under a field, each as deep as it can be told.
pub fn changes(field: &str, before: Side<'_>, after: Side<'_>, found: &mut Vec<Change>) {
    let opens = |side: Side<'_>| side.is_none_or(|value| value.kind() == JsonKind::Object && !is_reference(value));
    let (before, after) = (before.filter(|value| !value.is_null()), after.filter(|value| !value.is_null()));
    if same(before, after) {
        return;
    }
    if opens(before) && opens(after) {
        for (key, before, after) in side_by_side(before, after) {
            changes(&[field, &key].join(if field.is_empty() { "" } else { "." }), before, after, found);
        }
    } else {
        let field = if field.is_empty() { "body" } else { field }.to_owned();
        found.push(Change { field, before: before.map(JsonRef::to_owned), after: after.map(JsonRef::to_owned) });
    }
}
