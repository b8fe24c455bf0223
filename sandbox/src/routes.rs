//! The registry's routes as a tree, which matches requests and shows which routes belong together.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use cordboard_registry::{Descriptor, Registry, split_service};
use http::Method;

/// The key of the child that stands for a placeholder, whatever that is called.
const PLACEHOLDER: &str = "{}";

pub struct Routes {
    registry: Registry,
    root: Node,
    /// Each other service's tree, made at its first request.
    services: BTreeMap<&'static str, OnceLock<Node>>,
    /// Operations that the platform has and its description lacks.
    undescribed: Vec<Arc<Descriptor>>,
    permissions: OnceLock<BTreeSet<String>>,
}

#[derive(Default)]
struct Node {
    children: BTreeMap<Box<str>, Node>,
    /// Method and operation name.
    operations: Vec<(Box<str>, Box<str>)>,
}

pub fn placeholder(segment: &str) -> Option<&str> {
    without_format(segment).strip_prefix('{')?.strip_suffix('}').filter(|name| !name.contains('{'))
}

/// Some services end their paths in `.json`, which names nothing.
pub fn without_format(segment: &str) -> &str {
    segment.strip_suffix(".json").unwrap_or(segment)
}

/// A template's segments, with the names of its placeholders left out.
pub fn pattern(template: &str) -> impl Iterator<Item = &str> {
    let is_of_service = split_service(template).0.is_some();
    let segments =
        template.split(['?', '#']).next().unwrap_or_default().split('/').filter(|segment| !segment.is_empty());
    segments.map(move |segment| match placeholder(segment) {
        Some(_) => PLACEHOLDER,
        None if is_of_service => without_format(segment),
        None => segment,
    })
}

pub fn same_route(left: &str, right: &str) -> bool {
    pattern(left).eq(pattern(right))
}

/// The collection's template and the placeholder's name, if the template ends in a placeholder.
pub fn split_item(template: &str) -> Option<(&str, &str)> {
    let (parent, last) = template.trim_end_matches('/').rsplit_once('/')?;
    Some((parent, placeholder(last)?))
}

impl Routes {
    /// Each of the undescribed operations is served if the registry has another method at its route, and not its own.
    pub fn new(registry: Registry, mut undescribed: Vec<Descriptor>) -> Self {
        let mut root = Node::default();
        for route in registry.routes_of(None) {
            root.add(route.method, route.path, route.name);
        }
        undescribed.retain(|operation| {
            let method = operation.method.clone().unwrap_or_default();
            let is_served =
                root.descend(pattern(&operation.path)).is_some_and(|node| node.operation(&method).is_none());
            if is_served {
                root.add(method.as_str(), &operation.path, &operation.name);
            }
            is_served
        });
        let undescribed = undescribed.into_iter().map(Arc::new).collect();
        let services = registry.services().into_iter().map(|name| (name, OnceLock::new())).collect();
        Self { registry, root, services, undescribed, permissions: OnceLock::new() }
    }

    pub fn named(&self, name: &str) -> Option<Arc<Descriptor>> {
        let undescribed = self.undescribed.iter().find(|operation| operation.name == name).cloned();
        undescribed.or_else(|| self.registry.get(name).ok().filter(|operation| !operation.path.is_empty()))
    }

    /// The tree that has a route, or a request's first segment. Another service is served under `/@NAME`.
    fn tree(&self, start: &str) -> &Node {
        let name = start.trim_start_matches('/').split('/').next().and_then(|first| first.strip_prefix('@'));
        let Some((name, tree)) = name.and_then(|name| self.services.get_key_value(name)) else { return &self.root };
        tree.get_or_init(|| {
            let mut root = Node::default();
            self.registry.routes_of(Some(name)).for_each(|route| root.add(route.method, route.path, route.name));
            root
        })
    }

    pub fn services(&self) -> impl Iterator<Item = &'static str> {
        self.services.keys().copied()
    }

    /// The name and path template of every operation of a service, or with `None` of the platform.
    pub fn all<'a>(&'a self, service: Option<&'a str>) -> impl Iterator<Item = (&'a str, &'a str)> {
        let undescribed = self.undescribed.iter().map(|operation| (&*operation.name, &*operation.path));
        self.registry
            .routes_of(service)
            .map(|route| (route.name, route.path))
            .chain(undescribed.filter(move |_| service.is_none()))
    }

    /// Every permission that an operation names. The first call unpacks the whole registry.
    pub fn permissions(&self) -> &BTreeSet<String> {
        self.permissions.get_or_init(|| {
            self.registry.all().iter().flat_map(|operation| operation.permissions.names.clone()).collect()
        })
    }

    /// The operation for a request. A literal segment wins over a placeholder.
    pub fn find(&self, method: &Method, segments: &[String]) -> Option<Arc<Descriptor>> {
        self.named(self.tree(segments.first()?).find(method, segments)?)
    }

    /// The operation at a template.
    pub fn at(&self, method: &Method, template: &str) -> Option<Arc<Descriptor>> {
        self.named(self.tree(template).descend(pattern(template))?.operation(method)?)
    }

    /// The GET of one item of the collection at this template.
    pub fn item_reader(&self, collection: &str) -> Option<Arc<Descriptor>> {
        self.at(&Method::GET, &format!("{collection}/{PLACEHOLDER}"))
    }

    /// The operations that start a job in the same part of the API as this template.
    pub fn job_starts_near(&self, template: &str) -> Vec<Arc<Descriptor>> {
        let mut waiting: Vec<&Node> = self.tree(template).descend(pattern(template).take(3)).into_iter().collect();
        let mut starts = Vec::new();
        while let Some(node) = waiting.pop() {
            waiting.extend(node.children.values());
            let writes = node.operations.iter().filter(|(method, _)| !matches!(&**method, "GET" | "DELETE"));
            starts.extend(writes.filter_map(|(_, name)| self.named(name)).filter(|start| start.job.is_some()));
        }
        starts
    }
}

impl Node {
    fn add(&mut self, method: &str, template: &str, name: &str) {
        let node = pattern(template).fold(self, |node, key| node.children.entry(key.into()).or_default());
        node.operations.push((method.into(), name.into()));
        // Link order decides the registry's order, and must not decide which of two equal routes answers.
        node.operations.sort_unstable();
    }

    fn descend<'a>(&self, mut keys: impl Iterator<Item = &'a str>) -> Option<&Node> {
        keys.try_fold(self, |node, key| node.children.get(key))
    }

    fn operation(&self, method: &Method) -> Option<&str> {
        self.operations.iter().find(|(declared, _)| **declared == *method.as_str()).map(|(_, name)| &**name)
    }

    fn find(&self, method: &Method, segments: &[String]) -> Option<&str> {
        let Some((first, rest)) = segments.split_first() else { return self.operation(method) };
        let within = |key: &str| self.children.get(key)?.find(method, rest);
        let partly_fixed = self.children.keys().filter(|key| key.contains('{') && ***key != *PLACEHOLDER);
        within(first)
            .or_else(|| partly_fixed.filter(|key| fits(key, first)).find_map(|key| within(key)))
            .or_else(|| within(PLACEHOLDER))
    }
}

/// Whether a segment has the fixed parts of a template such as `{id}:close`.
fn fits(template: &str, segment: &str) -> bool {
    let fixed = Vec::from_iter(template.split(['{', '}']).step_by(2));
    let [first, middle @ .., last] = fixed.as_slice() else { return false };
    let inner = segment.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    inner.and_then(|inner| middle.iter().try_fold(inner, |left, part| Some(left.split_once(part)?.1))).is_some()
}
