//! A description's paths, operations and replies.

use std::collections::BTreeMap;

use serde_json::Value;

use super::json::{References, entries, printable, printable_list, reference_name};
use super::parameters::{self, best_media};
use super::schemas::Schemas;
use super::service::{self, Server};
use crate::api::{Operation, Spec};
use crate::names;

/// The keys of a path's entry that hold an object and are no method.
const NOT_METHODS: [&str; 3] = ["parameters", "servers", "additionalOperations"];

pub fn read(document: &Value) -> Spec {
    let (mut schemas, mut spec) = (schemas_of(document), Spec::default());
    let (mut servers, mut requirements) = (Vec::new(), Vec::new());
    for (path, item) in entries(&document["paths"]).filter(|(path, _)| !path.starts_with("x-")) {
        let item = schemas.references.follow(item);
        spec.problems.extend(schemas.take_problems().iter().map(|problem| format!("at {path:?}: {problem}")));
        if !item.is_object() && !item.is_null() {
            spec.broken_entries.push((path.clone(), "it is not an object"));
        }
        for (method, described) in entries(item).filter(|(key, _)| !key.starts_with("x-")) {
            if !described.is_object() || NOT_METHODS.contains(&method.as_str()) {
                let is_method = Operation::METHODS.contains(&&*method.to_uppercase()) && !described.is_null();
                spec.broken_entries.extend(is_method.then(|| (path.clone(), "an operation is not an object")));
                continue;
            }
            // An operation whose parameters were lost might act on far more than its caller meant.
            if [item, described].iter().any(|owner| !owner["parameters"].is_array() && !owner["parameters"].is_null()) {
                spec.broken_entries.push((path.clone(), "`parameters` is not a list"));
                continue;
            }
            spec.operations.push(operation(&mut schemas, method, path, [described, item, document]));
            servers.push(service::server([described, item, document]));
            requirements.push(described.get("security").unwrap_or(&document["security"]));
        }
    }
    place(&mut spec, &servers);
    spec.service.scheme = service::scheme(document, &mut schemas.references, &requirements);
    spec.models = schemas.finish(&mut spec.problems);
    spec.sort();
    spec
}

pub fn schemas_of(document: &Value) -> Schemas<'_> {
    Schemas::new(References::new(document, document.get("definitions").unwrap_or(&document["components"]["schemas"])))
}

/// The service is on the host of most operations. `servers` has each operation's.
fn place(spec: &mut Spec, servers: &[Server]) {
    let mut counts = BTreeMap::new();
    servers.iter().flat_map(|server| &server.origin).for_each(|origin| *counts.entry(origin).or_insert(0) += 1);
    let origin = counts.into_iter().max_by_key(|(_, count)| *count).map(|(origin, _)| origin);
    let host = |origin: &String| origin.split_once("://").map(|(_, host)| host.to_lowercase());
    let mut base_paths = Vec::new();
    for (operation, server) in spec.operations.iter_mut().zip(servers) {
        operation.path.insert_str(0, &server.base_path);
        operation.other_host = server.origin.clone().filter(|own| host(own) != origin.and_then(host));
        base_paths.extend(operation.other_host.is_none().then_some(&server.base_path));
    }
    base_paths.dedup();
    if let [only] = base_paths.as_slice() {
        spec.service.base_path.clone_from(only);
    }
    spec.service.url = origin.cloned();
}

/// `owners` are the operation, its path's entry and the document.
fn operation<'a>(schemas: &mut Schemas<'a>, method: &str, path: &str, owners: [&'a Value; 3]) -> Operation {
    let [described, item, document] = owners;
    let inherited = |key: &str| described.get(key).unwrap_or(&document[key]);
    let id = described["operationId"].as_str();
    let id = id.filter(|id| id.contains(|letter: char| letter.is_ascii_alphabetic()) && !id.contains(char::is_control));
    let permissions = &described["x-inin-requires-permissions"];
    let mut operation = Operation {
        id: id.map(str::to_owned),
        name: names::operation(id, method, path),
        method: method.to_uppercase(),
        path: route(path),
        summary: printable(&described["summary"]),
        description: printable(&described["description"]),
        tags: printable_list(&described["tags"]),
        consumes: printable_list(inherited("consumes")),
        produces: printable_list(inherited("produces")),
        deprecated: described["deprecated"] == true,
        lifecycle: printable(&described["x-lifecycle"]),
        security: service::security(inherited("security")),
        permissions: printable_list(&permissions["permissions"]),
        needs_all_permissions: permissions["type"] == "ALL",
        ..Operation::default()
    };
    parameters::add(schemas, &mut operation, &item["parameters"]);
    parameters::add(schemas, &mut operation, &described["parameters"]);
    parameters::gather_form(schemas, &mut operation);
    parameters::add_body(schemas, &mut operation, &described["requestBody"]);
    parameters::move_out_of_query_template(&mut operation);
    add_replies(schemas, &mut operation, &described["responses"]);
    operation
}

/// A path as a route. A placeholder that may hold slashes, `{key+}` or `{+key}`, is a plain one.
fn route(path: &str) -> String {
    let path = path.trim().trim_start_matches('/').replace("+}", "}").replace("{+", "{").replace("*}", "}");
    let mut route = String::from("/");
    let mut is_in_braces = false;
    for letter in path.chars() {
        is_in_braces = letter == '{' || (is_in_braces && letter != '}');
        match !is_in_braces && (!letter.is_ascii() || " \"<>`".contains(letter)) {
            true => route += &cordboard_registry::percent_encode(&letter.to_string()).to_string(),
            false => route.push(letter),
        }
    }
    route
}

fn add_replies<'a>(schemas: &mut Schemas<'a>, operation: &mut Operation, responses: &'a Value) {
    let mut successes =
        Vec::from_iter(entries(responses).filter(|(status, _)| status.len() == 3 && status.starts_with('2')));
    // With nothing else, `default` is the success. Beside a success it is the error.
    if entries(responses).all(|(status, _)| !status.starts_with(['2', '3'])) {
        successes.extend(
            entries(responses).filter(|(status, written)| *status == "default" && written["content"].is_object()),
        );
    }
    for (status, written) in successes {
        let hint = reference_name(written).map_or_else(|| format!("{}Reply", operation.name), str::to_owned);
        let reply = schemas.references.follow(written);
        operation.has_link_header |= entries(&reply["headers"]).any(|(name, _)| name.eq_ignore_ascii_case("link"));
        let schema = match best_media(&reply["content"]) {
            Some((media_type, described)) => {
                if operation.produces.is_empty() {
                    operation.produces.push(media_type.clone());
                }
                let is_json = media_type.contains("json") || media_type.contains('*');
                is_json.then_some(&described["schema"])
            }
            // A file is no JSON, and is passed on as it comes.
            None => reply.get("schema").filter(|schema| schema["type"] != "file"),
        };
        let body = schema.map(|schema| schemas.convert(schema, &hint));
        operation.replies.entry(status.parse().unwrap_or(200)).or_insert(body);
    }
    operation.schema_problems.extend(schemas.take_problems());
}
