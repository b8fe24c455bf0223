//! Finds kinds by name, by route and by operation.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use http::Method;

use super::declared::Declared;
use super::infer::infer;
use super::names::kind_name;
use crate::catalog::Catalog;
use crate::refusal::nearest;
use crate::route::{route_pattern, split_item};
use crate::{Descriptor, Kind, Listing, Lookup, Refusal, Role, Search};

/// These collections hold a job's progress, the API's own types, or a second view of another kind.
const NOT_KINDS: [&str; 5] = ["/jobs", "/exports", "/imports", "/coretypes", "/divisionviews"];

/// The table of kinds, from [`Registry::kinds`](crate::Registry::kinds). Cloning is cheap, and nothing is worked
/// out until it is asked for.
#[derive(Clone)]
pub struct Kinds(Arc<Table>);

struct Table {
    catalog: Arc<Catalog>,
    index: OnceLock<Index>,
    /// By the pattern of their routes.
    inferred: Mutex<HashMap<String, Arc<Kind>>>,
}

#[derive(Default)]
struct Index {
    routes: BTreeMap<String, String>,
    /// By the pattern of their routes.
    names: HashMap<String, String>,
}

impl Index {
    fn new(catalog: &Catalog) -> Self {
        let (mut index, declared) = (Self::default(), Declared::linked());
        for name in declared.names.values() {
            declared.route(name).into_iter().for_each(|route| index.add((*name).to_owned(), route));
        }
        let mut items: Vec<&str> = catalog.routes().filter(|route| route.method == "GET").map(|get| get.path).collect();
        items.sort_unstable();
        for (item, (route, _)) in items.into_iter().filter_map(|item| Some((item, split_item(item)?))) {
            let has = |method: Method, route: &str| catalog.name_at(&method, route).is_some();
            // What can only be posted and then read is a job.
            let can_change = [Method::PUT, Method::PATCH, Method::DELETE].into_iter().any(|method| has(method, item));
            let is_collection = has(Method::GET, route) || (has(Method::POST, route) && can_change);
            let is_kind = split_item(route).is_none() && !NOT_KINDS.iter().any(|ending| route.ends_with(ending));
            if is_collection && is_kind && !route.is_empty() && !index.names.contains_key(&route_pattern(route)) {
                let name = kind_name(item);
                let mut numbered = (2..).map(|number| format!("{name}-{number}"));
                let is_free = |name: &String| !index.routes.contains_key(name);
                let free = if is_free(&name) { Some(name.clone()) } else { numbered.find(is_free) };
                index.add(free.unwrap_or_default(), route);
            }
        }
        index
    }

    fn add(&mut self, name: String, route: &str) {
        self.names.insert(route_pattern(route), name.clone());
        self.routes.insert(name, route.to_owned());
    }
}

impl Kinds {
    pub(crate) fn new(catalog: Arc<Catalog>) -> Self {
        Self(Arc::new(Table { catalog, index: OnceLock::new(), inferred: Mutex::default() }))
    }

    pub(super) fn catalog(&self) -> &Catalog {
        &self.0.catalog
    }

    fn index(&self) -> &Index {
        self.0.index.get_or_init(|| Index::new(self.catalog()))
    }

    /// The kind with this name, such as `queue`.
    pub fn get(&self, name: &str) -> Result<Arc<Kind>, Refusal> {
        self.named(name).ok_or_else(|| {
            let known = || self.index().routes.keys().map(String::as_str);
            let mut similar = nearest(name, known());
            if similar.is_empty() && name.len() > 2 {
                similar = known().filter(|known| known.contains(name)).take(5).map(str::to_owned).collect();
            }
            Refusal::UnknownKind { name: name.chars().take(200).collect(), similar }
        })
    }

    pub(super) fn named(&self, name: &str) -> Option<Arc<Kind>> {
        let route = Declared::linked().route(name).or_else(|| self.index().routes.get(name).map(String::as_str));
        route.map(|route| self.list_at(route))
    }

    /// Every kind that this program has an operation for, by name.
    pub fn all(&self) -> Vec<Arc<Kind>> {
        let all = self.index().routes.values().map(|route| self.list_at(route));
        all.filter(|kind| kind.get.is_some() || kind.list.is_some()).collect()
    }

    /// The kind that has its collection, another of its lists or its search at this route.
    pub fn at(&self, route: &str) -> Option<Arc<Kind>> {
        let (pattern, declared) = (route_pattern(route), Declared::linked());
        let name = declared.names.get(&pattern).or_else(|| declared.other_routes.get(&pattern)).copied();
        self.named(name.or_else(|| self.index().names.get(&pattern).map(String::as_str))?)
    }

    /// The kind at a route, or else the list there as if it were one.
    pub(super) fn list_at(&self, route: &str) -> Arc<Kind> {
        let (pattern, declared) = (route_pattern(route), Declared::linked());
        let inferred = || self.0.inferred.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kind) = inferred().get(&pattern) {
            return kind.clone();
        }
        let name = declared.names.get(&pattern).map(|name| (*name).to_owned());
        let name = name.or_else(|| self.index().names.get(&pattern).cloned());
        let facts = name.as_ref().map_or(&[][..], |name| declared.facts(name));
        let route = name.as_ref().and_then(|name| declared.route(name)).unwrap_or(route);
        let name = name.unwrap_or_else(|| kind_name(&format!("{route}/{{id}}")));
        let kind = Arc::new(infer(self.catalog(), name, route, facts));
        inferred().entry(pattern).or_insert(kind).clone()
    }

    /// The kind that the key `lookup(…)` names by its route, with what the key adds.
    pub(super) fn of_lookup(&self, lookup: &Lookup) -> Arc<Kind> {
        let collection = lookup.route.strip_suffix("/search").filter(|_| lookup.search).unwrap_or(&lookup.route);
        let known = self.at(&lookup.route).unwrap_or_else(|| self.list_at(collection));
        let mut kind = Kind::clone(&known);
        kind.name_field.get_or_insert_with(|| "name".into());
        kind.facts.retain(|fact| **fact != crate::Fact::Activity);
        if lookup.search {
            kind.search = Some(Search { route: lookup.route.clone(), states: lookup.states.clone() });
        } else if kind.listings.is_empty() {
            kind.listings.push(Listing::new(self.catalog(), Method::GET, &lookup.route));
        }
        if let Some(listing) = kind.listings.first_mut().filter(|_| lookup.filter.is_some()) {
            listing.name_filter.clone_from(&lookup.filter);
        }
        // The key's placeholders name the parameters that fill them.
        kind.scope.iter_mut().zip(crate::placeholders(&lookup.route)).for_each(|(own, given)| *own = given.to_owned());
        Arc::new(kind)
    }

    /// The kind that an operation lists, reads, creates, updates or deletes.
    pub fn of_operation(&self, operation: &Descriptor) -> Option<(Arc<Kind>, Role)> {
        let path = operation.path.as_str();
        let routes = [Some(path), split_item(path).map(|(collection, _)| collection), path.strip_suffix("/query")];
        routes.into_iter().flatten().filter_map(|route| self.at(route)).find_map(|kind| {
            let is_it = |own: &Arc<Descriptor>| own.name == operation.name;
            let is_edit = matches!(operation.method, Some(Method::PUT | Method::PATCH));
            let has_role = |role: &Role| match role {
                Role::List => kind.listings.iter().filter_map(|listing| listing.operation.as_ref()).any(is_it),
                Role::Update if is_edit => {
                    kind.update.as_ref().is_some_and(|update| route_pattern(&update.path) == route_pattern(path))
                }
                role => kind.operation(*role).is_some_and(is_it),
            };
            let role = [Role::Get, Role::List, Role::Create, Role::Update, Role::Delete].into_iter().find(has_role)?;
            Some((kind, role))
        })
    }
}

impl fmt::Debug for Kinds {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Kinds").finish_non_exhaustive()
    }
}
