//! The other operations that a call may lead to.

use std::collections::BTreeSet;
use std::sync::Arc;

use cordboard::Registry;
use cordboard::registry::{Descriptor, Lookup, Shape};
use http::Method;

/// A body's own references, such as `body.division.id` and `body.members[].id`. Deeper lies most of the API.
const DEEPEST: usize = 1;

/// The lists and searches that turn `name:` and `email:` into ids.
pub fn lookups(operation: &Descriptor, registry: &Registry) -> Vec<Arc<Descriptor>> {
    let mut routes = BTreeSet::new();
    for param in &operation.params {
        gather(param.lookup.as_ref(), &param.shape, 0, &mut routes);
    }
    let method = |is_search| if is_search { Method::POST } else { Method::GET };
    routes.into_iter().filter_map(|(route, is_search)| registry.at_route(&method(is_search), route)).collect()
}

fn gather<'a>(lookup: Option<&'a Lookup>, shape: &Shape, depth: usize, routes: &mut BTreeSet<(&'a str, bool)>) {
    if let Some(lookup) = lookup {
        routes.insert((&lookup.route, lookup.search));
    } else if depth <= DEEPEST {
        let settable = shape.item().properties().iter().filter(|property| !property.read_only);
        settable.for_each(|property| gather(property.lookup.as_ref(), &property.shape, depth + 1, routes));
    }
}

/// The routes that waiting for a job reads.
pub fn polls(operation: &Descriptor, registry: &Registry) -> Vec<Arc<Descriptor>> {
    let routes = operation.job.iter().flat_map(|job| [&job.poll].into_iter().chain(&job.results));
    routes.filter_map(|route| registry.at_route(&Method::GET, route)).collect()
}
