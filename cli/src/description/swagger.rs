//! Reads a Swagger 2.0 file, plain or gzipped, and keeps what Cordboard can use of it.

use std::collections::BTreeMap;
use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::operation::{Operation, Parameter};
use super::schema::{Models, prose, tidy};

pub const MOST_BYTES: usize = 128 << 20;
const METHODS: [&str; 6] = ["get", "head", "post", "put", "patch", "delete"];

#[derive(Deserialize, Serialize)]
pub struct Document {
    pub operations: BTreeMap<String, Operation>,
    pub models: Models,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a Swagger 2.0 object")]
struct Swagger<'a> {
    swagger: Value,
    openapi: Value,
    base_path: String,
    #[serde(borrow)]
    paths: BTreeMap<String, &'a RawValue>,
    definitions: Models,
    parameters: BTreeMap<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    operation_id: Option<String>,
    summary: Option<String>,
    description: Option<String>,
    tags: Vec<String>,
    parameters: Vec<Value>,
    responses: BTreeMap<String, Response>,
    consumes: Vec<String>,
    produces: Vec<String>,
    deprecated: bool,
    security: Option<Vec<BTreeMap<String, Vec<String>>>>,
    #[serde(rename = "x-inin-requires-permissions")]
    permissions: Value,
}

#[derive(Deserialize)]
struct Response {
    schema: Option<Value>,
}

impl Document {
    /// The description, and a note on each operation that is left out.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<String>)> {
        let mut unpacked = Vec::new();
        let bytes = if bytes.starts_with(&[0x1f, 0x8b]) {
            let mut gzip = flate2::read::MultiGzDecoder::new(bytes).take(MOST_BYTES as u64 + 1);
            gzip.read_to_end(&mut unpacked).context("its gzip is broken")?;
            &unpacked
        } else {
            bytes
        };
        ensure!(bytes.len() <= MOST_BYTES, "it is larger than the limit of {} MiB", MOST_BYTES >> 20);
        let text = cordboard_files::decode_text(bytes);
        ensure!(!text.trim().is_empty(), "it is empty");
        let swagger: Swagger = serde_json::from_str(&text).context("it is not Swagger 2.0 in JSON")?;
        ensure!(swagger.openapi.is_null(), "it is OpenAPI 3, and only Swagger 2.0 is read");
        ensure!(swagger.swagger == "2.0" || swagger.swagger == 2.0, r#"it lacks "swagger": "2.0""#);
        swagger.document()
    }
}

impl Swagger<'_> {
    fn document(&self) -> Result<(Document, Vec<String>)> {
        let (mut operations, mut notes) = (BTreeMap::new(), Vec::new());
        for (path, item) in self.paths.iter().filter(|(path, _)| !path.starts_with("x-")) {
            let path = format!("{}{path}", self.base_path.trim_end_matches('/'));
            let broken = || format!("its entry for {path:?} is broken");
            let item: BTreeMap<String, &RawValue> = serde_json::from_str(item.get()).with_context(broken)?;
            let shared = item.get("parameters").map_or("[]", |list| list.get());
            let shared: Vec<Value> = serde_json::from_str(shared).with_context(broken)?;
            for (method, entry) in METHODS.into_iter().filter_map(|method| Some((method, item.get(method)?))) {
                let entry: Entry = serde_json::from_str(entry.get()).with_context(broken)?;
                let operation = self.operation(&entry, method, &path, &shared);
                let problem = match entry.operation_id {
                    _ if !is_route(&path) => "its path cannot be called",
                    Some(name) if operations.contains_key(&name) => "its operationId is taken",
                    Some(name) if is_name(&name) => {
                        operations.insert(name, operation);
                        continue;
                    }
                    _ => "it has no usable operationId",
                };
                notes.push(format!("{} {path:?} is left out, since {problem}", operation.method));
            }
        }
        if operations.is_empty() {
            bail!("it describes no operation that can be called");
        }
        let models = self.definitions.iter().map(|(name, model)| (name.clone(), tidy(model, &self.definitions)));
        Ok((Document { operations, models: models.collect() }, notes))
    }

    fn operation(&self, entry: &Entry, method: &str, path: &str, shared: &[Value]) -> Operation {
        let mut parameters: Vec<Parameter> = Vec::new();
        for parameter in entry.parameters.iter().chain(shared).filter_map(|given| self.parameter(given)) {
            if parameters.iter().all(|known| known.key() != parameter.key()) {
                parameters.push(parameter);
            }
        }
        let mut successes = entry.responses.iter().filter(|(status, _)| status.starts_with('2'));
        let usual = successes.clone().find(|(_, reply)| reply.schema.is_some()).or(successes.next());
        let scheme = entry.security.iter().flatten().flatten().next();
        let texts = |list: &[String]| list.iter().filter_map(|text| prose(text)).collect();
        let permissions = Vec::<String>::deserialize(&entry.permissions["permissions"]).unwrap_or_default();
        Operation {
            method: method.to_uppercase(),
            path: path.to_owned(),
            summary: entry.summary.as_deref().and_then(prose),
            description: entry.description.as_deref().and_then(prose),
            tags: texts(&entry.tags),
            parameters,
            status: usual.and_then(|(status, _)| status.parse().ok()),
            reply: usual.and_then(|(_, reply)| reply.schema.as_ref()).map(|schema| tidy(schema, &self.definitions)),
            consumes: texts(&entry.consumes),
            produces: texts(&entry.produces),
            is_deprecated: entry.deprecated,
            is_for_guests: scheme.is_some_and(|(name, _)| name.ends_with("JWT")),
            is_public: entry.security.as_ref().is_some_and(Vec::is_empty),
            scopes: scheme.map(|(_, scopes)| texts(scopes)).unwrap_or_default(),
            permissions: texts(&permissions),
            needs_all_permissions: entry.permissions["type"] == "ALL",
            ..Operation::default()
        }
    }

    fn parameter(&self, given: &Value) -> Option<Parameter> {
        let shared = given["$ref"].as_str().and_then(|name| self.parameters.get(name.strip_prefix("#/parameters/")?));
        let given = shared.unwrap_or(given);
        let name = given["name"].as_str().filter(|name| !name.is_empty() && !name.contains(char::is_control))?;
        let mut schema = tidy(given.get("schema").unwrap_or(given), &self.definitions);
        schema.as_object_mut()?.remove("description");
        Some(Parameter {
            name: name.to_owned(),
            place: Deserialize::deserialize(&given["in"]).ok()?,
            required: given["required"] == true,
            description: given["description"].as_str().and_then(prose),
            default: given.get("default").cloned(),
            schema,
            lookup: None,
        })
        .filter(Parameter::can_be_sent)
    }
}

/// A name reaches shells, links and file names.
fn is_name(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-.".contains(letter))
}

fn is_route(path: &str) -> bool {
    let is_segment = |segment: &str| match segment.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
        Some(name) => !name.is_empty() && !name.contains(char::is_control),
        None => {
            !matches!(segment, "." | "..")
                && segment.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-.~:@,$".contains(letter))
        }
    };
    path.strip_prefix('/').is_some_and(|rest| rest.split('/').all(is_segment))
}
