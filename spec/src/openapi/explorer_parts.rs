//! Pieces of the explorer's document.
//!
//! Our own components have a dot in their keys, which no model's has.

use serde_json::{Value, json};

use super::parts::{component, content};

pub fn query(name: &str, schema: Value, description: &str) -> Value {
    json!({"name": name, "in": "query", "schema": schema, "description": description})
}

pub fn responses(description: &str, schema: Value) -> Value {
    json!({
        "200": {"description": description, "content": content(schema)},
        "4XX": component("responses", "Refused"),
        "5XX": component("responses", "Failed"),
    })
}

pub fn ours(name: &str) -> Value {
    component("schemas", &format!("cordboard.{name}"))
}

pub fn object(properties: Value, required: &[&str]) -> Value {
    json!({"type": "object", "properties": properties, "required": required})
}

pub fn list(item: Value) -> Value {
    json!({"type": "array", "items": item})
}

pub fn text() -> Value {
    json!({"type": "string"})
}
