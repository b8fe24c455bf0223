//! Puts back the types that MCP clients and models change: `"2"` and `2.0` for an integer, `"true"`, and JSON text for
//! an object or a list. A value is changed only where its schema allows no other reading.

use cordboard_registry::{Descriptor, Json, JsonKind, JsonRef, MAX_INPUT_DEPTH, Params, Place, Shape, ShapeKind};
use serde_json::{Map, Value};

/// A tool's own arguments, by its input schema. A blank or a zero for an optional one stands for leaving it out.
pub fn tool_arguments(schema: &Map<String, Value>, mut given: Map<String, Value>) -> Value {
    let is_required = |key: &str| schema["required"].as_array().is_some_and(|keys| keys.iter().any(|own| own == key));
    given.retain(|key, value| {
        let Some(declared) = schema["properties"].get(key) else { return !value.is_null() };
        if value.is_null() || (!is_required(key) && is_blank(value)) {
            return false;
        }
        // Params stay text, and `maxChanges` may be text that is no number.
        let kind = match declared["type"].as_str() {
            Some("boolean") => ShapeKind::Boolean,
            Some("array") => ShapeKind::List(Shape::any().into()),
            Some("integer") | None => ShapeKind::Integer,
            _ => return true,
        };
        if let Some(typed) = coerced(&kind.into(), Json::from(&*value).view(), 0).and_then(|typed| typed.decode().ok())
        {
            *value = typed;
        }
        true
    });
    given.into()
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::String(text) => matches!(text.trim(), "" | "null" | "[]") || text.trim().parse() == Ok(0.0),
        other => other.as_f64() == Some(0.0),
    }
}

/// An operation's params, by their shapes. Whatever needs no change keeps its text.
pub fn params(operation: &Descriptor, given: Params) -> Params {
    let mut params = given.clone();
    for (key, value, param) in given.iter().filter_map(|(key, value)| Some((key, value.view(), operation.param(key)?)))
    {
        // Nothing says what such a body holds, but no operation wants JSON written inside a string.
        let is_opaque_body = param.place == Place::Body && matches!(param.shape.kind, ShapeKind::Any);
        let unwrapped =
            || parsed(value).filter(|json| matches!(json.view().kind(), JsonKind::Object | JsonKind::Array));
        if let Some(typed) = if is_opaque_body { unwrapped() } else { coerced(&param.shape, value, 0) } {
            params.set(key, typed);
        }
    }
    params
}

fn parsed(text: JsonRef<'_>) -> Option<Json> {
    Json::parse(text.as_str()?.trim()).ok()
}

/// `None` if the value stays as it is.
fn coerced(shape: &Shape, value: JsonRef<'_>, depth: usize) -> Option<Json> {
    let inner = |shape: Option<&Shape>, value| coerced(shape?, value, depth + 1);
    match (&shape.kind, value.kind()) {
        _ if depth > MAX_INPUT_DEPTH => None,
        (ShapeKind::Any | ShapeKind::Text, _) => None,
        (ShapeKind::Integer, JsonKind::Number) => {
            let (whole, fraction) = value.text().split_once('.')?;
            Json::parse(whole).ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
        }
        (ShapeKind::Boolean, JsonKind::Text) => {
            value.as_str()?.trim().to_lowercase().parse::<bool>().ok().map(Json::from)
        }
        // One value may stand for a list.
        (ShapeKind::List(item), JsonKind::Text | JsonKind::Number)
            if parsed(value).is_none_or(|json| json.view().kind() != JsonKind::Array) =>
        {
            inner(Some(item), value)
        }
        (_, JsonKind::Text) => {
            let json = parsed(value).filter(|json| json.view().kind() != JsonKind::Text)?;
            Some(inner(Some(shape), json.view()).unwrap_or(json)).filter(|json| shape.admits(json.view()))
        }
        (ShapeKind::List(item), JsonKind::Array) => {
            let items = Vec::from_iter(value.items()?.into_iter().map(|own| (own, inner(Some(item), own))));
            let has_changed = items.iter().any(|(_, typed)| typed.is_some());
            has_changed
                .then(|| Json::array(items.into_iter().map(|(own, typed)| typed.unwrap_or_else(|| own.to_owned()))))
        }
        (_, JsonKind::Object) => {
            let members = value.members()?.into_iter().map(|(key, own)| (inner(shape.member(&key), own), key, own));
            let members = Vec::from_iter(members);
            let has_changed = members.iter().any(|(typed, ..)| typed.is_some());
            let whole = members.into_iter().map(|(typed, key, own)| (key, typed.unwrap_or_else(|| own.to_owned())));
            has_changed.then(|| Json::object(whole))
        }
        _ => None,
    }
}
