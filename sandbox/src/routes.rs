//! The registry's routes as a tree, which matches requests and shows which routes belong together.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use cordboard_registry::{Descriptor, Registry};
use http::Method;

use crate::plan::Plan;

/// The key of the child that stands for a placeholder, whatever that is called.
const PLACEHOLDER: &str = "{}";

pub struct Routes {
    registry: Registry,
    root: Node,
    plans: HashMap<String, OnceLock<Plan>>,
}

#[derive(Default)]
struct Node {
    children: BTreeMap<Box<str>, Node>,
    /// Method and operation name.
    operations: Vec<(Box<str>, Box<str>)>,
}

pub fn placeholder(segment: &str) -> Option<&str> {
    segment.strip_prefix('{')?.strip_suffix('}')
}

/// A template's segments, with the names of its placeholders left out.
pub fn pattern(template: &str) -> impl Iterator<Item = &str> {
    let segments = template.split('/').filter(|segment| !segment.is_empty());
    segments.map(|segment| if placeholder(segment).is_some() { PLACEHOLDER } else { segment })
}

pub fn same_route(left: &str, right: &str) -> bool {
    pattern(left).eq(pattern(right))
}

/// The collection's template and the placeholder's name, if the template ends in a placeholder.
pub fn split_item(template: &str) -> Option<(&str, &str)> {
    let (parent, last) = template.rsplit_once('/')?;
    Some((parent, placeholder(last)?))
}

impl Routes {
    pub fn new(registry: Registry) -> Self {
        let (mut root, mut plans) = (Node::default(), HashMap::new());
        for route in registry.routes() {
            let node = pattern(route.path).fold(&mut root, |node, key| node.children.entry(key.into()).or_default());
            node.operations.push((route.method.into(), route.name.into()));
            // Link order decides the registry's order, and must not decide which of two twins answers.
            node.operations.sort_unstable();
            plans.insert(route.name.to_owned(), OnceLock::new());
        }
        Self { registry, root, plans }
    }

    pub fn named(&self, name: &str) -> Option<Arc<Descriptor>> {
        self.registry.get(name).ok().filter(|operation| self.plans.contains_key(&operation.name))
    }

    /// How the operation is answered. It is worked out on first use, to keep start-up short.
    pub fn plan(&self, operation: &Descriptor) -> &Plan {
        self.plans.get(&operation.name).map_or(&Plan::Example, |plan| plan.get_or_init(|| Plan::of(self, operation)))
    }

    /// The operation for a request. A literal segment wins over a placeholder.
    pub fn find(&self, method: &Method, segments: &[String]) -> Option<Arc<Descriptor>> {
        self.named(self.root.find(method, segments)?)
    }

    /// The operation at a template.
    pub fn at(&self, method: &Method, template: &str) -> Option<Arc<Descriptor>> {
        self.named(self.node(pattern(template))?.operation(method)?)
    }

    /// The GET of one item of the collection at this template.
    pub fn item_reader(&self, collection: &str) -> Option<Arc<Descriptor>> {
        self.at(&Method::GET, &format!("{collection}/{PLACEHOLDER}"))
    }

    /// The operations that start a job in the same part of the API as this template.
    pub fn job_starts_near(&self, template: &str) -> Vec<Arc<Descriptor>> {
        let mut waiting: Vec<&Node> = self.node(pattern(template).take(3)).into_iter().collect();
        let mut starts = Vec::new();
        while let Some(node) = waiting.pop() {
            waiting.extend(node.children.values());
            let writes = node.operations.iter().filter(|(method, _)| !matches!(&**method, "GET" | "DELETE"));
            starts.extend(writes.filter_map(|(_, name)| self.named(name)).filter(|start| start.job.is_some()));
        }
        starts
    }

    fn node<'a>(&self, mut keys: impl Iterator<Item = &'a str>) -> Option<&Node> {
        keys.try_fold(&self.root, |node, key| node.children.get(key))
    }
}

impl Node {
    fn operation(&self, method: &Method) -> Option<&str> {
        self.operations.iter().find(|(declared, _)| **declared == *method.as_str()).map(|(_, name)| &**name)
    }

    fn find(&self, method: &Method, segments: &[String]) -> Option<&str> {
        let Some((first, rest)) = segments.split_first() else { return self.operation(method) };
        [first.as_str(), PLACEHOLDER].into_iter().find_map(|key| self.children.get(key)?.find(method, rest))
    }
}
