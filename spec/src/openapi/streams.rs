//! The explorer's routes that answer in lines of JSON while their work goes on.

use serde_json::{Value, json};

use super::explorer_parts::{list, object, ours, responses, text};
use super::parts::content;

const MEDIA_TYPE: &str = "application/x-ndjson";

pub fn paths() -> Value {
    let name = json!([{"name": "name", "in": "path", "required": true, "schema": text()}]);
    let params = json!({"type": "object"});
    json!({
        "/api/operations/{name}/pages": {
            "parameters": name,
            "post": route("explorer_walkPages", "Walk every page of a list", &params),
        },
        "/api/operations/{name}/job": {
            "parameters": name,
            "post": route("explorer_runJob", "Start a job, wait for it, and give its results", &params),
        },
        "/api/events": {"post": route("explorer_listen", "Listen to notification topics", &list(text()))},
    })
}

fn route(id: &str, summary: &str, body: &Value) -> Value {
    let about =
        "A `cordboard.Line` on each line, the last being `done` or `error`. Closing the connection stops the work.";
    let mut answers = responses(about, Value::Null);
    // Generators know no media type for JSON lines, and drop a reply that has only that. They take this one as text.
    answers["200"]["content"] = json!({MEDIA_TYPE: {"schema": ours("Line")}, "text/plain": {"schema": text()}});
    json!({
        "operationId": id,
        "summary": summary,
        "requestBody": {"required": true, "content": content(body.clone())},
        "responses": answers,
    })
}

pub fn line() -> Value {
    let about = |kind: &str, description: &str| json!({"type": kind, "description": description});
    let properties = json!({
        "items": list(json!({})),
        "total": about("integer", "How many items there will be."),
        "job": about("object", "Its `id` and `state`, at each poll."),
        "file": about("object", "The `name` and `url` of a file that the job made."),
        "run": about("string", "The journal of a job that writes."),
        "listening": about("integer", "How many topics are subscribed to."),
        "event": about("object", "As the platform sent it."),
        "gap": about("string", "Why events may have been missed."),
        "disconnected": text(),
        "waiting": text(),
        "warning": text(),
        "error": ours("Error"),
        "done": {"type": "boolean"},
    });
    object(properties, &[])
}
