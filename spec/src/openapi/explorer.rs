//! The explorer's HTTP API: its catalogue, its plans and runs, and a typed POST for each operation.

use std::sync::Arc;

use cordboard_registry::Descriptor;
use serde_json::{Map, Value, json};

use super::explorer_parts::{list, object, ours, query, responses, text};
use super::models::{Models, or_null};
use super::parts::{Api, JSON, component, content, heading};
use super::{plans, streams};

pub fn api(operations: &[Arc<Descriptor>], with_catalog: bool, models: &mut Models) -> Api {
    let mut paths = if with_catalog { catalog() } else { json!({}) };
    for operation in operations {
        paths[format!("/api/operations/{}", operation.name)] = json!({"post": post(operation, models)});
    }
    let failure = |description: &str| json!({"description": description, "content": content(ours("Failure"))});
    let dry_run = "Sends only look-ups. The reply's `body` is then the request, as `{method, url, headers, body}`.";
    let most = "For a task: refuses more changes than this many, or than a share such as `10%`.";
    let mut components = json!({
        "securitySchemes": {
            "launchToken": {
                "type": "http",
                "scheme": "bearer",
                "description": "The token in the link that `cordboard explore` prints.",
            },
        },
        "responses": {
            "Refused": failure("Nothing was sent: the call is wrong or not allowed, or the launch token is missing."),
            "Failed": failure("The platform or the network failed. The platform's own status is in the body."),
        },
        "parameters": {
            "dryRun": query("dryRun", json!({"type": "boolean"}), dry_run),
            "allowUnknownKeys": query("allowUnknownKeys", json!({"type": "boolean"}), plans::UNKNOWN_KEYS),
            "maxChanges": query("maxChanges", json!({"type": "string"}), most),
        },
        "schemas": {"cordboard.Reply": reply(), "cordboard.Failure": failure_line(), "cordboard.Error": error()},
    });
    if with_catalog {
        paths["/mcp"] = mcp();
        components["schemas"]["cordboard.Listing"] = listing();
        components["schemas"]["cordboard.Description"] = description();
        for (name, schema) in plans::schemas() {
            components["schemas"][format!("cordboard.{name}")] = schema;
        }
        components["schemas"]["cordboard.Line"] = streams::line();
    }
    Api {
        title: "Cordboard explorer",
        description: "Runs operations of the Genesys Cloud Platform API by name, through `cordboard explore`.",
        server: json!({"url": "http://127.0.0.1:{port}", "variables": {"port": {"default": "7420"}}}),
        security: json!([{"launchToken": []}]),
        paths,
        components,
    }
}

fn mcp() -> Value {
    let message = || json!({"type": "object"});
    json!({"post": {
        "operationId": "explorer_mcp",
        "summary": "Send a Model Context Protocol message, over streamable HTTP",
        "description": "`Accept` must list both `application/json` and `text/event-stream`.",
        "requestBody": {"required": true, "content": content(message())},
        "responses": {
            "200": {"description": "The answer to a request.", "content": content(message())},
            "202": {"description": "A notification was taken."},
        },
    }})
}

fn post(operation: &Descriptor, models: &mut Models) -> Value {
    let properties: Map<String, Value> =
        operation.params.iter().map(|param| (param.key.clone(), models.param(param))).collect();
    let required: Vec<&String> =
        operation.params.iter().filter(|param| param.required).map(|param| &param.key).collect();
    let mut params = json!({"type": "object", "properties": properties, "additionalProperties": false});
    if !required.is_empty() {
        params["required"] = json!(required);
    }
    let mut line = ours("Reply");
    // A reply such as a 202 or a 304 has no body, and one that is not JSON comes as text.
    let is_json = operation.produces.iter().all(|media_type| media_type.contains("json"));
    if let Some(output) = operation.output.as_ref().filter(|_| is_json) {
        line = json!({"allOf": [line, {"type": "object", "properties": {"body": or_null(models.schema(output))}}]});
    }
    let mut post = heading(operation);
    post["parameters"] = json!([component("parameters", "dryRun"), component("parameters", "allowUnknownKeys")]);
    post["requestBody"] = json!({"required": !required.is_empty(), "content": content(params)});
    post["responses"] = responses("The call succeeded.", line);
    post
}

fn catalog() -> Value {
    let mut paths = json!({
        "/api/operations": {
            "get": {
                "operationId": "explorer_listOperations",
                "summary": "List or search the operations",
                "parameters": [
                    query("search", text(), "Everyday words. The best match comes first."),
                    query("area", text(), "Only this area."),
                    query("limit", json!({"type": "integer", "minimum": 0}), "The most operations to give."),
                ],
                "responses": responses("The JSON that `cordboard list` can print.", list(ours("Listing"))),
            },
        },
        "/api/operations/{name}": {
            "parameters": [{"name": "name", "in": "path", "required": true, "schema": text()}],
            "get": {
                "operationId": "explorer_describeOperation",
                "summary": "Describe an operation",
                "responses": responses("The JSON that `cordboard describe` can print.", ours("Description")),
            },
            "post": {
                "operationId": "explorer_callOperation",
                "summary": "Run any operation by name",
                "parameters": [component("parameters", "dryRun"), component("parameters", "maxChanges"), component("parameters", "allowUnknownKeys")],
                "requestBody": {"content": {JSON: {"schema": {"type": "object"}}}},
                "responses": responses("The call succeeded.", ours("Reply")),
            },
        },
    });
    for (path, routes) in [plans::paths(), streams::paths()].iter().filter_map(Value::as_object).flatten() {
        paths[path] = routes.clone();
    }
    paths
}

fn reply() -> Value {
    let properties = json!({
        "status": {"type": "integer", "description": "The platform's status, or 207 for a task that is done in part."},
        "body": {"description": "The platform's reply, or null if it has none."},
        "run": {"type": "string", "description": "The journal of a write."},
        "warnings": list(text()),
        "files": list(json!({"type": "object"})),
        "example": {"type": "boolean", "description": "The sandbox made the reply up from its schema."},
    });
    object(properties, &["status", "body"])
}

fn error() -> Value {
    let error = json!({
        "kind": {"type": "string", "examples": ["refused", "api", "conflict", "timeout", "unknown_outcome"]},
        "message": text(),
        "status": {"type": "integer"},
        "code": text(),
        "details": {},
        "correlationId": text(),
        "remedy": {"type": "string", "examples": ["replace", "maxChanges", "allowUnknownKeys", "overwrite", "planAgain", "restart", "resume"]},
    });
    object(error, &["kind", "message"])
}

fn failure_line() -> Value {
    object(json!({"error": ours("Error"), "warnings": list(text())}), &["error"])
}

fn listing() -> Value {
    let properties = json!({
        "name": text(),
        "areas": list(text()),
        "method": {"type": ["string", "null"]},
        "path": {"type": ["string", "null"]},
        "summary": text(),
        "lifecycle": {"type": "string", "enum": ["current", "preview", "deprecated", "retired"]},
        "effect": {"type": "string", "enum": ["read", "write", "delete"]},
    });
    object(properties, &["name", "areas", "method", "path", "summary", "lifecycle", "effect"])
}

fn description() -> Value {
    let details = json!({
        "input": {"type": "object", "description": "The JSON Schema (draft-07) of the params."},
        "output": {"type": ["object", "null"], "description": "The JSON Schema (draft-07) of a reply."},
        "permissions": list(text()),
        "scopes": list(text()),
        "paging": {"type": ["object", "null"]},
        "job": {"type": ["object", "null"]},
    });
    json!({"allOf": [ours("Listing"), object(details, &["input", "output", "permissions", "scopes", "paging", "job"])]})
}
