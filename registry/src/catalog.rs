//! The linked and loaded operations, by name and by route.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

// The standard hasher takes a fifth of start-up, and these keys come from no attacker.
use foldhash::{HashMap, HashMapExt};
use http::Method;

use crate::declaration::{Declaration, hash_name};
use crate::description::{Added, Loaded, Unlinked};
use crate::route::{route_pattern, service_route, split_service};
use crate::service::linked_services;
use crate::{Description, Descriptor, Service};

type RouteIndex = HashMap<String, Vec<(Method, String)>>;

/// A descriptor is unpacked, and the routes are indexed, only when they are asked for.
pub(crate) struct Catalog {
    entries: Vec<Entry>,
    /// From the hash of a name to its entry. A name whose hash is taken has the next number that is free.
    by_name: Arc<HashMap<u32, u32>>,
    loaded: Option<Arc<Loaded>>,
    pub added: Arc<[Added]>,
    by_route: OnceLock<RouteIndex>,
    /// Apart from the platform's, so that a call pays for no other service's routes.
    by_service_route: Mutex<HashMap<String, RouteIndex>>,
}

struct Entry {
    declaration: &'static Declaration,
    descriptor: OnceLock<Arc<Descriptor>>,
    /// Its route, if that is on another service.
    service_route: Option<Box<str>>,
}

/// Two linked crates, or one crate twice, declare the same name.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the operation `{name}` is registered twice, by `{first}` and by `{second}`; rename one or unlink its crate")]
#[non_exhaustive]
pub struct DuplicateName {
    /// The operation's name or alias.
    pub name: &'static str,
    /// One crate that declares it.
    pub first: &'static str,
    /// The other.
    pub second: &'static str,
}

/// An operation's route, which is known without unpacking its descriptor.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Route<'a> {
    /// The operation's name.
    pub name: &'a str,
    /// The HTTP method, in capitals.
    pub method: &'a str,
    /// The path, with `{placeholders}`.
    pub path: &'a str,
}

impl Entry {
    fn new(declaration: &'static Declaration) -> Self {
        let service_route = declaration.service().map(|service| service_route(service, declaration.route().1).into());
        Self { declaration, descriptor: OnceLock::new(), service_route }
    }
}

impl Catalog {
    pub fn new(declarations: impl IntoIterator<Item = &'static Declaration>) -> Result<Self, DuplicateName> {
        let entries: Vec<Entry> = declarations.into_iter().map(Entry::new).collect();
        let mut by_name = HashMap::<u32, u32>::with_capacity(entries.len() + 16);
        for (index, Entry { declaration, .. }) in (0..).zip(&entries) {
            for (place, mut hash) in declaration.name_hashes().enumerate() {
                while let Some(&earlier) = by_name.get(&hash) {
                    let (name, first) = (declaration.names().nth(place), entries[earlier as usize].declaration);
                    let mut taken = first.names().take(if earlier == index { place } else { usize::MAX });
                    if let Some(name) = taken.find(|own| Some(*own) == name) {
                        return Err(DuplicateName { name, first: first.origin(), second: declaration.origin() });
                    }
                    hash = hash.wrapping_add(1);
                }
                by_name.insert(hash, index);
            }
        }
        let (by_route, by_service_route) = Default::default();
        Ok(Self { entries, by_name: by_name.into(), loaded: None, added: Arc::default(), by_route, by_service_route })
    }

    /// The same operations, with nothing unpacked or indexed.
    fn afresh(&self) -> Self {
        Self {
            entries: self.entries.iter().map(|entry| Entry::new(entry.declaration)).collect(),
            by_name: self.by_name.clone(),
            loaded: self.loaded.clone(),
            added: self.added.clone(),
            by_route: OnceLock::new(),
            by_service_route: Mutex::default(),
        }
    }

    pub fn with_description(&self, description: impl Description) -> Self {
        Self { loaded: Some(Loaded::new(description).into()), ..self.afresh() }
    }

    /// A linked service keeps its name, and so its credentials.
    pub fn with_services(&self, added: impl Iterator<Item = Added>) -> Self {
        let is_free = |added: &Added| linked_services().all(|linked| linked.area != added.name);
        Self { added: added.filter(is_free).collect(), ..self.afresh() }
    }

    pub fn services(&self) -> Vec<&'static str> {
        let mut names = Vec::from_iter(linked_services().map(|linked| linked.area));
        names.extend(self.added.iter().map(|added| added.name));
        names.sort_unstable();
        names.dedup();
        names
    }

    pub fn service(&self, name: &str) -> Option<Service> {
        let linked = linked_services().find(|linked| linked.area == name).map(|linked| (linked.service)());
        linked.or_else(|| self.added.iter().find(|added| added.name == name)?.description.service())
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        let hashes = std::iter::successors(Some(hash_name(name).0), |hash| Some(hash.wrapping_add(1)));
        let mut entries = hashes.map_while(|hash| Some(&self.entries[*self.by_name.get(&hash)? as usize]));
        entries.find(|entry| entry.declaration.names().any(|own| own == name))
    }

    fn is_linked(&self, name: &str) -> bool {
        self.entry(name).is_some()
    }

    fn unpacked(&self, entry: &Entry) -> Arc<Descriptor> {
        let unpack = || {
            let mut descriptor = entry.declaration.unpack();
            self.loaded.iter().for_each(|loaded| loaded.description.amend(&mut descriptor));
            Arc::new(descriptor)
        };
        entry.descriptor.get_or_init(unpack).clone()
    }

    /// The operations that only the description has. It is not read until this is iterated.
    fn unlinked(&self) -> impl Iterator<Item = (&String, &Unlinked)> {
        self.loaded.iter().flat_map(|loaded| loaded.unlinked(|name| self.is_linked(name)))
    }

    pub fn get(&self, name: &str) -> Option<Arc<Descriptor>> {
        if let Some(entry) = self.entry(name) {
            return Some(self.unpacked(entry));
        }
        let newer = self.loaded.as_ref().and_then(|loaded| {
            loaded.unlinked(|name| self.is_linked(name));
            loaded.descriptor(name)
        });
        newer.or_else(|| self.added.iter().find_map(|added| added.descriptor(name)))
    }

    /// The routes of the added services that `is_wanted` takes, but for those whose names the platform has since taken.
    fn added_routes(&self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Route<'_>> {
        let is_newer = |name: &str| {
            let mut loaded = self.loaded.iter();
            loaded.any(|loaded| loaded.unlinked(|name| self.is_linked(name)).contains_key(name))
        };
        let routes = self.added.iter().filter(move |added| is_wanted(added.name)).flat_map(Added::routes);
        let free = routes.filter(move |(name, ..)| !self.is_linked(name) && !is_newer(name));
        free.map(|(name, method, path)| Route { name, method: method.as_str(), path })
    }

    /// Every name and alias.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries
            .iter()
            .flat_map(|entry| entry.declaration.names())
            .map(|name| -> &str { name })
            .chain(self.unlinked_names())
    }

    fn unlinked_names(&self) -> impl Iterator<Item = &str> {
        self.unlinked().map(|(name, _)| name.as_str()).chain(self.added_routes(|_| true).map(|route| route.name))
    }

    pub fn all(&self) -> Vec<Arc<Descriptor>> {
        let linked = self.entries.iter().map(|entry| self.unpacked(entry));
        linked.chain(self.unlinked_names().filter_map(|name| self.get(name))).collect()
    }

    pub fn routes(&self) -> impl Iterator<Item = Route<'_>> {
        self.own_routes().chain(self.added_routes(|_| true))
    }

    /// The routes of one service, or with `None` of the platform.
    pub fn routes_of<'a>(&'a self, service: Option<&'a str>) -> impl Iterator<Item = Route<'a>> {
        let own = self.own_routes().filter(move |route| split_service(route.path).0 == service);
        own.chain(self.added_routes(move |added| Some(added) == service))
    }

    fn own_routes(&self) -> impl Iterator<Item = Route<'_>> {
        let linked = self.entries.iter().map(|Entry { declaration, service_route, .. }| {
            let (method, path) = declaration.route();
            let path = service_route.as_deref().unwrap_or(path);
            Route { name: declaration.names().next().unwrap_or_default(), method, path }
        });
        let loaded =
            self.unlinked().map(|(name, Unlinked { method, path, .. })| Route { name, method: method.as_str(), path });
        linked.filter(|route| !route.path.is_empty()).chain(loaded)
    }

    fn index(&self, service: Option<&str>) -> RouteIndex {
        let mut index = RouteIndex::with_capacity(if service.is_none() { self.entries.len() } else { 0 });
        for Route { name, method, path } in self.routes_of(service) {
            let operation = method.parse().ok().map(|method| (method, name.to_owned()));
            index.entry(route_pattern(path)).or_default().extend(operation);
        }
        index
    }

    /// The name of the operation at this route, whatever its placeholders are called.
    pub fn name_at(&self, method: &Method, route: &str) -> Option<String> {
        let find = |index: &RouteIndex| {
            index.get(&route_pattern(route))?.iter().find(|(own, _)| own == method).map(|(_, name)| name.clone())
        };
        let Some(service) = split_service(route).0 else { return find(self.by_route.get_or_init(|| self.index(None))) };
        let mut indexes = self.by_service_route.lock().unwrap_or_else(PoisonError::into_inner);
        find(indexes.entry(service.to_owned()).or_insert_with(|| self.index(Some(service))))
    }

    pub fn at_route(&self, method: &Method, route: &str) -> Option<Arc<Descriptor>> {
        self.get(&self.name_at(method, route)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_with_one_hash_are_told_apart() {
        static ONE: Declaration = Declaration::new("costarring\nGET /a\n{}\nkiosks", &[]);
        static OTHER: Declaration = Declaration::new("getBooth liquid\nGET /b\n{}\nkiosks", &[]);
        assert_eq!(hash_name("costarring"), hash_name("liquid"));
        let both = Catalog::new([&ONE, &OTHER]).unwrap();
        assert_eq!(["costarring", "liquid"].map(|name| both.get(name).unwrap().path.clone()), ["/a", "/b"]);
        assert!(Catalog::new([&ONE]).unwrap().get("liquid").is_none() && both.get("getBooth liquid").is_none());
        assert_eq!(Catalog::new([&OTHER, &ONE, &ONE]).err().unwrap().name, "costarring");
    }

    #[test]
    fn a_name_registered_twice_names_both_crates() {
        static OURS: Declaration = Declaration::new("getKiosk\nGET /a\n{}\nkiosks", &[]);
        static THEIRS: Declaration = Declaration::new("getBooth getKiosk\nGET /b\n{}\nbooths", &[]);
        assert_eq!(
            Catalog::new([&OURS, &THEIRS]).err().unwrap().to_string(),
            "the operation `getKiosk` is registered twice, by `kiosks` and by `booths`; rename one or unlink its crate"
        );
    }
}
