//! What the explorer's document and the platform's are both made of.

use cordboard_registry::{Descriptor, Lifecycle};
use serde_json::{Value, json};

pub const JSON: &str = "application/json";

/// What differs between the explorer's document and the platform's.
pub struct Api {
    pub title: &'static str,
    pub description: &'static str,
    pub server: Value,
    pub security: Value,
    pub paths: Value,
    pub components: Value,
}

/// What both documents say of an operation.
pub fn heading(operation: &Descriptor) -> Value {
    let mut heading = json!({
        "operationId": operation.name,
        "summary": operation.summary,
        "tags": operation.areas,
        "x-effect": operation.effect,
        "x-lifecycle": operation.lifecycle,
    });
    if let Some(description) = &operation.description {
        heading["description"] = json!(description);
    }
    if matches!(operation.lifecycle, Lifecycle::Deprecated | Lifecycle::Retired) {
        heading["deprecated"] = json!(true);
    }
    if !operation.permissions.names.is_empty() {
        let mode = if operation.permissions.all { "all" } else { "any" };
        heading["x-permissions"] = json!({mode: operation.permissions.names});
    }
    heading
}

pub fn content(schema: Value) -> Value {
    json!({JSON: {"schema": schema}})
}

pub fn component(kind: &str, key: &str) -> Value {
    json!({"$ref": format!("#/components/{kind}/{key}")})
}
