//! Decides, from routes and shapes alone, how each operation is answered.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use cordboard_registry::{Descriptor, Effect, Shape, ShapeKind};
use http::Method;

use crate::collections::is_seeded;
use crate::generic::page;
use crate::platform::handlers::{self, Handler};
use crate::routes::{Routes, pattern, same_route, split_item};

/// Where a variant holds a descriptor, it is the GET that reads the object back, unless it says otherwise.
pub enum Plan {
    /// By a handler of its own.
    Handler(Handler),
    List,
    Create(Arc<Descriptor>),
    Read,
    Update(Arc<Descriptor>),
    Delete,
    /// A GET with a PUT or PATCH on its route and no create: settings, which exist before they are first written.
    ReadDocument,
    WriteDocument(Arc<Descriptor>),
    ResetDocument,
    /// The poll of a job, with the operation that starts it.
    Poll(Arc<Descriptor>),
    /// The results of a job, with the operation that starts it.
    Results(Arc<Descriptor>),
    Example,
}

/// Each operation's plan, worked out on first use to keep start-up short.
#[derive(Default)]
pub struct Plans(Mutex<HashMap<String, Arc<Plan>>>);

impl Plans {
    pub fn get(&self, routes: &Routes, operation: &Descriptor) -> Arc<Plan> {
        let mut plans = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        plans.entry(operation.name.clone()).or_insert_with(|| Plan::of(routes, operation).into()).clone()
    }
}

impl Plan {
    fn of(routes: &Routes, operation: &Descriptor) -> Self {
        if let Some(handler) = handlers::handler(&operation.name).filter(|_| operation.service().is_none()) {
            return Self::Handler(handler);
        }
        let path = operation.path.as_str();
        let is_item = split_item(path).is_some_and(|(parent, _)| is_collection(routes, parent));
        let plan = match operation.method.clone().unwrap_or_default() {
            Method::GET if is_item => Some(Self::Read),
            Method::GET if is_collection(routes, path) && page::items_path(operation).is_some() => Some(Self::List),
            Method::GET if has_writer(routes, operation) => Some(Self::ReadDocument),
            Method::GET => Self::of_job(routes, path),
            Method::POST => created_reader(routes, operation).map(Self::Create),
            Method::PUT | Method::PATCH => {
                let reader = routes.at(&Method::GET, path).filter(|reader| can_write(operation, reader));
                reader.and_then(|reader| match Self::of(routes, &reader) {
                    Self::ReadDocument => Some(Self::WriteDocument(reader)),
                    _ => is_item.then_some(Self::Update(reader)),
                })
            }
            Method::DELETE if is_item => Some(Self::Delete),
            Method::DELETE => {
                let reader = routes.at(&Method::GET, path);
                matches!(reader.map(|reader| Self::of(routes, &reader)), Some(Self::ReadDocument))
                    .then_some(Self::ResetDocument)
            }
            _ => None,
        };
        plan.unwrap_or(Self::Example)
    }

    fn of_job(routes: &Routes, path: &str) -> Option<Self> {
        routes.job_starts_near(path).into_iter().find_map(|start| {
            let job = start.job.as_ref()?;
            if same_route(&job.poll, path) {
                return Some(Self::Poll(start));
            }
            same_route(job.results.as_ref()?, path).then_some(Self::Results(start))
        })
    }

    /// Whether the operation works on the org's data. The others answer with examples.
    pub fn is_stateful(&self, operation: &Descriptor) -> bool {
        match self {
            Self::Poll(start) | Self::Results(start) => handlers::job_handler(&start.name).is_some(),
            Self::Example => handlers::job_handler(&operation.name).is_some(),
            _ => true,
        }
    }
}

/// Whether the org holds every object under this template, so that any other id is unknown.
pub fn is_collection(routes: &Routes, template: &str) -> bool {
    is_seeded(template) || generic_create(routes, template).is_some()
}

/// The templates of all collections, those whose create and get have their own handlers included.
pub fn collections(routes: &Routes) -> Vec<String> {
    let has_handler =
        |found: Option<Arc<Descriptor>>| found.is_some_and(|found| handlers::handler(&found.name).is_some());
    let is_handled = |path| has_handler(routes.at(&Method::POST, path)) && has_handler(routes.item_reader(path));
    let mut paths: Vec<&str> = routes
        .services()
        .map(Some)
        .chain([None])
        .flat_map(|service| routes.all(service))
        .map(|(_, path)| path)
        .collect();
    paths.sort_unstable();
    let distinct: BTreeMap<Vec<&str>, &str> = paths.into_iter().map(|path| (pattern(path).collect(), path)).collect();
    let kept = distinct.into_values().filter(|path| is_collection(routes, path) || is_handled(path));
    let mut kept: Vec<String> = kept.map(str::to_owned).collect();
    kept.sort_unstable();
    kept
}

/// The POST that adds to the collection at this template with no code of its own.
pub fn generic_create(routes: &Routes, template: &str) -> Option<Arc<Descriptor>> {
    let create = routes.at(&Method::POST, template).filter(|create| handlers::handler(&create.name).is_none());
    create.filter(|create| created_reader(routes, create).is_some())
}

fn created_reader(routes: &Routes, create: &Descriptor) -> Option<Arc<Descriptor>> {
    // A search by POST creates nothing, whatever lies under its route.
    let is_query = create.effect == Effect::Read && create.job.is_none();
    let declared = || routes.named(handlers::reader_of_created(&create.name)?);
    routes.item_reader(&create.path).or_else(declared).filter(|_| !is_query)
}

fn has_writer(routes: &Routes, reader: &Descriptor) -> bool {
    let writers = [Method::PUT, Method::PATCH].into_iter().filter_map(|method| routes.at(&method, &reader.path));
    writers.into_iter().any(|writer| handlers::handler(&writer.name).is_none() && can_write(&writer, reader))
}

/// Whether the reader's reply has a place for the writer's body.
fn can_write(writer: &Descriptor, reader: &Descriptor) -> bool {
    let (Some(body), Some(output)) = (writer.body(), &reader.output) else { return false };
    let is_object = |shape: &Shape| matches!(shape.kind, ShapeKind::Object(_) | ShapeKind::Map(_) | ShapeKind::Any);
    match body.shape.kind {
        ShapeKind::List(_) => page::items_path(reader).is_some(),
        _ => is_object(&body.shape) && is_object(output),
    }
}
