//! The explorer's routes for plans and runs.

use serde_json::{Value, json};

use super::explorer_parts::{list, object, ours, query, responses, text};
use super::parts::content;

pub const UNKNOWN_KEYS: &str = "Send a body's key though it looks like a misspelling of a known one.";

pub fn paths() -> Value {
    let id = |name: &str| json!([{"name": name, "in": "path", "required": true, "schema": text()}]);
    let run = || object(json!({"run": text()}), &["run"]);
    let seconds = json!({"type": "integer", "minimum": 0, "maximum": 60});
    json!({
        "/api/plans": {
            "post": {
                "operationId": "explorer_makePlan",
                "summary": "Plan a change, an undo or the rest of a run",
                "description": "It sends no write. The plan is held for up to a day.",
                "requestBody": {"required": true, "content": content(ours("PlanRequest"))},
                "responses": responses("The plan.", ours("Plan")),
            },
        },
        "/api/plans/{id}/apply": {
            "parameters": id("id"),
            "post": {
                "operationId": "explorer_applyPlan",
                "summary": "Start a plan's run",
                "description": "It starts once, however often this is asked, and goes on when the connection closes.",
                "responses": responses("The run has started, now or earlier.", run()),
            },
        },
        "/api/runs/{run}": {
            "parameters": id("run"),
            "get": {
                "operationId": "explorer_getRun",
                "summary": "Tell how a run stands",
                "parameters": [
                    query("wait", seconds, "The most seconds to wait for its end."),
                    query("from", count(), "How many of its rows to leave out."),
                ],
                "responses": responses("The run.", ours("Run")),
            },
        },
        "/api/runs/{run}/stop": {
            "parameters": id("run"),
            "post": {
                "operationId": "explorer_stopRun",
                "summary": "Stop a run after the rows that are under way",
                "responses": responses("It has been told to stop, or had ended.", run()),
            },
        },
    })
}

pub fn schemas() -> [(&'static str, Value); 10] {
    // Generators fail on inline objects within the inline forms of a union.
    let [call, rows, undo, resume] = plan_requests();
    let forms = ["PlanOfCall", "PlanOfRows", "PlanOfUndo", "PlanOfResume"];
    [
        ("PlanRequest", json!({"oneOf": forms.map(ours)})),
        (forms[0], call),
        (forms[1], rows),
        (forms[2], undo),
        (forms[3], resume),
        ("Plan", plan()),
        ("Write", write()),
        ("Row", row()),
        ("Totals", totals()),
        ("Run", run()),
    ]
}

fn plan_requests() -> [Value; 4] {
    let form = |properties: Value, required: &[&str]| {
        let mut form = object(properties, required);
        form["additionalProperties"] = json!(false);
        form
    };
    let params = json!({"type": "object"});
    let replace = flag("Allows a write whose object cannot be read whole, which may clear what is not given.");
    let original = json!({
        "anyOf": [{"type": "object"}, list(json!({}))],
        "description": "The object as it was read. Only what the body has otherwise is then a change.",
    });
    let most = json!({
        "type": ["integer", "string"],
        "description": "Refuses more changes than this many, or than a share such as `10%`. Without it, removals that \
                        nobody named may reach a tenth of the objects in scope.",
    });
    let overwrite = flag("Also reverses what has changed since the run.");
    let secrets =
        json!({"type": "object", "additionalProperties": text(), "description": "By the names in `missingSecrets`."});
    let allow = json!({"type": "boolean", "description": UNKNOWN_KEYS});
    let one = json!({"operation": text(), "params": params, "original": original, "replace": replace, "maxChanges": most, "allowUnknownKeys": allow});
    let many = json!({"operation": text(), "rows": list(params), "originals": list(json!({})), "replace": replace, "maxChanges": most, "allowUnknownKeys": allow});
    [
        form(one, &["operation"]),
        form(many, &["operation", "rows"]),
        form(json!({"undo": text(), "overwrite": overwrite, "maxChanges": most}), &["undo"]),
        form(json!({"resume": text(), "secrets": secrets}), &["resume"]),
    ]
}

fn plan() -> Value {
    let cost = json!({"calls": count(), "seconds": count(), "perMinute": count()});
    let properties = json!({
        "id": text(),
        "operation": text(),
        "writes": list(ours("Write")),
        "rows": list(ours("Row")),
        "totals": ours("Totals"),
        "cost": object(cost, &["calls", "seconds", "perMinute"]),
        "missingSecrets": list(text()),
        "warnings": list(text()),
    });
    object(properties, &["id", "operation", "writes", "rows", "totals", "cost", "missingSecrets", "warnings"])
}

fn write() -> Value {
    let properties = json!({
        "operation": text(),
        "summary": text(),
        "intent": {"type": "string", "enum": ["create", "edit", "members", "delete", "call"]},
        "kind": optional_text("The kind of its object."),
        "service": {"type": "string", "description": "The service that it goes to, unless that is the platform."},
        "target": text(),
        "row": {"type": ["integer", "null"]},
        "needs": list(count()),
        "changes": list(object(json!({"field": text(), "before": {}, "after": {}}), &["field"])),
        "irreversible": optional_text("Why it cannot be undone, or not wholly."),
        "note": optional_text("What else its reader should know."),
    });
    object(properties, &["operation", "summary", "intent", "target", "changes"])
}

fn row() -> Value {
    let outcomes = "planned applied unchanged doneEarlier refused failed partial unknown skipped irreversible";
    let properties = json!({
        "row": count(),
        "params": {"type": "object", "description": "Without secrets."},
        "outcome": {"type": "string", "enum": Vec::from_iter(outcomes.split(' '))},
        "writes": list(ours("Write")),
        "status": {"type": "integer"},
        "example": {"type": "boolean", "description": "The sandbox made the reply up."},
        "body": {"description": "The platform's reply, or a task's result."},
        "files": list(json!({"type": "object"})),
        "error": ours("Error"),
        "undoes": {"type": "object", "description": "In an undo, the `row`, `summary` and `target` of the write."},
    });
    object(properties, &["row", "params", "outcome", "writes"])
}

fn totals() -> Value {
    let counts =
        "rows planned applied unchanged doneEarlier refused failed partial unknown skipped notUndone irreversible";
    let mut properties: Value = counts.split(' ').map(|name| (name, count())).collect();
    properties["replaces"] = optional_text("Why applying needs `replace`.");
    properties["removes"] = optional_text("What it removes that nobody named, if only `maxChanges` allows that many.");
    properties["org"] = json!({"type": ["object", "null"], "description": "`{api, id, name}`, unless it only reads."});
    properties["stopped"] = optional_text("Why the run stopped itself.");
    object(properties, &Vec::from_iter(counts.split(' ')))
}

fn run() -> Value {
    let properties = json!({
        "id": text(),
        "state": {"type": "string", "enum": ["running", "finished", "interrupted", "partlyUndone", "undone"]},
        "operation": text(),
        "rowCount": {"type": ["integer", "null"]},
        "done": {"type": "integer", "description": "How many rows have had their turn."},
        "rows": list(ours("Row")),
        "isUndo": flag("Whether the rows are those of its undo."),
        "totals": ours("Totals"),
        "warnings": list(text()),
        "canStop": {"type": "boolean"},
        "canResume": {"type": "boolean"},
        "canUndo": {"type": "boolean"},
    });
    object(properties, &["id", "state", "rows", "canStop", "canResume", "canUndo"])
}

fn count() -> Value {
    json!({"type": "integer", "minimum": 0})
}

fn flag(description: &str) -> Value {
    json!({"type": "boolean", "description": description})
}

fn optional_text(description: &str) -> Value {
    json!({"type": ["string", "null"], "description": description})
}
