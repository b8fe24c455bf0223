//! Refuses requests that break their operation's description.

use cordboard_registry::{Descriptor, Json, Param, Place, Shape, ShapeKind, Style, ViolationKind};
use http::StatusCode;
use serde_json::Value;

use crate::error::{Answer, ApiError};
use crate::request::Incoming;
use crate::value::{PRIVATE, ValueExt};

pub fn parameters(operation: &Descriptor, request: &Incoming) -> Answer<()> {
    // An object's members travel under keys of their own.
    let is_plain = |param: &&Param| {
        let is_object = matches!(param.shape.kind, ShapeKind::Object(_) | ShapeKind::Map(_));
        param.place == Place::Query && param.style != Style::Deep && !is_object
    };
    for param in operation.params.iter().filter(is_plain) {
        let key = &param.name;
        let Some(value) = request.query(key) else {
            if param.required {
                return Err(ApiError::bad_request(format!("The query parameter {key} is required.")));
            }
            continue;
        };
        let listed = &param.shape.values;
        let expected = match param.shape.kind {
            ShapeKind::Integer if value.parse::<i64>().is_err() => ShapeKind::Integer.to_string(),
            ShapeKind::Number if value.parse::<f64>().is_err() => ShapeKind::Number.to_string(),
            ShapeKind::Boolean if value.to_lowercase().parse::<bool>().is_err() => ShapeKind::Boolean.to_string(),
            // The description spells directions in several ways, and the platform takes them all.
            ShapeKind::Text if key == "sortOrder" || listed.is_empty() => continue,
            ShapeKind::Text if !listed.iter().any(|word| word.eq_ignore_ascii_case(value)) => {
                format!("one of {}", listed.join(", "))
            }
            _ => continue,
        };
        return Err(ApiError::invalid("invalid.value", format!("The query parameter {key} must be {expected}.")));
    }
    Ok(())
}

/// The request's body, or null. The `optional` fields may be absent, whatever the description says.
pub fn body(operation: &Descriptor, request: &Incoming, optional: &[&str]) -> Answer {
    let Some(param) = operation.body() else { return Ok(Value::Null) };
    let is_file = |media_type: &str| !media_type.contains("json") && std::str::from_utf8(&request.body).is_err();
    if operation.service().is_some() && request.header("content-type").is_some_and(is_file) {
        return Ok(serde_json::json!({}));
    }
    let text = std::str::from_utf8(&request.body).map_err(|_| ApiError::bad_request("The body is not UTF-8."))?;
    if matches!(text.trim(), "" | "null") {
        return if param.required { Err(ApiError::bad_request("The body is required.")) } else { Ok(Value::Null) };
    }
    let media_type = request.header("content-type").unwrap_or("application/json").to_lowercase();
    if !media_type.contains("json") {
        if operation.consumes.iter().any(|consumed| media_type.starts_with(consumed)) {
            return Ok(match &media_type {
                form if form.contains("urlencoded") => form_fields(&param.shape, text),
                parts if parts.starts_with("multipart/") && operation.service().is_some() => serde_json::json!({}),
                _ => text.into(),
            });
        }
        let message = "Send the body with Content-Type: application/json.";
        return Err(ApiError::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "unsupported.media.type", message));
    }
    let json = Json::parse(text).map_err(|error| ApiError::bad_request(format!("The body {error}.")))?;
    // Absent fields are judged below: nested objects are mostly references, which carry only an id.
    let mut violations = param.shape.violations("body", json.view()).into_iter();
    if let Some(violation) =
        violations.find(|violation| !matches!(violation.kind, ViolationKind::Missing | ViolationKind::Misspelt))
    {
        let code = if violation.kind == ViolationKind::WrongType { "bad.request" } else { "invalid.value" };
        return Err(ApiError::invalid(code, format!("{violation}.")));
    }
    let mut body: Value =
        json.decode().map_err(|error| ApiError::bad_request(format!("The body is not valid JSON: {error}.")))?;
    let objects = if body.is_array() { body.items() } else { std::slice::from_ref(&body) };
    let required = param.shape.item().properties().iter().filter(|property| property.required && !property.read_only);
    for property in required.filter(|property| !optional.contains(&property.name.as_str())) {
        if objects.iter().any(|object| object[&property.name].is_null()) {
            return Err(ApiError::bad_request(format!("body.{} is required.", property.name)));
        }
    }
    drop_private(&mut body);
    Ok(body)
}

/// A form's plain fields and lists, typed by their shapes.
fn form_fields(shape: &Shape, text: &str) -> Value {
    let mut fields = serde_json::Map::new();
    for (key, text) in form_urlencoded::parse(text.as_bytes()).filter(|(key, _)| !key.starts_with(PRIVATE)) {
        let key = key.trim_end_matches("[]");
        let (member, as_text) = (shape.member(key), Value::from(&*text));
        let is_text = member.is_none_or(|member| matches!(member.item().kind, ShapeKind::Text | ShapeKind::Any));
        let value = if is_text { as_text } else { text.parse().unwrap_or(as_text) };
        let field = fields.entry(key).or_insert_with(|| Value::Array(Vec::new()));
        match field.as_array_mut().filter(|_| member.is_some_and(|member| matches!(member.kind, ShapeKind::List(_)))) {
            Some(items) => items.push(value),
            None => *field = value,
        }
    }
    fields.into()
}

fn drop_private(value: &mut Value) {
    match value {
        Value::Object(members) => members.retain(|key, _| !key.starts_with(PRIVATE)),
        Value::Array(items) => items.iter_mut().for_each(drop_private),
        _ => {}
    }
}
