//! The part of JSON Schema that is kept of a description.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

pub type Models = BTreeMap<String, Value>;

const REFERENCE: &str = "#/definitions/";
const WORDS: [&str; 2] = ["type", "format"];
const BOUNDS: [&str; 6] = ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"];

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

/// A stranger's text, which will reach a terminal.
pub fn prose(text: &str) -> Option<String> {
    let text = text.replace("\r\n", "\n").replace(|letter: char| letter.is_control() && letter != '\n', " ");
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// Only the keywords that are understood, each of its proper type. Patterns are left to the platform, whose dialect
/// a browser may reject.
pub fn tidy(schema: &Value, models: &Models) -> Value {
    let mut kept = Map::new();
    let mut copy = |keyword: &str, fits: fn(&Value) -> bool| {
        kept.extend(schema.get(keyword).filter(|value| fits(value)).map(|value| (keyword.into(), value.clone())));
    };
    copy("readOnly", |value| value == true);
    if schema.get("$ref").is_none() {
        WORDS.into_iter().for_each(|keyword| copy(keyword, Value::is_string));
        BOUNDS.into_iter().for_each(|keyword| copy(keyword, Value::is_number));
        copy("enum", |values| values.is_array());
        copy("required", Value::is_array);
    }
    let mut kept = Value::Object(kept);
    if let Some(text) = schema["description"].as_str().and_then(prose) {
        kept["description"] = text.into();
    }
    match model_of(schema) {
        // The description makes objects of these three, which they are not.
        Some("JsonNode") => {}
        Some("ArrayNode") => kept["type"] = "array".into(),
        Some("Duration") => (kept["type"], kept["format"]) = ("string".into(), "duration".into()),
        Some(name) if models.contains_key(name) => kept["$ref"] = schema["$ref"].clone(),
        Some(_) => {}
        None => tidy_members(schema, models, &mut kept),
    }
    kept
}

fn tidy_members(schema: &Value, models: &Models, kept: &mut Value) {
    if let Some(keyword) = wrapping(schema) {
        kept[keyword] = tidy(&schema[keyword], models);
    }
    let members: Map<String, Value> =
        properties(schema).map(|(name, property)| (name.clone(), tidy(property, models))).collect();
    if schema["properties"].is_object() {
        (kept["type"], kept["properties"]) = (json!("object"), members.into());
    }
    if let Some(keywords) = kept.as_object_mut().filter(|_| schema["type"] == "boolean") {
        keywords.remove("enum");
    }
}
