//! What a search has found so far, and the kinds that it looks in.

use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_registry::{Fact, Json, Kind};

use crate::access::is_policy_refusal;
use crate::api::state::Server;
use crate::name_cache::Named;
use crate::orgs::Org;

/// What support staff mostly name. The other kinds are looked in only when these have no match.
const FIRST_KINDS: [&str; 5] = ["user", "queue", "group", "skill", "datatable"];
/// A large description may add hundreds of kinds, and each costs a call.
const MOST_ADDED_KINDS: usize = 10;

pub struct Finder<'a> {
    pub server: &'a Server,
    pub org: &'a Org,
    pub objects: Vec<Json>,
    pub problems: Vec<String>,
    /// The kinds at the top level that this person may read.
    pub kinds: Vec<Arc<Kind>>,
}

impl<'a> Finder<'a> {
    pub fn new(server: &'a Server, org: &'a Org) -> Self {
        let mut kinds = server.registry().kinds().all();
        kinds.retain(|kind| {
            let can_read = [&kind.list, &kind.get].into_iter().flatten().any(|read| server.offers(read));
            can_read && kind.scope.is_empty() && !kind.is_singleton()
        });
        Self { server, org, objects: Vec::new(), problems: Vec::new(), kinds }
    }

    /// The kinds to look in first, and those to look in next: the common ones, and those of plugins.
    pub fn usual_kinds(&self) -> [Vec<Arc<Kind>>; 2] {
        let named = || self.kinds.iter().filter(|kind| kind.has_names()).cloned();
        let first = FIRST_KINDS.iter().filter_map(|name| named().find(|kind| kind.name == *name));
        let is_featured = |kind: &Kind| kind.facts.iter().any(|fact| matches!(fact, Fact::Featured(_)));
        let is_added = |kind: &Kind| kind.list.as_ref().is_some_and(|list| !list.origin.starts_with("cordboard-"));
        let common = named().filter(|kind| is_featured(kind) && !FIRST_KINDS.contains(&kind.name.as_str()));
        let added = named().filter(|kind| is_added(kind) && !is_featured(kind)).take(MOST_ADDED_KINDS);
        [first.collect(), common.chain(added).collect()]
    }

    pub fn entry(kind: &str, Named { id, name, detail }: Named) -> Json {
        Json::object([("kind", kind.into()), ("id", id.into()), ("name", name.into()), ("detail", detail.into())])
    }

    pub fn add(&mut self, kind: &str, named: Named) {
        self.objects.push(Self::entry(kind, named));
    }

    /// What a person may not read is no fault of the search.
    pub fn note(&mut self, what: &str, error: &Error) {
        if !is_policy_refusal(error) && error.status().is_none_or(|status| status != 403) {
            self.problems.push(format!("{what} could not be searched: {error}"));
        }
    }
}
