//! The set of operations that a program can run.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use http::Method;

use crate::area::AREAS;
use crate::declaration::Declaration;
use crate::description::{Loaded, Unlinked};
use crate::refusal::nearest;
use crate::search::Index;
use crate::{Area, Description, Descriptor, Refusal};

/// Operations by name. Cloning is cheap, and a descriptor is unpacked only when it is asked for.
#[derive(Clone)]
pub struct Registry(Arc<Inner>);

struct Inner {
    entries: Vec<Entry>,
    by_name: Arc<HashMap<&'static str, usize>>,
    loaded: Option<Loaded>,
    index: OnceLock<Index>,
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

impl Registry {
    /// Every operation of every crate that is linked into this program.
    pub fn linked() -> Result<Self, DuplicateName> {
        static LINKED: OnceLock<Result<Registry, DuplicateName>> = OnceLock::new();
        LINKED.get_or_init(|| Self::of(inventory::iter::<Declaration>)).clone()
    }

    fn of(declarations: impl IntoIterator<Item = &'static Declaration>) -> Result<Self, DuplicateName> {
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
        Ok(Self(Arc::new(Inner { entries, by_name: by_name.into(), loaded: None, index: OnceLock::new() })))
    }

    /// The linked operations, with what a description adds to them and beside them.
    pub fn with_description(&self, description: impl Description) -> Self {
        Self(Arc::new(Inner {
            entries: self.0.entries.iter().map(|entry| Entry::new(entry.declaration)).collect(),
            by_name: self.0.by_name.clone(),
            loaded: Some(Loaded::new(description)),
            index: OnceLock::new(),
        }))
    }

    fn unpacked(&self, entry: &Entry) -> Arc<Descriptor> {
        let unpack = || {
            let mut descriptor = entry.declaration.unpack();
            self.0.loaded.iter().for_each(|loaded| loaded.description.amend(&mut descriptor));
            Arc::new(descriptor)
        };
        entry.descriptor.get_or_init(unpack).clone()
    }

    /// The operations that only the description has. It is not read until this is iterated.
    fn unlinked(&self) -> impl Iterator<Item = (&String, &Unlinked)> {
        self.0.loaded.iter().flat_map(|loaded| loaded.unlinked(|name| self.0.by_name.contains_key(name)))
    }

    fn loaded(&self, name: &str) -> Option<Arc<Descriptor>> {
        let loaded = self.0.loaded.as_ref()?;
        loaded.unlinked(|name| self.0.by_name.contains_key(name));
        loaded.descriptor(name)
    }

    /// The operation with this name or alias. Case matters.
    pub fn get(&self, name: &str) -> Result<Arc<Descriptor>, Refusal> {
        match self.0.by_name.get(name) {
            Some(&index) => Ok(self.unpacked(&self.0.entries[index])),
            None => self.loaded(name).ok_or_else(|| Refusal::UnknownOperation {
                name: name.chars().take(200).collect(),
                similar: nearest(
                    name,
                    self.0.by_name.keys().copied().chain(self.unlinked().map(|(name, _)| name.as_str())),
                ),
            }),
        }
    }

    /// The operation at this route, whatever its placeholders are called.
    pub fn at_route(&self, method: &Method, path: &str) -> Option<Arc<Descriptor>> {
        fn pattern(path: &str) -> impl Iterator<Item = &str> {
            path.split('/').map(|segment| if segment.starts_with('{') { "{}" } else { segment })
        }
        let is_there = |route: &Route<'_>| route.method == method.as_str() && pattern(route.path).eq(pattern(path));
        self.get(self.routes().find(is_there)?.name).ok()
    }

    /// Every route, in no particular order.
    pub fn routes(&self) -> impl Iterator<Item = Route<'_>> {
        let linked = self.0.entries.iter().map(|Entry { declaration, .. }| {
            let (method, path) = declaration.route();
            Route { name: declaration.names().next().unwrap_or_default(), method, path }
        });
        let loaded =
            self.unlinked().map(|(name, Unlinked { method, path, .. })| Route { name, method: method.as_str(), path });
        linked.filter(|route| !route.path.is_empty()).chain(loaded)
    }

    /// Every operation, by name.
    pub fn all(&self) -> Vec<Arc<Descriptor>> {
        let mut all: Vec<Arc<Descriptor>> = self.0.entries.iter().map(|entry| self.unpacked(entry)).collect();
        all.extend(self.unlinked().filter_map(|(name, _)| self.loaded(name)));
        all.sort_unstable_by(|left, right| left.name.cmp(&right.name));
        all
    }

    /// The linked areas, by name.
    pub fn areas(&self) -> Vec<Area> {
        let mut areas = AREAS.to_vec();
        areas.sort_unstable_by_key(|area| area.name);
        areas
    }

    /// The operations that match everyday words, best first, within an area if one is named. Blank text
    /// matches them all.
    pub fn search(&self, text: &str, area: Option<&str>) -> Result<Vec<Arc<Descriptor>>, Refusal> {
        let area = area.map(|area| self.area_named(area)).transpose()?;
        let mut found = match text.trim() {
            "" => self.all(),
            text => self.0.index.get_or_init(|| Index::new(self.all())).search(text),
        };
        found.retain(|operation| area.as_ref().is_none_or(|area| operation.areas.contains(area)));
        Ok(found)
    }

    /// Takes `Workforce Management` and `workforcemanagement` for `workforce-management`.
    fn area_named(&self, given: &str) -> Result<String, Refusal> {
        let letters = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let mut known: Vec<String> = self.all().iter().flat_map(|operation| operation.areas.clone()).collect();
        known.sort_unstable();
        known.dedup();
        let wanted = letters(given);
        let by_title = AREAS.iter().find(|area| letters(area.title) == wanted).map(|area| area.name.to_owned());
        by_title.or_else(|| known.iter().find(|name| letters(name) == wanted).cloned()).ok_or_else(|| {
            Refusal::UnknownArea { name: given.to_owned(), similar: nearest(given, known.iter().map(String::as_str)) }
        })
    }
}

impl fmt::Debug for Registry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Registry").field("operations", &self.0.entries.len()).finish()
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
            Registry::of([&OURS, &THEIRS]).unwrap_err().to_string(),
            "the operation `getKiosk` is registered twice, by `kiosks` and by `booths`; rename one or unlink its crate"
        );
    }
}
