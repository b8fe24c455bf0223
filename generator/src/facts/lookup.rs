//! Works out which list can turn a name into the id that a parameter takes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::overrides::Lookups;
use cordboard_spec::{Operation, Parameter, Schema, Spec};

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
    if parameter.place == "body" {
        return named(spec, &format!("{}.body", operation.name), lookups);
    }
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
    if collection.and_then(|route| lookups.instead.get(route)).is_some_and(String::is_empty) {
        return None;
    }
    // People are found by email too, which only their own search can do.
    match named(spec, &parameter.name, lookups) {
        Some(search) if search.search => Some(search),
        by_name => collection.and_then(|route| at_route(spec, route, lookups)).or(by_name),
    }
}

/// The look-up for a model's field that holds ids, or objects with ids.
pub fn field_lookup(spec: &Spec, name: &str, field: &Schema, lookups: &Lookups) -> Option<Lookup> {
    let item = field.items.as_deref().unwrap_or(field);
    if field.read_only {
        None
    } else if spec.field(item, "id").is_some_and(|id| id.is("string")) {
        at_route(spec, route_for(&lookups.objects, name)?, lookups)
    } else {
        named(spec, name, lookups).filter(|_| item.is("string") && item.values.is_empty())
    }
}

fn named(spec: &Spec, name: &str, lookups: &Lookups) -> Option<Lookup> {
    at_route(spec, route_for(&lookups.names, name)?, lookups)
}

fn route_for<'a>(table: &'a BTreeMap<String, Vec<String>>, name: &str) -> Option<&'a String> {
    table.iter().find(|(_, names)| names.iter().any(|known| known == name)).map(|(route, _)| route)
}

fn at_route(spec: &Spec, route: &str, lookups: &Lookups) -> Option<Lookup> {
    let route = lookups.instead.get(route).map_or(route, String::as_str);
    lookups.searches.get(route).cloned().or_else(|| list_at(spec, route))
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
