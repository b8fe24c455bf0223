//! The set of operations that a program can run.

use std::fmt;
use std::sync::{Arc, OnceLock};

use http::Method;

use crate::area::AREAS;
use crate::catalog::Catalog;
use crate::declaration::Declaration;
use crate::description::Added;
use crate::refusal::nearest;
use crate::search::Search;
use crate::{Area, Description, Descriptor, DuplicateName, Kinds, Refusal, Route, Service, ServiceDescription};

/// Operations by name. Cloning is cheap, and a descriptor is unpacked only when it is asked for.
#[derive(Clone)]
pub struct Registry(Arc<Inner>);

struct Inner {
    catalog: Arc<Catalog>,
    kinds: Kinds,
    search: OnceLock<Search>,
}

impl Registry {
    /// Every operation of every crate that is linked into this program.
    pub fn linked() -> Result<Self, DuplicateName> {
        static LINKED: OnceLock<Result<Registry, DuplicateName>> = OnceLock::new();
        LINKED.get_or_init(|| Catalog::new(inventory::iter::<Declaration>).map(Self::of)).clone()
    }

    fn of(catalog: Catalog) -> Self {
        let catalog = Arc::new(catalog);
        Self(Arc::new(Inner { kinds: Kinds::new(catalog.clone()), catalog, search: OnceLock::new() }))
    }

    /// The linked operations, with what a description adds to them and beside them.
    pub fn with_description(&self, description: impl Description) -> Self {
        Self::of(self.0.catalog.with_description(description))
    }

    /// These operations, and those of each named service, in place of any that were added before.
    pub fn with_services(&self, services: Vec<(String, Box<dyn ServiceDescription>)>) -> Self {
        Self::of(self.0.catalog.with_services(services.into_iter().map(|(name, service)| Added::new(name, service))))
    }

    /// The names of the services beside the platform, in order.
    pub fn services(&self) -> Vec<&'static str> {
        self.0.catalog.services()
    }

    /// What is declared about a service.
    pub fn service(&self, name: &str) -> Option<Service> {
        self.0.catalog.service(name)
    }

    /// The routes of one service, or with `None` of the platform.
    pub fn routes_of<'a>(&'a self, service: Option<&'a str>) -> impl Iterator<Item = Route<'a>> {
        self.0.catalog.routes_of(service)
    }

    /// The operation with this name or alias. Case matters.
    pub fn get(&self, name: &str) -> Result<Arc<Descriptor>, Refusal> {
        self.0.catalog.get(name).ok_or_else(|| Refusal::UnknownOperation {
            name: name.chars().take(200).collect(),
            similar: nearest(name, self.0.catalog.names()),
        })
    }

    /// The operation at this route, whatever its placeholders are called.
    pub fn at_route(&self, method: &Method, path: &str) -> Option<Arc<Descriptor>> {
        self.0.catalog.at_route(method, path)
    }

    /// Every route, in no particular order.
    pub fn routes(&self) -> impl Iterator<Item = Route<'_>> {
        self.0.catalog.routes()
    }

    /// Every operation, by name.
    pub fn all(&self) -> Vec<Arc<Descriptor>> {
        let mut all = self.0.catalog.all();
        all.sort_unstable_by(|left, right| left.name.cmp(&right.name));
        all
    }

    /// The kinds of object that its operations work on.
    pub fn kinds(&self) -> &Kinds {
        &self.0.kinds
    }

    /// The linked areas and the added services, by name.
    pub fn areas(&self) -> Vec<Area> {
        let mut areas = AREAS.to_vec();
        areas.extend(self.0.catalog.added.iter().map(|added| Area::new(added.name, added.name, "", "")));
        areas.sort_unstable_by_key(|area| area.name);
        areas
    }

    /// The operations that best match everyday words, a name or a pasted route, best first, within an area if one is
    /// named. Blank text matches them all, and text that matches nothing gives the commonest.
    pub fn search(&self, text: &str, area: Option<&str>) -> Result<Vec<Arc<Descriptor>>, Refusal> {
        self.search_among(text, area, |_| true)
    }

    /// The same, among the operations that `is_wanted` takes.
    #[doc(hidden)]
    pub fn search_among(
        &self,
        text: &str,
        area: Option<&str>,
        is_wanted: impl Fn(&Descriptor) -> bool,
    ) -> Result<Vec<Arc<Descriptor>>, Refusal> {
        let area = area.map(|area| self.area_named(area)).transpose()?;
        let is_wanted = |operation: &Descriptor| {
            area.as_ref().is_none_or(|area| operation.areas.contains(area)) && is_wanted(operation)
        };
        Ok(match text.trim() {
            "" => self.all().into_iter().filter(|operation| is_wanted(operation)).collect(),
            text => self.searcher().find(text, is_wanted),
        })
    }

    /// The routes and names in `search_words!` that no operation has.
    #[doc(hidden)]
    pub fn unused_search_keywords(&self) -> Vec<String> {
        self.searcher().unused_keywords()
    }

    fn searcher(&self) -> &Search {
        self.0.search.get_or_init(|| Search::new(self.all()))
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
        formatter.debug_struct("Registry").finish_non_exhaustive()
    }
}
