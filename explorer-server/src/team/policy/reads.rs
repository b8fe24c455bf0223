//! The reads that an operation's metadata says it needs: its look-ups, the object that it changes, and its job.

use std::collections::HashMap;

use cordboard_registry::{Descriptor, Effect, Lookup, Registry, Shape};

/// As far as `body.division.id`. Deeper, most bodies reach every kind of object.
const DEEPEST: usize = 1;

/// Operation names by route, since the registry's own search by route takes a pass over them all.
pub struct Routes(HashMap<String, String>);

impl Routes {
    pub fn new(registry: &Registry) -> Self {
        let readers = registry.routes().filter(|route| ["GET", "POST"].contains(&route.method));
        Self(readers.map(|route| (pattern(route.method, route.path), route.name.to_owned())).collect())
    }

    pub fn get(&self, route: &str) -> Option<&str> {
        self.0.get(&pattern("GET", route)).map(String::as_str)
    }

    pub fn of_lookup(&self, lookup: &Lookup) -> Option<&str> {
        self.0.get(&pattern(if lookup.search { "POST" } else { "GET" }, &lookup.route)).map(String::as_str)
    }

    pub(super) fn supporting_reads(&self, descriptor: &Descriptor) -> Vec<&str> {
        let mut lookups = Vec::new();
        for param in &descriptor.params {
            lookups.extend(&param.lookup);
            gather(&param.shape, DEEPEST, &mut lookups);
        }
        let mut routes: Vec<String> = Vec::new();
        if let Some(job) = &descriptor.job {
            routes.extend([Some(job.poll.clone()), job.results.clone()].into_iter().flatten());
        }
        if let Some(method) = descriptor.method.as_ref().filter(|_| descriptor.effect != Effect::Read) {
            let inverse = descriptor.inverse.as_ref();
            let declared = [
                descriptor.read_before.as_ref().and_then(|read| read.route.clone()),
                inverse.and_then(|inverse| inverse.delete.clone()),
                inverse.and_then(|inverse| Some(inverse.members.as_ref()?.list.clone())),
            ];
            let usual = format!("{}{}", descriptor.path, if method == "POST" { "/{id}" } else { "" });
            routes.extend(declared.iter().all(Option::is_none).then_some(usual));
            routes.extend(declared.into_iter().flatten());
        }
        let lists = lookups.into_iter().filter_map(|lookup| self.of_lookup(lookup));
        lists.chain(routes.iter().filter_map(|route| self.get(route))).collect()
    }
}

fn gather(shape: &Shape, depth: usize, lookups: &mut Vec<&Lookup>) {
    for property in shape.item().properties().iter().filter(|property| !property.read_only || property.name == "id") {
        match &property.lookup {
            Some(lookup) => lookups.push(lookup),
            None if depth > 0 => gather(&property.shape, depth - 1, lookups),
            None => {}
        }
    }
}

fn pattern(method: &str, route: &str) -> String {
    let segments = route.split('?').next().unwrap_or_default().split('/');
    let segments = segments.map(|segment| if segment.starts_with('{') { "{}" } else { segment });
    format!("{method} {}", Vec::from_iter(segments).join("/"))
}
