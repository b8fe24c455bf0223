//! The kinds that an id may be of.

use std::sync::Arc;

use http::Method;

use crate::{Json, Kind, Shape, ShapeKind};

/// What the ids in a parameter or field stand for. It covers text, the `id` of an object, the `value` or `values`
/// of a wrapper, and each item of a list or map of those.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reference {
    /// The kinds that it may be: one, unless there is a [`Self::type_field`].
    pub targets: Vec<Target>,
    /// The field beside the id, or else the parameter, that says which target it is.
    pub type_field: Option<&'static str>,
}

/// A kind that a [`Reference`] may be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Target {
    /// The kind.
    pub kind: Arc<Kind>,
    /// The value of [`Reference::type_field`] that means it.
    pub type_value: Option<&'static str>,
    /// A field of its objects, and the values of that field which the reference takes.
    pub accepts: Option<(&'static str, &'static [&'static str])>,
}

impl From<Arc<Kind>> for Reference {
    fn from(kind: Arc<Kind>) -> Self {
        Self { targets: vec![Target { kind, type_value: None, accepts: None }], type_field: None }
    }
}

impl Reference {
    /// Its kind, or the usual one of several.
    pub fn kind(&self) -> &Arc<Kind> {
        &self.targets[0].kind
    }

    /// Whether `email:` may stand for its ids.
    pub fn takes_email(&self) -> bool {
        self.targets.iter().any(|target| target.kind.has_emails())
    }

    /// Whether it covers this member of the object that it applies to.
    pub fn covers_member(holder: &Shape, key: &str) -> bool {
        key == "id" || matches!(holder.kind, ShapeKind::Map(_)) || holder.wrapped().is_some_and(|only| only.name == key)
    }

    /// The method and route of each request that a look-up may make.
    pub fn lookup_routes(&self) -> Vec<(Method, &str)> {
        let mut routes = Vec::new();
        for Target { kind, .. } in &self.targets {
            match &kind.search {
                Some(search) => routes.push((Method::POST, search.route.as_str())),
                None => routes.extend(kind.listings.iter().map(|list| (list.method.clone(), list.route.as_str()))),
            }
        }
        routes.dedup();
        routes
    }

    /// The value of `x-lookup` in a schema. It reads back as a [`Lookup`](crate::Lookup).
    pub(crate) fn hint(&self) -> Json {
        let kind = self.kind();
        let first = kind.listings.first().filter(|_| kind.search.is_none());
        let (method, route) = self.lookup_routes().into_iter().next().unwrap_or_default();
        Json::object([
            ("kinds", Json::array(self.targets.iter().map(|target| &target.kind.name))),
            ("method", method.as_str().into()),
            ("route", route.into()),
            ("filter", first.and_then(|listing| listing.name_filter.as_ref()).into()),
            ("search", kind.search.is_some().into()),
            ("states", Json::array(kind.search.iter().flat_map(|search| &search.states))),
        ])
    }
}
