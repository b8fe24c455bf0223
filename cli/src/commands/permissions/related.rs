//! The other operations that a call may lead to.

use std::sync::Arc;

use cordboard::Registry;
use cordboard::registry::Descriptor;
use http::Method;

/// The lists and searches that turn `name:` and `email:` into ids.
pub fn lookups(operation: &Descriptor, registry: &Registry) -> Vec<Arc<Descriptor>> {
    registry.kinds().lookup_operations(operation)
}

/// The routes that waiting for a job reads.
pub fn polls(operation: &Descriptor, registry: &Registry) -> Vec<Arc<Descriptor>> {
    let routes = operation.job.iter().flat_map(|job| [&job.poll].into_iter().chain(&job.results));
    routes.filter_map(|route| registry.at_route(&Method::GET, route)).collect()
}
