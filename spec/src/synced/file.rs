//! The saved description, read a record at a time. Whatever cannot be read counts as absent, with one warning.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};

use cordboard_registry::{Description, Descriptor, Registry, Shape};
use http::Method;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::error::FileError;
use super::keys;
use super::operation::StoredOperation;
use super::records::Reader;
use super::schema::references;
use super::stored::StoredDescription;

/// Shapes made one at a time share no models, so a command that wants more than this gets them all at once.
const MAX_SEPARATE_SHAPES: usize = 8;
/// Models are read by recursion, and nothing bounds a chain of them.
const STACK_PER_MODEL: usize = 16 << 10;
const MODELS_ON_ANY_STACK: usize = 32;

impl StoredDescription {
    /// Reads the whole of a saved description.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Reader::open(path)?.get(keys::SOURCE)?.ok_or(FileError::Damaged)
    }
}

/// The description that is saved in a home folder, if there is one. Cloning is cheap.
#[derive(Clone, Debug, Default)]
pub struct SyncedDescription(pub(super) Option<Arc<SavedFile>>);

impl SyncedDescription {
    /// Where a home folder holds it.
    pub fn path(home: &Path) -> PathBuf {
        home.join("description.bin")
    }

    /// Reads nothing until it is needed. `warn` is called once, when a part of the file first cannot be read.
    pub fn open(home: &Path, warn: fn(&Path, &FileError)) -> Self {
        Self(Some(Self::path(home)).filter(|path| path.is_file()).map(|path| SavedFile::new(path, warn).into()))
    }

    /// The linked operations, with what the description adds.
    pub fn added_to(&self, linked: Registry) -> Registry {
        match &self.0 {
            Some(file) => linked.with_description(Additions(file.clone())),
            None => linked,
        }
    }
}

#[derive(Debug)]
pub(super) struct SavedFile {
    path: PathBuf,
    reader: OnceLock<Option<Reader>>,
    is_from_this_program: OnceLock<bool>,
    /// By the text of their schemas. A shape's models are never freed, so each is made once.
    shapes: Mutex<HashMap<String, Shape>>,
    warn: fn(&Path, &FileError),
    warned: Once,
}

impl SavedFile {
    pub fn new(path: PathBuf, warn: fn(&Path, &FileError)) -> Self {
        let (reader, is_from_this_program, shapes) = Default::default();
        Self { path, reader, is_from_this_program, shapes, warn, warned: Once::new() }
    }

    pub fn routes(&self, key: &str) -> Vec<(String, Method, String)> {
        let routes: Vec<(String, String, String)> = self.get(key).unwrap_or_default();
        routes.into_iter().filter_map(|(name, method, path)| Some((name, method.parse().ok()?, path))).collect()
    }

    fn or_warn<T>(&self, outcome: Result<T, FileError>) -> Option<T> {
        outcome.inspect_err(|cause| self.warned.call_once(|| (self.warn)(&self.path, cause))).ok()
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let reader = self.reader.get_or_init(|| self.or_warn(Reader::open(&self.path))).as_ref()?;
        self.or_warn(reader.get(key))?
    }

    fn is_from_this_program(&self) -> bool {
        *self
            .is_from_this_program
            .get_or_init(|| self.get::<String>(keys::PROGRAM).as_deref() == Some(keys::THIS_PROGRAM))
    }

    pub fn model(&self, name: &str) -> Option<Value> {
        self.get(&keys::model(name))
    }

    /// What is stored of a linked operation. A plugin's may share a name with it, and nothing else.
    pub fn counterpart(&self, linked: &Descriptor) -> Option<StoredOperation> {
        let found = self.get::<StoredOperation>(&keys::operation(&linked.name));
        let mut stored = found.filter(|stored| stored.has_route_of(linked))?;
        // After an upgrade the linked models may be the newer ones.
        stored.has_newer_body = stored.has_newer_body && self.is_from_this_program();
        stored.has_newer_reply = stored.has_newer_reply && self.is_from_this_program();
        Some(stored)
    }

    pub fn shape(&self, schema: &Value) -> Option<Shape> {
        if references(schema).is_empty() {
            return Some(Shape::from_schema(schema));
        }
        let (key, mut shapes) = (schema.to_string(), self.shapes.lock().unwrap_or_else(PoisonError::into_inner));
        if !shapes.contains_key(&key) {
            let mut wanted = vec![schema.clone()];
            if shapes.len() == MAX_SEPARATE_SHAPES {
                wanted.extend(self.get::<Vec<Value>>(keys::NEWER_SCHEMAS).unwrap_or_default());
            }
            let made = self.shape_of_all(&wanted).or_else(|| self.shape_of_all(&wanted[..1]))?;
            shapes.extend(made.properties().iter().map(|property| (property.name.clone(), property.shape.clone())));
        }
        shapes.get(&key).cloned()
    }

    /// An object with a property for each schema, named by its text.
    fn shape_of_all(&self, schemas: &[Value]) -> Option<Shape> {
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
        let reading = std::thread::Builder::new().stack_size((1 << 20) + count * STACK_PER_MODEL);
        reading.spawn(move || Shape::from_schema(&root)).ok()?.join().ok()
    }
}

struct Additions(Arc<SavedFile>);

impl Description for Additions {
    fn amend(&self, linked: &mut Descriptor) {
        if let Some(stored) = self.0.counterpart(linked) {
            stored.amend(linked, &|schema| self.0.shape(schema));
        }
    }

    fn routes(&self) -> Vec<(String, Method, String)> {
        let key = if self.0.is_from_this_program() { keys::NEWER_ROUTES } else { keys::ALL_ROUTES };
        self.0.routes(key)
    }

    fn operation(&self, name: &str) -> Option<Descriptor> {
        self.0.get::<StoredOperation>(&keys::operation(name))?.descriptor(name, &|schema| self.0.shape(schema))
    }
}
