//! Swagger 2.0's paths, operations and parameters.

use http::HeaderName;
use serde_json::Value;

use super::error::ReadError;
use super::json::{References, entries, items, printable, printable_list, reference_name};
use super::schemas::Schemas;
use crate::api::{Operation, Parameter, Security, Spec};
use crate::names;

/// The executor writes these, so a caller is never asked for them.
const EXECUTOR_HEADERS: [&str; 6] =
    ["accept", "authorization", "content-length", "content-type", "host", "transfer-encoding"];

pub fn read(document: &Value) -> Result<Spec, ReadError> {
    let mut reader = Reader::new(document);
    let mut spec = Spec { host: printable(&document["host"]), ..Spec::default() };
    for (path, item) in entries(&document["paths"]).filter(|(path, _)| !path.starts_with("x-")) {
        let item = reader.schemas.references.follow(item);
        spec.problems.extend(reader.schemas.take_problems().iter().map(|problem| format!("at {path:?}: {problem}")));
        check_entry(item).map_err(|problem| ReadError::BrokenEntry { path: path.clone(), problem })?;
        for (method, described) in operations_of(item) {
            spec.operations.push(reader.operation(method, path, described, item));
        }
    }
    spec.models = reader.schemas.finish(&mut spec.problems);
    spec.sort();
    Ok(spec)
}

fn operations_of(item: &Value) -> impl Iterator<Item = (&String, &Value)> {
    entries(item).filter(|(key, value)| value.is_object() && !key.starts_with("x-"))
}

/// An operation whose parameters were lost might act on far more than its caller meant.
fn check_entry(item: &Value) -> Result<(), &'static str> {
    if !item.is_object() && !item.is_null() {
        return Err("it is not an object");
    }
    let mut lists = operations_of(item).map(|(_, described)| described).chain([item]).map(|owner| &owner["parameters"]);
    if lists.all(|list| list.is_array() || list.is_null()) { Ok(()) } else { Err("`parameters` is not a list") }
}

pub struct Reader<'a> {
    document: &'a Value,
    schemas: Schemas<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(document: &'a Value) -> Self {
        Self { document, schemas: Schemas::new(References::new(document, &document["definitions"])) }
    }

    fn operation(&mut self, method: &str, path: &str, described: &'a Value, item: &'a Value) -> Operation {
        let document = self.document;
        let inherited = |key: &str| described.get(key).unwrap_or(&document[key]);
        let base = document["basePath"].as_str().unwrap_or_default().trim_matches('/');
        let id =
            described["operationId"].as_str().filter(|id| id.contains(|letter: char| letter.is_ascii_alphabetic()));
        let permissions = &described["x-inin-requires-permissions"];
        let mut operation = Operation {
            id: id.map(str::to_owned),
            name: names::operation(id, method, path),
            method: method.to_uppercase(),
            path: format!("{}{base}/{}", if base.is_empty() { "" } else { "/" }, path.trim_start_matches('/')),
            summary: printable(&described["summary"]),
            description: printable(&described["description"]),
            tags: printable_list(&described["tags"]),
            consumes: printable_list(inherited("consumes")),
            produces: printable_list(inherited("produces")),
            deprecated: described["deprecated"] == true,
            lifecycle: printable(&described["x-lifecycle"]),
            security: security(inherited("security")),
            permissions: printable_list(&permissions["permissions"]),
            needs_all_permissions: permissions["type"] == "ALL",
            ..Operation::default()
        };
        self.add_parameters(&mut operation, &item["parameters"]);
        self.add_parameters(&mut operation, &described["parameters"]);
        self.add_replies(&mut operation, &described["responses"]);
        operation
    }

    /// A later parameter replaces an earlier one of the same name and place, as an operation's does its path's.
    pub fn add_parameters(&mut self, operation: &mut Operation, listed: &'a Value) {
        for written in items(listed) {
            let hint = format!("{}Body", reference_name(written).unwrap_or(&operation.name));
            let described = self.schemas.references.follow(written);
            let added = self.parameter(described, &hint).and_then(|parameter| match parameter {
                Some(parameter) => add_parameter(&mut operation.parameters, parameter),
                None => Ok(()),
            });
            // A broken reference is the cause of whatever else is wrong with it.
            let broken = self.schemas.take_problems();
            operation.problems.extend(added.err().filter(|_| broken.is_empty()));
            operation.problems.extend(broken);
        }
    }

    fn parameter(&mut self, described: &'a Value, hint: &str) -> Result<Option<Parameter>, String> {
        let place = described["in"].as_str().ok_or("a parameter has no `in`")?;
        let name = described["name"].as_str().filter(|name| !name.is_empty() && !name.contains(char::is_control));
        let name = name.or((place == "body").then_some("body")).ok_or("a parameter has no usable name")?;
        match place {
            "formData" => return Err(format!("{name:?} is formData, and only a JSON body can be sent")),
            "header" => match HeaderName::try_from(name) {
                Ok(header) if EXECUTOR_HEADERS.contains(&header.as_str()) => return Ok(None),
                Ok(_) => {}
                Err(_) => return Err(format!("{name:?} is not a header's name")),
            },
            "path" | "query" | "body" => {}
            _ => return Err(format!("{name:?} is in {place:?}, and not in the path, query, header or body")),
        }
        let mut schema = self.schemas.convert(described.get("schema").unwrap_or(described), hint);
        schema.description = printable(&described["description"]).or(schema.description);
        let separator = match described["collectionFormat"].as_str() {
            _ if place == "body" || !schema.is("array") => None,
            Some("multi") if place == "query" => None,
            Some("ssv") => Some(' '),
            Some("tsv") => Some('\t'),
            Some("pipes") => Some('|'),
            _ => Some(','),
        };
        let required = described["required"] == true;
        Ok(Some(Parameter {
            name: name.into(),
            place: place.into(),
            required,
            schema,
            separator,
            ..Parameter::default()
        }))
    }

    fn add_replies(&mut self, operation: &mut Operation, responses: &'a Value) {
        for (status, written) in entries(responses).filter(|(status, _)| status.len() == 3 && status.starts_with('2')) {
            let hint = reference_name(written).map_or_else(|| format!("{}Reply", operation.name), str::to_owned);
            // A file is no JSON, and is passed on as it comes.
            let schema =
                self.schemas.references.follow(written).get("schema").filter(|schema| schema["type"] != "file");
            let body = schema.map(|schema| self.schemas.convert(schema, &hint));
            operation.replies.insert(status.parse().unwrap_or(200), body);
        }
        operation.problems.extend(self.schemas.take_problems());
    }
}

fn add_parameter(parameters: &mut Vec<Parameter>, new: Parameter) -> Result<(), String> {
    match parameters.iter_mut().find(|earlier| earlier.key() == new.key()) {
        Some(earlier) if earlier.place == new.place => *earlier = new,
        Some(earlier) => return Err(format!("{:?} is in both the {} and the {}", new.key(), earlier.place, new.place)),
        None => parameters.push(new),
    }
    Ok(())
}

fn security(listed: &Value) -> Security {
    match items(listed).flat_map(entries).next() {
        Some((name, scopes)) => Security::Scheme { name: name.clone(), scopes: printable_list(scopes) },
        None if listed.as_array().is_some_and(Vec::is_empty) => Security::Public,
        None => Security::Unstated,
    }
}
