//! Refuses requests that break their operation's description.

use cordboard_registry::{Descriptor, Json, Place, ShapeKind, ViolationKind};
use http::StatusCode;
use serde_json::Value;

use crate::error::{Answer, ApiError};
use crate::request::Incoming;
use crate::value::{PRIVATE, ValueExt};

pub fn parameters(operation: &Descriptor, request: &Incoming) -> Answer<()> {
    for param in operation.params.iter().filter(|param| param.place == Place::Query) {
        let key = &param.key;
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
    let text = std::str::from_utf8(&request.body).map_err(|_| ApiError::bad_request("The body is not UTF-8."))?;
    if matches!(text.trim(), "" | "null") {
        return if param.required { Err(ApiError::bad_request("The body is required.")) } else { Ok(Value::Null) };
    }
    let media_type = request.header("content-type").unwrap_or("application/json").to_lowercase();
    if !media_type.contains("json") {
        if operation.consumes.iter().any(|consumed| media_type.starts_with(consumed)) {
            return Ok(text.into());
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

fn drop_private(value: &mut Value) {
    match value {
        Value::Object(members) => members.retain(|key, _| !key.starts_with(PRIVATE)),
        Value::Array(items) => items.iter_mut().for_each(drop_private),
        _ => {}
    }
}
