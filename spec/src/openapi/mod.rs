//! A registry's operations as an OpenAPI 3.1 document.

mod explorer;
mod explorer_parts;
mod models;
mod parts;
mod plans;
mod platform;
mod streams;

use std::collections::BTreeMap;
use std::sync::Arc;

use cordboard_registry::{Descriptor, Json, Refusal, Registry};
use serde_json::{Value, json};

use self::models::Models;
use self::parts::Api;
pub use self::platform::Domains;

/// The explorer's HTTP API, with a POST for each operation of these areas. With none named, it has them all.
pub fn of_explorer(registry: &Registry, areas: &[String], with_catalog: bool) -> Result<Json, Refusal> {
    let operations = chosen(registry, areas)?;
    let mut models = Models::of_replies(&operations);
    let api = explorer::api(&operations, with_catalog, &mut models);
    Ok(document(api, models, tags(registry, &operations)))
}

/// The operations at the platform's own routes, and a note on each that is left out. `None` if none has a route.
pub fn of_platform(
    registry: &Registry,
    areas: &[String],
    domains: &Domains<'_>,
) -> Result<Option<(Json, Vec<String>)>, Refusal> {
    let mut operations = chosen(registry, areas)?;
    operations.retain(|operation| operation.method.is_some());
    if operations.is_empty() {
        return Ok(None);
    }
    let (mut models, mut notes) = (Models::of_replies(&operations), Vec::new());
    let api = platform::api(&operations, domains, &mut models, &mut notes);
    Ok(Some((document(api, models, tags(registry, &operations)), notes)))
}

fn document(mut api: Api, models: Models, tags: Value) -> Json {
    for (key, schema) in models.finish() {
        api.components["schemas"][key] = schema;
    }
    let info = json!({"title": api.title, "version": env!("CARGO_PKG_VERSION"), "description": api.description});
    let members = [
        ("openapi", json!("3.1.0")),
        ("info", info),
        ("servers", json!([api.server])),
        ("security", api.security),
        ("tags", tags),
        ("paths", api.paths),
        ("components", api.components),
    ];
    Json::object(members.map(|(key, value)| (key, value.into())))
}

/// By name, however the areas were ordered.
fn chosen(registry: &Registry, areas: &[String]) -> Result<Vec<Arc<Descriptor>>, Refusal> {
    let mut operations = if areas.is_empty() { registry.all() } else { Vec::new() };
    for area in areas {
        operations.extend(registry.search("", Some(area))?);
    }
    operations.sort_by(|left, right| left.name.cmp(&right.name));
    operations.dedup_by(|left, right| left.name == right.name);
    Ok(operations)
}

fn tags(registry: &Registry, operations: &[Arc<Descriptor>]) -> Value {
    let titles: BTreeMap<&str, &str> = registry.areas().iter().map(|area| (area.name, area.title)).collect();
    let names = operations.iter().flat_map(|operation| &operation.areas).map(String::as_str);
    let used: BTreeMap<&str, &str> = names.map(|name| (name, titles.get(name).copied().unwrap_or(name))).collect();
    used.into_iter().map(|(name, title)| json!({"name": name, "description": title})).collect()
}
