//! Works out which list can turn a name into the id that a parameter takes.

use serde::{Deserialize, Serialize};

use crate::overrides::Lookups;
use crate::spec::{Operation, Parameter, Spec};

/// The arguments of `lookup(…)`.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lookup {
    pub route: String,
    pub filter: Option<String>,
    pub search: bool,
    pub states: Vec<String>,
}

pub fn lookup(spec: &Spec, operation: &Operation, parameter: &Parameter, lookups: &Lookups) -> Option<Lookup> {
    if !parameter.schema().innermost().is("string") {
        return None;
    }
    let collection = match (parameter.place.as_str(), parameter.name.as_str()) {
        ("path", name) if name.to_lowercase().ends_with("id") => {
            operation.path.split_once(&format!("/{{{name}}}")).map(|(collection, _)| collection)
        }
        ("query", "id") => Some(operation.path.as_str()),
        _ => None,
    };
    let by_name =
        || lookups.names.iter().find(|(_, names)| names.contains(&parameter.name)).map(|(route, _)| route.as_str());
    let resolve = |route: &str| {
        let route = lookups.instead.get(route).map_or(route, String::as_str);
        lookups.searches.get(route).cloned().or_else(|| list_at(spec, route))
    };
    // People are found by email too, which only their own search can do.
    let search = by_name().and_then(|route| lookups.searches.get(route).cloned());
    search.or_else(|| collection.and_then(resolve)).or_else(|| by_name().and_then(resolve))
}

/// The list at this route, if it needs nothing but its path and its items have ids and names.
fn list_at(spec: &Spec, route: &str) -> Option<Lookup> {
    let list = spec.get_at(route).filter(|list| list.lifecycle.is_none())?;
    let item = spec.field(list.reply()?, "entities")?.items.as_deref()?;
    let is_named = ["id", "name"].iter().all(|field| spec.field(item, field).is_some_and(|found| found.is("string")));
    let needs_more = list.parameters.iter().any(|parameter| parameter.required && parameter.place != "path");
    let filter = list.has_query("name").then(|| "name".to_owned());
    (is_named && !needs_more).then(|| Lookup { route: route.to_owned(), filter, ..Lookup::default() })
}
