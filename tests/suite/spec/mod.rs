//! `cordboard spec`, on a small made-up description.

mod keeping;
mod newer;

use serde_json::{Value, json};

use crate::support::Shell;

const KEPT: &str = ".config/cordboard/description.bin";

fn model(name: &str) -> Value {
    json!({"$ref": format!("#/definitions/{name}")})
}

fn description() -> Value {
    let query = |name: &str, kind: &str| json!({"name": name, "in": "query", "type": kind});
    let user_id = json!({"name": "userId", "in": "path", "type": "string", "required": true, "description": "Whom."});
    let body = |name: &str| json!({"name": "body", "in": "body", "required": true, "schema": model(name)});
    let reply = |name: &str| json!({"200": {"schema": model(name)}});
    json!({
        "swagger": "2.0",
        "paths": {
            "/api/v2/users/{userId}": {
                "parameters": [user_id],
                "get": {
                    "operationId": "getUser", "summary": "Fetches somebody.\u{1b}[2J", "responses": reply("User"),
                    "parameters": [
                        query("mood", "boolean"),
                        {"name": "expand", "in": "query", "type": "array", "items": {"type": "string", "enum": ["hats"]}},
                    ],
                },
                "patch": {"operationId": "patchUser", "parameters": [body("UpdateUser")], "responses": reply("User")},
            },
            "/api/v2/users/{userId}/hats": {"get": {"operationId": "getUserHats", "parameters": [user_id]}},
            "/api/v2/kiosks": {
                "get": {
                    "operationId": "getKiosks", "summary": "List the lobby kiosks", "tags": ["Front Desk"],
                    "parameters": [query("pageNumber", "integer"), query("pageSize", "integer"), query("site.id", "string")],
                    "responses": reply("KioskListing"), "security": [{"PureCloud OAuth": ["kiosks"]}],
                    "x-inin-requires-permissions": {"type": "ANY", "permissions": ["kiosk:kiosk:view"]},
                },
                "post": {"operationId": "postKiosks", "parameters": [body("Kiosk")], "responses": reply("Kiosk")},
                "delete": {
                    "operationId": "deleteKiosks", "responses": {"204": {}},
                    "parameters": [{"name": "ids", "in": "query", "type": "array", "items": {"type": "string"}}],
                },
            },
            "/api/v2/kiosks/{kioskId}": {"get": {"operationId": "getKiosk", "responses": reply("Kiosk")}},
        },
        "definitions": {
            "User": {"properties": {"hatSize": {"type": "integer"}, "title": {"type": "string", "description": "A rank."}}},
            "UpdateUser": {"properties": {
                "hatSize": {"type": "integer", "description": "Round the head."},
                "title": {"type": "string", "description": "What they are called at work."},
                "addresses": {"type": "array", "items": model("Contact")},
            }},
            "Contact": {"properties": {"mediaType": {"type": "string", "enum": ["PIGEON"]}}},
            "Kiosk": {"properties": {
                "id": {"type": "string", "readOnly": true}, "name": {"type": "string"}, "floor": {"type": "integer"},
                "adminPassword": {"type": "string"}, "twin": model("Kiosk"), "lost": model("Nowhere"),
            }},
            "KioskListing": {"properties": {
                "entities": {"type": "array", "items": model("Kiosk")}, "pageCount": {"type": "integer"},
            }},
        },
    })
}

async fn synced(shell: Shell) -> Shell {
    shell.write("api.json", description().to_string());
    shell.run("spec sync --file api.json").await.exits(0).says("Kept 7 operations: 5 added, 2 changed");
    shell
}
