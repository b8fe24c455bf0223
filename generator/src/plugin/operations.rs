//! An author's operations, with what they inherit from their path and from the document.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::document::{Document, doc, entries, items, reference_name, texts};
use super::parameters;
use super::schemas::{Schemas, model_name};
use crate::names;
use crate::spec::{Operation, Permissions, Response};

const METHODS: [&str; 6] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];

/// The operations, and why each of the others cannot be declared.
pub fn read<'a>(document: &'a Document, schemas: &mut Schemas<'a>) -> Result<(Vec<Operation>, Vec<String>)> {
    let base = document.top["basePath"].as_str().unwrap_or_default().trim_matches('/');
    let base = if base.is_empty() { String::new() } else { format!("/{base}") };
    let (mut operations, mut problems) = (Vec::new(), Vec::new());
    for (path, item) in entries(&document.top["paths"]).filter(|(path, _)| !path.starts_with("x-")) {
        let item = document.follow(item)?;
        let is_operation = |key: &str, value: &Value| value.is_object() && !key.starts_with("x-");
        for (method, described) in entries(item).filter(|(key, value)| is_operation(key, value)) {
            let mut operation = named(method, path, described);
            operation.path = format!("{base}/{}", path.trim_start_matches('/'));
            match complete(&mut operation, described, item, document, schemas) {
                Ok(()) => operations.push(operation),
                Err(problem) => problems.push(format!("{} {}: {problem:#}", operation.method, path.escape_debug())),
            }
        }
    }
    Ok((operations, problems))
}

/// `list-pets` is `listPets`, and can be called by either. With no id, GET `/pets/{id}` is `getPetsById`.
fn named(method: &str, path: &str, described: &Value) -> Operation {
    let id = described["operationId"].as_str().filter(|id| id.contains(|letter: char| letter.is_ascii_alphabetic()));
    let verb = method.to_lowercase();
    let name = match id.map(names::javascript) {
        Some(name) if name.starts_with(|first: char| first.is_ascii_alphabetic()) => name,
        Some(name) => format!("{verb}{name}"),
        None => names::javascript(&format!("{verb} {}", path.replace('{', " by "))),
    };
    let alias = id.filter(|id| *id != name && id.bytes().all(|byte| byte.is_ascii_graphic()));
    Operation {
        aliases: alias.map(str::to_owned).into_iter().collect(),
        name,
        method: method.to_uppercase(),
        ..Operation::default()
    }
}

fn complete<'a>(
    operation: &mut Operation,
    described: &'a Value,
    item: &'a Value,
    document: &'a Document,
    schemas: &mut Schemas<'a>,
) -> Result<()> {
    ensure!(METHODS.contains(&operation.method.as_str()), "the method is not one of {}", METHODS.join(", "));
    let listed = items(&item["parameters"]).chain(items(&described["parameters"]));
    operation.parameters = parameters::read(operation, listed, document, schemas)?;

    let is_success = |status: &str| status.len() == 3 && status.starts_with('2');
    for (status, written) in entries(&described["responses"]).filter(|(status, _)| is_success(status)) {
        let hint = model_name(&reference_name(written).map_or(format!("{}Reply", operation.name), str::to_owned));
        // A file is no JSON, and is passed on as it comes.
        let schema = document.follow(written)?.get("schema").filter(|schema| schema["type"] != "file");
        let response = Response { schema: schema.map(|schema| schemas.convert(schema, &hint)).transpose()? };
        operation.responses.insert(status.parse().unwrap_or(200_u16).to_string(), response);
    }

    let inherited = |key: &str| described.get(key).or(document.top.get(key));
    operation.consumes = inherited("consumes").map(texts).unwrap_or_default();
    operation.produces = inherited("produces").map(texts).unwrap_or_default();
    // A file that is silent on security still means the platform's token. Only an empty list says "none".
    let security = inherited("security");
    if !security.and_then(Value::as_array).is_some_and(Vec::is_empty) {
        let first = security.into_iter().flat_map(items).flat_map(entries).next();
        let scopes = first.map(|(_, scopes)| texts(scopes)).unwrap_or_default();
        operation.security = vec![BTreeMap::from([("OAuth".to_owned(), scopes)])];
    }
    operation.permissions = Permissions::deserialize(&described["x-inin-requires-permissions"]).unwrap_or_default();
    operation.deprecated = described["deprecated"] == true;
    operation.doc = doc(&described["summary"]).map(|summary| summary.trim_end_matches('.').to_owned());
    Ok(())
}
