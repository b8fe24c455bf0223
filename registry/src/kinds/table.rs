//! Finds kinds by name, by route and by operation.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use http::Method;

use super::declared::Declared;
use super::infer::infer;
use super::names::kind_name;
use crate::catalog::Catalog;
use crate::refusal::nearest;
use crate::route::{route_pattern, service_route, split_item, split_service};
use crate::{Descriptor, Kind, Listing, Lookup, Reference, Refusal, Role, Search};

/// These collections hold a job's progress, the API's own types, or a second view of another kind.
const NOT_KINDS: [&str; 5] = ["/jobs", "/exports", "/imports", "/coretypes", "/divisionviews"];

/// The table of kinds, from [`Registry::kinds`](crate::Registry::kinds). Cloning is cheap, and nothing is worked
/// out until it is asked for.
#[derive(Clone)]
pub struct Kinds {
    table: Arc<Table>,
    /// The service whose kinds a field's name refers to. `None` is the platform.
    pub(super) service: Option<Arc<str>>,
}

struct Table {
    catalog: Arc<Catalog>,
    index: OnceLock<Arc<Index>>,
    of_services: Mutex<HashMap<String, Arc<Index>>>,
    /// By the pattern of their routes.
    inferred: Mutex<HashMap<String, Arc<Kind>>>,
    references: Mutex<References>,
}

/// By the address of a property, which lasts as long as the program, and the service that sees it.
type References = foldhash::HashMap<(usize, Option<Arc<str>>), Option<Reference>>;

#[derive(Default)]
struct Index {
    routes: BTreeMap<String, String>,
    /// By the pattern of their routes.
    names: HashMap<String, String>,
}

impl Index {
    fn new(catalog: &Catalog, service: Option<&str>) -> Self {
        let (mut index, declared) = (Self::default(), Declared::linked());
        for name in declared.names.values() {
            let route = declared.route(name).filter(|route| split_service(route).0 == service);
            route.into_iter().for_each(|route| index.add((*name).to_owned(), route));
        }
        let gets = catalog.routes_of(service).filter(|route| route.method == "GET");
        let mut items = Vec::from_iter(gets.map(|get| get.path));
        items.sort_unstable();
        for (item, (route, _)) in items.into_iter().filter_map(|item| Some((item, split_item(item)?))) {
            let has = |method: Method, route: &str| catalog.name_at(&method, route).is_some();
            // What can only be posted and then read is a job.
            let can_change = [Method::PUT, Method::PATCH, Method::DELETE].into_iter().any(|method| has(method, item));
            let is_collection = has(Method::GET, route) || (has(Method::POST, route) && can_change);
            let is_kind = split_item(route).is_none() && !NOT_KINDS.iter().any(|ending| route.ends_with(ending));
            let is_root = split_service(route).1.is_empty();
            if is_collection && is_kind && !is_root && !index.names.contains_key(&route_pattern(route)) {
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
        let (index, of_services, inferred, references) = Default::default();
        Self { table: Arc::new(Table { catalog, index, of_services, inferred, references }), service: None }
    }

    /// The table as the service at this route sees it: `userId` then refers to that service's users, and never to the
    /// platform's. Use it for the fields of an operation's bodies and replies, or of a kind's objects.
    pub fn within(&self, route: &str) -> Self {
        Self { table: self.table.clone(), service: split_service(route).0.map(Into::into) }
    }

    pub(super) fn catalog(&self) -> &Catalog {
        &self.table.catalog
    }

    pub(super) fn references(&self) -> MutexGuard<'_, References> {
        self.table.references.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn index(&self, service: Option<&str>) -> Arc<Index> {
        let new = || Arc::new(Index::new(self.catalog(), service));
        let Some(service) = service else { return self.table.index.get_or_init(new).clone() };
        let mut indexes = self.table.of_services.lock().unwrap_or_else(PoisonError::into_inner);
        indexes.entry(service.to_owned()).or_insert_with(new).clone()
    }

    /// The route of every kind, by name.
    fn routes(&self) -> BTreeMap<String, String> {
        let services = self.catalog().services().into_iter().map(Some).chain([None]);
        services.flat_map(|service| self.index(service).routes.clone()).collect()
    }

    /// The kind with this name, such as `queue`.
    pub fn get(&self, name: &str) -> Result<Arc<Kind>, Refusal> {
        let starts_it = |service: &&str| name.strip_prefix(service).is_some_and(|rest| rest.starts_with('-'));
        let mut services = self.catalog().services().into_iter().filter(starts_it);
        let found = self.named(name, None).or_else(|| services.find_map(|service| self.named(name, Some(service))));
        found.ok_or_else(|| {
            let routes = self.routes();
            let known = || routes.keys().map(String::as_str);
            let mut similar = nearest(name, known());
            if similar.is_empty() && name.len() > 2 {
                similar = known().filter(|known| known.contains(name)).take(5).map(str::to_owned).collect();
            }
            Refusal::UnknownKind { name: name.chars().take(200).collect(), similar }
        })
    }

    /// The kind that is declared with this name, or else has it on this service.
    pub(super) fn named(&self, name: &str, service: Option<&str>) -> Option<Arc<Kind>> {
        let declared = Declared::linked().route(name).map(|route| self.list_at(route));
        declared.or_else(|| Some(self.list_at(self.index(service).routes.get(name)?)))
    }

    /// Every kind that this program has an operation for, by name.
    pub fn all(&self) -> Vec<Arc<Kind>> {
        let all = self.routes().into_values().map(|route| self.list_at(&route));
        all.filter(|kind| kind.get.is_some() || kind.list.is_some()).collect()
    }

    /// The kind that has its collection, another of its lists or its search at this route.
    pub fn at(&self, route: &str) -> Option<Arc<Kind>> {
        let (pattern, declared) = (route_pattern(route), Declared::linked());
        let name = declared.names.get(&pattern).or_else(|| declared.other_routes.get(&pattern)).copied();
        let service = split_service(route).0;
        match name {
            Some(name) => self.named(name, service),
            None => self.named(self.index(service).names.get(&pattern)?, service),
        }
    }

    /// The kind at a route, or else the list there as if it were one.
    pub(super) fn list_at(&self, route: &str) -> Arc<Kind> {
        let (pattern, declared) = (route_pattern(route), Declared::linked());
        let inferred = || self.table.inferred.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kind) = inferred().get(&pattern) {
            return kind.clone();
        }
        let name = declared.names.get(&pattern).map(|name| (*name).to_owned());
        let name = name.or_else(|| self.index(split_service(route).0).names.get(&pattern).cloned());
        let facts = name.as_ref().map_or(&[][..], |name| declared.facts(name));
        let route = name.as_ref().and_then(|name| declared.route(name)).unwrap_or(route);
        let name = name.unwrap_or_else(|| kind_name(&format!("{route}/{{id}}")));
        let kind = Arc::new(infer(self.catalog(), name, route, facts));
        inferred().entry(pattern).or_insert(kind).clone()
    }

    /// The kind that the key `lookup(…)` names by its route, with what the key adds.
    pub(super) fn of_lookup(&self, lookup: &Lookup) -> Arc<Kind> {
        // A service's own list wins over the platform's at the same path.
        let own = self.service.as_ref().map(|service| service_route(service, &lookup.route));
        let own = own.filter(|route| self.catalog().name_at(&Method::GET, route).is_some());
        let lookup = &Lookup { route: own.unwrap_or_else(|| lookup.route.clone()), ..lookup.clone() };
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
