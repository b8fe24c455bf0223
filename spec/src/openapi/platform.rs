//! The operations at their own routes on the platform.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use cordboard_registry::{Auth, Descriptor, Lifecycle, Place, placeholders};
use serde_json::{Value, json};

use super::models::Models;
use super::parts::{Api, JSON, component, content, heading};

/// The platform's domains, one for each region, such as `mypurecloud.ie`.
#[derive(Debug)]
pub struct Domains<'a> {
    /// Where clients sign in, and the default server.
    pub chosen: &'a str,
    pub all: Vec<&'a str>,
}

pub fn api(operations: &[Arc<Descriptor>], domains: &Domains<'_>, models: &mut Models, notes: &mut Vec<String>) -> Api {
    let mut in_order: Vec<&Descriptor> = operations.iter().map(Arc::as_ref).collect();
    in_order.sort_by_key(|operation| operation.lifecycle == Lifecycle::Retired);
    let (mut paths, mut spellings) = (json!({}), HashMap::new());
    for operation in in_order {
        let Some(method) = &operation.method else { continue };
        if let Some(service) = operation.service() {
            notes.push(format!("the operations of {service} are left out, since it is not on the platform"));
            notes.dedup();
            continue;
        }
        // OpenAPI forbids two paths that differ only in their placeholders' names.
        let pattern: Vec<&str> = operation.path.split(['{', '}']).step_by(2).collect();
        let path: &str = spellings.entry(pattern).or_insert(operation.path.as_str());
        let slot = &mut paths[path][method.as_str().to_lowercase()];
        match slot["operationId"].as_str() {
            Some(other) => notes.push(format!("{} is left out, since {other} has the same route", operation.name)),
            None => *slot = route(operation, path, models),
        }
    }
    let scopes: BTreeMap<&String, &str> =
        operations.iter().flat_map(|operation| &operation.scopes).map(|scope| (scope, "")).collect();
    let login = |path: &str| format!("https://login.{}/oauth/{path}", domains.chosen);
    let flows = json!({
        "clientCredentials": {"tokenUrl": login("token"), "scopes": scopes},
        "authorizationCode": {"authorizationUrl": login("authorize"), "tokenUrl": login("token"), "scopes": scopes},
    });
    Api {
        title: "Genesys Cloud Platform API",
        description: "The routes of the platform, as Cordboard knows them.",
        server: json!({
            "url": "https://api.{domain}",
            "variables": {"domain": {"default": domains.chosen, "enum": domains.all}},
        }),
        security: json!([{"oauth": []}]),
        paths,
        components: json!({
            "securitySchemes": {
                "oauth": {"type": "oauth2", "flows": flows},
                "guest": {"type": "http", "scheme": "bearer", "description": "A guest's chat or web messaging token."},
            },
            "responses": {"Error": {"description": "An error.", "content": content(json!({"type": "object"}))}},
        }),
    }
}

fn route(operation: &Descriptor, path: &str, models: &mut Models) -> Value {
    let mut route = heading(operation);
    let renamed: HashMap<&str, &str> = placeholders(&operation.path).zip(placeholders(path)).collect();
    let mut parameters = Vec::new();
    for param in &operation.params {
        let schema = models.param(param);
        if param.place == Place::Body {
            route["requestBody"] = json!({"required": param.required, "content": media(&operation.consumes, &schema)});
            continue;
        }
        let name = renamed.get(&*param.key).copied().filter(|_| param.place == Place::Path).unwrap_or(&param.key);
        parameters.push(json!({"name": name, "in": param.place, "required": param.required, "schema": schema}));
    }
    if !parameters.is_empty() {
        route["parameters"] = parameters.into();
    }
    let mut success = json!({"description": "The call succeeded."});
    if let Some(output) = &operation.output {
        success["content"] = media(&operation.produces, &models.schema(output));
    }
    route["responses"] = json!({operation.status.as_str(): success, "default": component("responses", "Error")});
    match operation.auth {
        Auth::None => route["security"] = json!([]),
        Auth::Guest => route["security"] = json!([{"guest": []}]),
        _ if operation.scopes.is_empty() => {}
        // Any one scope will do, and the scopes of one requirement would all be needed.
        _ => route["security"] = operation.scopes.iter().map(|scope| json!({"oauth": [scope]})).collect(),
    }
    route
}

fn media(types: &[String], schema: &Value) -> Value {
    let types = types.iter().map(String::as_str).chain(types.is_empty().then_some(JSON));
    types.map(|media_type| (media_type, json!({"schema": schema}))).collect()
}
