//! The facts of a Swagger 2.0 description and its supplement. The vendor's prose is never read.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Default)]
pub struct Spec {
    /// By path, then method.
    pub operations: Vec<Operation>,
    pub models: BTreeMap<String, Schema>,
    /// The one area that holds everything, where the description is a plugin's.
    pub plugin: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Schema {
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub format: Option<String>,
    #[serde(rename = "enum")]
    pub values: Vec<Value>,
    pub items: Option<Box<Schema>>,
    pub additional_properties: Option<Box<Schema>>,
    pub properties: BTreeMap<String, Schema>,
    pub required: Vec<String>,
    pub read_only: bool,
    pub default: Option<Value>,
    pub pattern: Option<String>,
    pub minimum: Option<f64>,
    pub maximum: Option<f64>,
    pub exclusive_minimum: bool,
    pub exclusive_maximum: bool,
    pub min_length: Option<f64>,
    pub max_length: Option<f64>,
    pub min_items: Option<f64>,
    pub max_items: Option<f64>,
    pub unique_items: bool,
    /// A line of a plugin author's own.
    #[serde(rename = "x-doc")]
    pub doc: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Parameter {
    pub name: String,
    #[serde(rename = "in")]
    pub place: String,
    #[serde(default)]
    pub required: bool,
    #[serde(rename = "schema")]
    body: Option<Schema>,
    #[serde(flatten)]
    plain: Schema,
    /// Names that it had before.
    #[serde(skip)]
    pub former_names: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Operation {
    #[serde(rename = "operationId")]
    pub name: String,
    #[serde(skip)]
    pub aliases: Vec<String>,
    /// In capitals.
    #[serde(skip)]
    pub method: String,
    #[serde(skip)]
    pub path: String,
    pub tags: Vec<String>,
    pub parameters: Vec<Parameter>,
    pub responses: BTreeMap<String, Response>,
    pub consumes: Vec<String>,
    pub produces: Vec<String>,
    pub deprecated: bool,
    #[serde(rename = "x-lifecycle")]
    pub lifecycle: Option<String>,
    /// Scopes by scheme.
    pub security: Vec<BTreeMap<String, Vec<String>>>,
    #[serde(rename = "x-inin-requires-permissions")]
    pub permissions: Permissions,
    /// A summary of a plugin author's own.
    #[serde(rename = "x-doc")]
    pub doc: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Response {
    pub schema: Option<Schema>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Permissions {
    #[serde(rename = "type")]
    pub mode: String,
    #[serde(rename = "permissions")]
    pub names: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Document {
    paths: BTreeMap<String, BTreeMap<String, Operation>>,
    definitions: BTreeMap<String, Schema>,
    #[serde(rename = "x-operation-aliases")]
    aliases: BTreeMap<String, String>,
    #[serde(rename = "x-changed-since-2021")]
    changes: BTreeMap<String, Change>,
    #[serde(rename = "x-newer-parameters")]
    newer_parameters: BTreeMap<String, Vec<Parameter>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Change {
    former_parameters: Vec<Parameter>,
    parameter_aliases: BTreeMap<String, String>,
}

impl Spec {
    pub fn read(folder: &Path) -> Result<Self> {
        let main = Document::read(&folder.join("swagger.json.gz"))?;
        let mut supplement = Document::read(&folder.join("supplement.json"))?;
        let mut operations = Vec::new();
        for (path, methods) in main.paths.into_iter().chain(std::mem::take(&mut supplement.paths)) {
            for (method, operation) in methods {
                let mut operation = Operation { method: method.to_uppercase(), path: path.clone(), ..operation };
                supplement.amend(&mut operation);
                operations.push(operation);
            }
        }
        let mut spec = Self { operations, models: main.definitions, plugin: None };
        spec.sort();
        Ok(spec)
    }

    pub fn sort(&mut self) {
        self.operations.sort_by(|left, right| (&left.path, &left.method).cmp(&(&right.path, &right.method)));
    }

    pub fn operation(&self, name: &str) -> Option<&Operation> {
        self.operations.iter().find(|operation| operation.name == name)
    }

    /// The GET at this path, whatever its placeholders are called.
    pub fn get_at(&self, path: &str) -> Option<&Operation> {
        self.operations.iter().find(|operation| operation.method == "GET" && operation.is_at(path))
    }

    /// The model that a schema refers to, or the schema itself.
    pub fn resolve<'a>(&'a self, schema: &'a Schema) -> &'a Schema {
        schema.model().and_then(|name| self.models.get(name)).unwrap_or(schema)
    }

    /// The property at a dotted path.
    pub fn field<'a>(&'a self, schema: &'a Schema, path: &str) -> Option<&'a Schema> {
        path.split('.').try_fold(schema, |schema, key| self.resolve(schema).properties.get(key))
    }
}

impl Document {
    fn read(path: &Path) -> Result<Self> {
        let read = || -> Result<Self> {
            let mut file: Box<dyn Read> = Box::new(File::open(path)?);
            if path.extension().is_some_and(|extension| extension == "gz") {
                file = Box::new(flate2::read::GzDecoder::new(file));
            }
            Ok(serde_json::from_str(&std::io::read_to_string(file)?)?)
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    fn amend(&mut self, operation: &mut Operation) {
        operation.aliases = keys_for(&self.aliases, &operation.name);
        let change = self.changes.remove(&operation.name).unwrap_or_default();
        operation.parameters.extend(self.newer_parameters.remove(&operation.name).unwrap_or_default());
        operation.parameters.extend(change.former_parameters);
        for parameter in &mut operation.parameters {
            parameter.former_names = keys_for(&change.parameter_aliases, &parameter.name);
        }
    }
}

fn keys_for(aliases: &BTreeMap<String, String>, name: &str) -> Vec<String> {
    aliases.iter().filter(|(_, target)| *target == name).map(|(alias, _)| alias.clone()).collect()
}

impl Schema {
    pub fn model(&self) -> Option<&str> {
        self.reference.as_deref()?.rsplit('/').next()
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kind.as_deref() == Some(kind)
    }

    /// Whether the description says nothing of what is inside.
    pub fn is_opaque(&self) -> bool {
        self.reference.is_none() && self.kind.is_none()
    }

    /// What is left once lists and maps are unwrapped.
    pub fn innermost(&self) -> &Self {
        self.items.as_deref().or(self.additional_properties.as_deref()).map_or(self, Self::innermost)
    }

    pub fn words(&self) -> Vec<String> {
        let mut words: Vec<String> = Vec::new();
        for value in &self.values {
            let word = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words
    }
}

impl Parameter {
    pub fn new(name: &str, place: &str, required: bool, schema: Schema) -> Self {
        Self { name: name.into(), place: place.into(), required, body: None, plain: schema, former_names: Vec::new() }
    }

    /// Its key in a call's params.
    pub fn key(&self) -> &str {
        if self.place == "body" { "body" } else { &self.name }
    }

    pub fn schema(&self) -> &Schema {
        self.body.as_ref().unwrap_or(&self.plain)
    }
}

impl Operation {
    /// Whether this is its path, whatever the placeholders are called.
    pub fn is_at(&self, path: &str) -> bool {
        let same = |(ours, theirs): (&str, &str)| ours == theirs || (ours.starts_with('{') && theirs.starts_with('{'));
        self.path.split('/').zip(path.split('/')).all(same) && self.path.split('/').count() == path.split('/').count()
    }

    pub fn parameter(&self, key: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.key() == key)
    }

    /// Successful replies, lowest status first.
    pub fn successes(&self) -> impl Iterator<Item = (&str, Option<&Schema>)> {
        let successes = self.responses.iter().filter(|(status, _)| status.starts_with('2'));
        successes.map(|(status, response)| (status.as_str(), response.schema.as_ref()))
    }

    pub fn reply(&self) -> Option<&Schema> {
        self.successes().find_map(|(_, schema)| schema)
    }

    pub fn body(&self) -> Option<&Schema> {
        self.parameters.iter().find(|parameter| parameter.place == "body").map(Parameter::schema)
    }

    pub fn has_query(&self, name: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.place == "query" && parameter.name == name)
    }

    /// The path's segments after `/api/v2`.
    pub fn segments(&self) -> impl Iterator<Item = &str> {
        self.path.trim_start_matches("/api/v2").split('/').skip(1)
    }
}
