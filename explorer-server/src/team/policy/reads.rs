//! The reads that an operation's metadata says it needs.

use axum::http::Method;
use cordboard_registry::{Descriptor, Effect, Registry};

/// Those of the object that it changes. Without them the write would be sent blind, and could not be undone.
pub(super) fn object_reads(registry: &Registry, descriptor: &Descriptor) -> Vec<String> {
    let Some(method) = descriptor.method.as_ref().filter(|_| descriptor.effect != Effect::Read) else {
        return Vec::new();
    };
    let inverse = descriptor.inverse.as_ref();
    let declared = [
        registry.kinds().read_before(descriptor).route,
        inverse.and_then(|inverse| inverse.delete.clone()),
        inverse.and_then(|inverse| Some(inverse.members.as_ref()?.list.clone())),
    ];
    let usual = format!("{}{}", descriptor.path, if method == "POST" { "/{id}" } else { "" });
    let usual = declared.iter().all(Option::is_none).then_some(usual);
    reads_at(registry, declared.into_iter().flatten().chain(usual))
}

/// Its look-ups, and its job.
pub(super) fn supporting_reads(registry: &Registry, descriptor: &Descriptor) -> Vec<String> {
    let of_job = descriptor.job.iter().flat_map(|job| [Some(job.poll.clone()), job.results.clone()]).flatten();
    let lookups = registry.kinds().lookup_operations(descriptor).into_iter().map(|read| read.name.clone());
    lookups.chain(reads_at(registry, of_job)).collect()
}

fn reads_at(registry: &Registry, routes: impl Iterator<Item = String>) -> Vec<String> {
    routes.filter_map(|route| registry.at_route(&Method::GET, &route)).map(|read| read.name.clone()).collect()
}
