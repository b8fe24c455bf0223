//! The linked and loaded operations, by name and by route.

use std::sync::{Arc, OnceLock};

// The standard hasher takes a fifth of start-up, and these keys come from no attacker.
use foldhash::{HashMap, HashMapExt};
use http::Method;

use crate::declaration::Declaration;
use crate::description::{Loaded, Unlinked};
use crate::route::route_pattern;
use crate::{Description, Descriptor};

/// A descriptor is unpacked, and the routes are indexed, only when they are asked for.
pub(crate) struct Catalog {
    entries: Vec<Entry>,
    by_name: Arc<HashMap<&'static str, usize>>,
    loaded: Option<Loaded>,
    by_route: OnceLock<HashMap<String, Vec<(Method, String)>>>,
}

struct Entry {
    declaration: &'static Declaration,
    descriptor: OnceLock<Arc<Descriptor>>,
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
        Self { declaration, descriptor: OnceLock::new() }
    }
}

impl Catalog {
    pub fn new(declarations: impl IntoIterator<Item = &'static Declaration>) -> Result<Self, DuplicateName> {
        let entries: Vec<Entry> = declarations.into_iter().map(Entry::new).collect();
        let mut by_name = HashMap::with_capacity(entries.len() + 16);
        for (index, Entry { declaration, .. }) in entries.iter().enumerate() {
            for name in declaration.names() {
                if let Some(earlier) = by_name.insert(name, index) {
                    let first = entries[earlier].declaration.origin();
                    return Err(DuplicateName { name, first, second: declaration.origin() });
                }
            }
        }
        Ok(Self { entries, by_name: by_name.into(), loaded: None, by_route: OnceLock::new() })
    }

    pub fn with_description(&self, description: impl Description) -> Self {
        Self {
            entries: self.entries.iter().map(|entry| Entry::new(entry.declaration)).collect(),
            by_name: self.by_name.clone(),
            loaded: Some(Loaded::new(description)),
            by_route: OnceLock::new(),
        }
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
        self.loaded.iter().flat_map(|loaded| loaded.unlinked(|name| self.by_name.contains_key(name)))
    }

    pub fn get(&self, name: &str) -> Option<Arc<Descriptor>> {
        if let Some(&index) = self.by_name.get(name) {
            return Some(self.unpacked(&self.entries[index]));
        }
        let loaded = self.loaded.as_ref()?;
        loaded.unlinked(|name| self.by_name.contains_key(name));
        loaded.descriptor(name)
    }

    /// Every name and alias.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(|name| &**name).chain(self.unlinked().map(|(name, _)| name.as_str()))
    }

    pub fn all(&self) -> Vec<Arc<Descriptor>> {
        let linked = self.entries.iter().map(|entry| self.unpacked(entry));
        linked.chain(self.unlinked().filter_map(|(name, _)| self.get(name))).collect()
    }

    pub fn routes(&self) -> impl Iterator<Item = Route<'_>> {
        let linked = self.entries.iter().map(|Entry { declaration, .. }| {
            let (method, path) = declaration.route();
            Route { name: declaration.names().next().unwrap_or_default(), method, path }
        });
        let loaded =
            self.unlinked().map(|(name, Unlinked { method, path, .. })| Route { name, method: method.as_str(), path });
        linked.filter(|route| !route.path.is_empty()).chain(loaded)
    }

    /// The name of the operation at this route, whatever its placeholders are called.
    pub fn name_at(&self, method: &Method, route: &str) -> Option<&str> {
        let index = self.by_route.get_or_init(|| {
            let mut index: HashMap<String, Vec<_>> = HashMap::with_capacity(self.entries.len());
            for Route { name, method, path } in self.routes() {
                let operation = method.parse().ok().map(|method| (method, name.to_owned()));
                index.entry(route_pattern(path)).or_default().extend(operation);
            }
            index
        });
        index.get(&route_pattern(route))?.iter().find(|(own, _)| own == method).map(|(_, name)| name.as_str())
    }

    pub fn at_route(&self, method: &Method, route: &str) -> Option<Arc<Descriptor>> {
        self.get(self.name_at(method, route)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
