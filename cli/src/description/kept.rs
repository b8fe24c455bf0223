//! The kept description, read a record at a time. Whatever cannot be read counts as absent, with one warning.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, OnceLock, PoisonError};

use anyhow::{Context, Result};
use cordboard::registry::{Description, Descriptor, Shape};
use http::Method;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::Document;
use super::operation::Operation;
use super::records::Reader;
use super::schema::references;
use crate::console;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The version of the program that made the file. Its models were joined to that version's.
pub const PROGRAM: &str = "program";
pub const ALL_ROUTES: &str = "all routes";
/// The routes that that program lacked.
pub const NEWER_ROUTES: &str = "newer routes";
/// The schemas of the bodies and replies that it lacked, in whole or in part.
pub const NEWER_SCHEMAS: &str = "newer schemas";
/// The description before it was joined to anything.
pub const SOURCE: &str = "source";

/// Shapes made one at a time share no models, so a command that wants more than this gets them all at once.
const MOST_SHAPES_APART: usize = 8;
/// Models are read by recursion, and nothing bounds a chain of them.
const STACK_A_MODEL: usize = 16 << 10;
const MODELS_ON_ANY_STACK: usize = 32;

pub fn operation_key(name: &str) -> String {
    format!("operation {name}")
}

pub fn model_key(name: &str) -> String {
    format!("model {name}")
}

/// The description in a kept file.
pub fn source(path: &Path) -> Result<Document> {
    Reader::open(path)?.get(SOURCE)?.context("it is damaged")
}

pub(super) struct Kept {
    path: PathBuf,
    reader: OnceLock<Option<Reader>>,
    is_ours: OnceLock<bool>,
    /// By the text of their schemas. A shape's models are never freed, so each is made once.
    shapes: Mutex<HashMap<String, Shape>>,
    warning: Once,
}

impl Kept {
    pub fn at(path: PathBuf) -> Self {
        Self { path, reader: OnceLock::new(), is_ours: OnceLock::new(), shapes: Mutex::default(), warning: Once::new() }
    }

    fn or_warn<T>(&self, outcome: Result<T>) -> Option<T> {
        let path = self.path.display();
        let warn =
            |cause: &_| console::warn(&format!("{path} is passed over, since {cause}; run `cordboard spec sync`"));
        outcome.inspect_err(|cause| self.warning.call_once(|| warn(cause))).ok()
    }

    fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let reader = self.reader.get_or_init(|| self.or_warn(Reader::open(&self.path))).as_ref()?;
        self.or_warn(reader.get(key))?
    }

    fn is_ours(&self) -> bool {
        *self.is_ours.get_or_init(|| self.get::<String>(PROGRAM).as_deref() == Some(VERSION))
    }

    pub fn model(&self, name: &str) -> Option<Value> {
        self.get(&model_key(name))
    }

    /// What is described of a linked operation. A plugin's may share a name with it, and nothing else.
    pub fn twin_of(&self, linked: &Descriptor) -> Option<Operation> {
        let found = self.get(&operation_key(&linked.name));
        let mut twin: Operation = found.filter(|twin: &Operation| twin.has_route_of(linked))?;
        // After an upgrade the linked models may be the newer ones.
        twin.has_newer_body = twin.has_newer_body && self.is_ours();
        twin.has_newer_reply = twin.has_newer_reply && self.is_ours();
        Some(twin)
    }

    pub fn shape(&self, schema: &Value) -> Option<Shape> {
        if references(schema).is_empty() {
            return Some(Shape::from_schema(schema));
        }
        let (key, mut shapes) = (schema.to_string(), self.shapes.lock().unwrap_or_else(PoisonError::into_inner));
        if !shapes.contains_key(&key) {
            let mut wanted = vec![schema.clone()];
            if shapes.len() == MOST_SHAPES_APART {
                wanted.extend(self.get::<Vec<Value>>(NEWER_SCHEMAS).unwrap_or_default());
            }
            let made = self.together(&wanted).or_else(|| self.together(&wanted[..1]))?;
            shapes.extend(made.properties().iter().map(|property| (property.name.clone(), property.shape.clone())));
        }
        shapes.get(&key).cloned()
    }

    /// An object with a property for each schema, named by its text.
    fn together(&self, schemas: &[Value]) -> Option<Shape> {
        let mut waiting: Vec<String> = schemas.iter().flat_map(references).map(Into::into).collect();
        let mut models = Map::new();
        while let Some(name) = waiting.pop() {
            if !models.contains_key(&name) {
                let model = self.model(&name)?;
                waiting.extend(references(&model).into_iter().map(Into::into));
                models.insert(name, model);
            }
        }
        let count = models.len();
        let mut root = json!({"type": "object"});
        root["properties"] = schemas.iter().map(|schema| (schema.to_string(), schema.clone())).collect();
        root["definitions"] = models.into();
        if count <= MODELS_ON_ANY_STACK {
            return Some(Shape::from_schema(&root));
        }
        let reading = std::thread::Builder::new().stack_size((1 << 20) + count * STACK_A_MODEL);
        reading.spawn(move || Shape::from_schema(&root)).ok()?.join().ok()
    }
}

impl Description for &'static Kept {
    fn amend(&self, linked: &mut Descriptor) {
        if let Some(twin) = self.twin_of(linked) {
            twin.amend(linked, &|schema| self.shape(schema));
        }
    }

    fn routes(&self) -> Vec<(String, Method, String)> {
        let routes: Option<Vec<(String, String, String)>> =
            self.get(if self.is_ours() { NEWER_ROUTES } else { ALL_ROUTES });
        routes
            .into_iter()
            .flatten()
            .filter_map(|(name, method, path)| Some((name, method.parse().ok()?, path)))
            .collect()
    }

    fn operation(&self, name: &str) -> Option<Descriptor> {
        self.get::<Operation>(&operation_key(name))?.descriptor(name, &|schema| self.shape(schema))
    }
}
