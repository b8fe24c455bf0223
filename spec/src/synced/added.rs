//! The descriptions of other services that are kept in a home folder, a file each.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use cordboard_registry::{Descriptor, Place, Registry, Service, ServiceDescription, is_service_name, service_route};
use http::Method;
use serde_json::{Value, json};

use super::error::FileError;
use super::file::SavedFile;
use super::keys;
use super::operation::StoredOperation;
use super::records::Writer;
use super::schema;
use super::stored::stored_operation;
use crate::api::{Operation, Spec};
use crate::infer::service_paging;

/// The names of models that mean something else in the platform's description.
const PLATFORM_MODELS: [&str; 3] = ["JsonNode", "ArrayNode", "Duration"];

/// A description that is ready to be kept as a service.
#[derive(Debug)]
pub struct AddedService {
    name: String,
    spec: Spec,
    /// A line about each operation that cannot be called.
    pub left_out: Vec<String>,
    /// Names that had to change, and schemas that could not be read.
    pub notes: Vec<String>,
}

impl AddedService {
    /// `others` has the operations whose names are taken. Those of a service with this `name` are being replaced.
    pub fn new(name: &str, mut spec: Spec, others: &Registry) -> Self {
        spec.separate_service();
        let left_out = spec.keep_callable(|_| Ok(()));
        let all = others.all();
        let theirs = all.iter().filter(|other| other.service() != Some(name));
        let taken: HashSet<&str> =
            theirs.flat_map(|other| other.aliases.iter().chain([&other.name])).map(String::as_str).collect();
        let mut notes = spec.settle_names(name, |name| taken.contains(name));
        notes.extend(spec.problems.iter().cloned());
        for Operation { name, schema_problems, .. } in &spec.operations {
            notes.extend(schema_problems.iter().map(|problem| format!("in {name}: {problem}")));
        }
        spec.untype_free_form_models();
        for name in PLATFORM_MODELS {
            spec.models.extend(spec.models.get(name).cloned().map(|model| (format!("{name}_"), model)));
        }
        spec.edit_schemas(&|schema| {
            schema
                .reference
                .iter_mut()
                .filter(|own| PLATFORM_MODELS.contains(&own.as_str()))
                .for_each(|own| own.push('_'));
        });
        Self { name: name.to_owned(), spec, left_out, notes }
    }

    /// Its address and scheme, to read or to change.
    pub fn service(&mut self) -> &mut Service {
        &mut self.spec.service
    }

    pub fn operation_count(&self) -> usize {
        self.spec.operations.len()
    }

    fn stored(&self, operation: &Operation) -> StoredOperation {
        let mut stored = stored_operation(&self.spec, operation);
        stored.path = service_route(&self.name, &operation.path);
        stored.aliases.clone_from(&operation.aliases);
        stored.paging = service_paging(&self.spec, operation).map(|paging| json!(paging));
        // These are the platform's own ideas.
        (stored.is_for_guests, stored.permissions, stored.tags) = (false, Vec::new(), vec![self.name.clone()]);
        stored.summary.get_or_insert_with(|| format!("{} {}", operation.method, operation.path));
        let takes_json =
            stored.consumes.is_empty() || stored.consumes.iter().any(|own| own.contains("json") || own == "*/*");
        let is_form = stored.consumes.first().is_some_and(|own| own.contains("urlencoded"));
        stored.consumes.retain(|own| !own.contains('*') && (!takes_json || own.contains("json")));
        for (own, parameter) in stored.parameters.iter_mut().zip(&operation.parameters) {
            (own.style, own.field_styles) = (parameter.style, parameter.field_styles.clone());
            own.own_key.clone_from(&parameter.own_key);
            // A file may be the whole of such a body, and is no parameter.
            own.required &= own.place != Place::Body || takes_json || is_form;
        }
        stored
    }

    fn records(&self) -> io::Result<Writer> {
        let (mut records, mut routes, mut schemas) = (Writer::default(), Vec::new(), Vec::<Value>::new());
        for operation in &self.spec.operations {
            let stored = self.stored(operation);
            records.add(&keys::operation(&operation.name), &stored)?;
            operation.aliases.iter().try_for_each(|alias| records.add(&keys::alias(alias), &operation.name))?;
            let all = stored.parameters.iter().map(|parameter| &parameter.schema).chain(&stored.reply);
            schemas.extend(all.filter(|own| !schema::references(own).is_empty()).cloned());
            routes.push((&operation.name, stored.method, stored.path));
        }
        self.spec
            .models
            .iter()
            .try_for_each(|(name, model)| records.add(&keys::model(name), &schema::of_model(model)))?;
        records.add(keys::SERVICE, &self.spec.service)?;
        records.add(keys::ALL_ROUTES, &routes)?;
        records.add(keys::NEWER_SCHEMAS, &schemas)?;
        Ok(records)
    }
}

/// The services that have been added in one home folder.
#[derive(Debug)]
pub struct AddedServices {
    folder: PathBuf,
}

impl AddedServices {
    pub fn in_home(home: &Path) -> Self {
        Self { folder: home.join("services") }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.bin"))
    }

    /// Their names, in order.
    pub fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let names = files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".bin")?.to_owned()));
        let mut names = Vec::from_iter(names.filter(|name| is_service_name(name)));
        names.sort_unstable();
        names
    }

    /// Replaces any service of that name, in one step.
    pub fn save(&self, service: &AddedService) -> io::Result<()> {
        service.records()?.save(&self.path(&service.name))
    }

    /// `false` if there is none of that name.
    pub fn remove(&self, name: &str) -> io::Result<bool> {
        let is_there = self.names().iter().any(|own| own == name);
        if is_there { fs::remove_file(self.path(name)).map(|()| true) } else { Ok(false) }
    }

    /// The registry with their operations too. No file is opened until one of them is asked for, and `warn` is called
    /// once for each that cannot be read.
    pub fn added_to(&self, registry: Registry, warn: fn(&Path, &FileError)) -> Registry {
        let open = |name: String| {
            let file = SavedFile::new(self.path(&name), warn);
            (name, Box::new(Added(file)) as Box<dyn ServiceDescription>)
        };
        let services = Vec::from_iter(self.names().into_iter().map(open));
        if services.is_empty() { registry } else { registry.with_services(services) }
    }
}

struct Added(SavedFile);

impl ServiceDescription for Added {
    fn service(&self) -> Option<Service> {
        self.0.get(keys::SERVICE)
    }

    fn routes(&self) -> Vec<(String, Method, String)> {
        self.0.routes(keys::ALL_ROUTES)
    }

    fn operation(&self, name: &str) -> Option<Descriptor> {
        let name = self.0.get(&keys::alias(name)).unwrap_or_else(|| name.to_owned());
        let stored: StoredOperation = self.0.get(&keys::operation(&name))?;
        let mut descriptor = stored.descriptor(&name, &|schema| self.0.shape(schema))?;
        descriptor.origin = "an added description".into();
        Some(descriptor)
    }
}
