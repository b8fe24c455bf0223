//! The reads that an operation's metadata says it needs: its look-ups, the object that it changes, and its job.

use axum::http::Method;
use cordboard_registry::{Descriptor, Effect, Registry};

pub(super) fn supporting_reads(registry: &Registry, descriptor: &Descriptor) -> Vec<String> {
    let mut routes: Vec<String> = Vec::new();
    if let Some(job) = &descriptor.job {
        routes.extend([Some(job.poll.clone()), job.results.clone()].into_iter().flatten());
    }
    if let Some(method) = descriptor.method.as_ref().filter(|_| descriptor.effect != Effect::Read) {
        let inverse = descriptor.inverse.as_ref();
        let declared = [
            registry.kinds().read_before(descriptor).route,
            inverse.and_then(|inverse| inverse.delete.clone()),
            inverse.and_then(|inverse| Some(inverse.members.as_ref()?.list.clone())),
        ];
        let usual = format!("{}{}", descriptor.path, if method == "POST" { "/{id}" } else { "" });
        routes.extend(declared.iter().all(Option::is_none).then_some(usual));
        routes.extend(declared.into_iter().flatten());
    }
    let reads = routes.iter().filter_map(|route| registry.at_route(&Method::GET, route));
    registry.kinds().lookup_operations(descriptor).into_iter().chain(reads).map(|read| read.name.clone()).collect()
}
