//! A path value can spell another operation's route: `getUser` with `userId=me` is `getUsersMe` to the platform.

use std::collections::HashSet;
use std::sync::Arc;

use cordboard_registry::{Descriptor, Registry};

pub struct RouteOverlaps {
    registry: Registry,
    /// Every fixed segment of every route, in lower case. Few values are one, so few calls need the search.
    words: HashSet<String>,
}

fn is_placeholder(segment: &str) -> bool {
    segment.starts_with('{')
}

impl RouteOverlaps {
    pub fn new(registry: &Registry) -> Self {
        let fixed = registry.routes().flat_map(|route| route.path.split('/')).filter(|part| !is_placeholder(part));
        Self { words: fixed.map(str::to_ascii_lowercase).collect(), registry: registry.clone() }
    }

    /// The operations whose routes fit `path`, and have a fixed word where this one has a value.
    pub fn of(&self, descriptor: &Descriptor, path: &str) -> Vec<Arc<Descriptor>> {
        let segments = || descriptor.path.split('/').map(is_placeholder).zip(path.split('/'));
        if !segments().any(|(is_value, sent)| is_value && self.words.contains(&sent.to_ascii_lowercase())) {
            return Vec::new();
        }
        let is_spelled = |route: &str| {
            let pairs = || route.split('/').zip(segments());
            route.split('/').count() == segments().count()
                && pairs().all(|(theirs, (_, sent))| is_placeholder(theirs) || theirs.eq_ignore_ascii_case(sent))
                && pairs().any(|(theirs, (is_value, _))| is_value && !is_placeholder(theirs))
        };
        let has_method = |method: &str| descriptor.method.as_ref().is_some_and(|own| own == method);
        let spelled = self.registry.routes().filter(|route| has_method(route.method) && is_spelled(route.path));
        spelled.filter_map(|route| self.registry.get(route.name).ok()).collect()
    }
}
