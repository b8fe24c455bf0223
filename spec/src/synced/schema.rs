//! The part of JSON Schema that is stored of a description.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::api::Schema;

pub type Models = BTreeMap<String, Value>;

const REFERENCE: &str = "#/definitions/";

/// The model that a schema refers to.
pub fn model_of(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix(REFERENCE)
}

pub fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

/// The keyword under which a list or a map has its members' schema.
fn wrapping(schema: &Value) -> Option<&'static str> {
    ["items", "additionalProperties"].into_iter().find(|keyword| schema[keyword].is_object())
}

/// What is left once lists and maps are unwrapped.
pub fn innermost(schema: &Value) -> &Value {
    wrapping(schema).map_or(schema, |keyword| innermost(&schema[keyword]))
}

pub fn innermost_mut(schema: &mut Value) -> &mut Value {
    match wrapping(schema) {
        Some(keyword) => innermost_mut(&mut schema[keyword]),
        None => schema,
    }
}

/// The models that a schema names, without going into them.
pub fn references(schema: &Value) -> Vec<&str> {
    let inner = innermost(schema);
    model_of(inner).into_iter().chain(properties(inner).flat_map(|(_, property)| references(property))).collect()
}

/// An enum's values as text.
pub fn words(schema: &Value) -> Vec<String> {
    let values = innermost(schema)["enum"].as_array().into_iter().flatten();
    values.map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned)).collect()
}

/// Patterns are left to the platform, whose dialect a browser may reject.
pub fn of_value(schema: &Schema) -> Value {
    let mut stored = match schema.model() {
        // The description makes objects of these three, which they are not.
        Some("JsonNode") => json!({}),
        Some("ArrayNode") => json!({"type": "array"}),
        Some("Duration") => json!({"type": "string", "format": "duration"}),
        Some(name) => json!({"$ref": format!("{REFERENCE}{name}")}),
        None => json!({}),
    };
    let mut set = |keyword: &str, value: Option<Value>| value.into_iter().for_each(|value| stored[keyword] = value);
    for (keyword, text) in [("type", &schema.kind), ("format", &schema.format), ("description", &schema.description)] {
        set(keyword, text.as_deref().map(Value::from));
    }
    for (keyword, bound) in [
        ("minimum", schema.minimum),
        ("maximum", schema.maximum),
        ("minLength", schema.min_length),
        ("maxLength", schema.max_length),
        ("minItems", schema.min_items),
        ("maxItems", schema.max_items),
    ] {
        set(keyword, bound.map(number));
    }
    set("x-secret", (schema.format.as_deref() == Some("password")).then_some(Value::Bool(true)));
    set("readOnly", schema.read_only.then_some(Value::Bool(true)));
    set("enum", (!schema.values.is_empty() && !schema.is("boolean")).then(|| schema.values.clone().into()));
    set("items", schema.items.as_deref().map(of_value));
    set("additionalProperties", schema.additional_properties.as_deref().map(of_value));
    stored
}

pub fn of_model(model: &Schema) -> Value {
    let mut stored = of_value(model);
    if !model.is_free_form {
        stored["properties"] = model.properties.iter().map(|(name, field)| (name, of_value(field))).collect();
    }
    if !model.required.is_empty() {
        stored["required"] = model.required.clone().into();
    }
    stored
}

/// A whole number is written without a fraction.
fn number(bound: f64) -> Value {
    let whole = bound as i64;
    if whole as f64 == bound { whole.into() } else { bound.into() }
}
