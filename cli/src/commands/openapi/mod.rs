//! `cordboard openapi`.

mod explorer;
mod models;
mod platform;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use cordboard::registry::{Descriptor, Lifecycle};
use cordboard::{Json, Region, Registry};
use serde_json::{Value, json};

use self::models::Models;
use crate::exit::refused;
use crate::output::Destination;
use crate::session::Session;

const JSON: &str = "application/json";

#[derive(Args)]
pub struct Openapi {
    /// Only the operations of this area; repeat it for more
    #[arg(long, value_delimiter = ',')]
    area: Vec<String>,
    /// Describe the platform's own routes, such as GET /api/v2/users, and not the explorer's
    #[arg(long)]
    platform: bool,
    /// Write to this file, which appears only once it is whole
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// What differs between the explorer's document and the platform's.
struct Api {
    title: &'static str,
    description: &'static str,
    server: Value,
    security: Value,
    paths: Value,
    components: Value,
}

impl Openapi {
    pub async fn run(self, session: &Session) -> Result<()> {
        let mut operations = chosen(&session.registry, &self.area)?;
        operations.retain(|operation| !self.platform || operation.method.is_some());
        if operations.is_empty() {
            return Err(refused("those operations have logic and no route on the platform; leave out --platform"));
        }
        let mut models = Models::of_replies(&operations);
        let mut api = if self.platform {
            let region: Option<Region> = session.global.region.as_deref().map(str::parse).transpose()?;
            platform::api(&operations, region.unwrap_or_default(), &mut models)
        } else {
            explorer::api(&operations, self.area.is_empty(), &mut models)
        };
        for (key, schema) in models.finish() {
            api.components["schemas"][key] = schema;
        }
        let info = json!({"title": api.title, "version": env!("CARGO_PKG_VERSION"), "description": api.description});
        let members = [
            ("openapi", json!("3.1.0")),
            ("info", info),
            ("servers", json!([api.server])),
            ("security", api.security),
            ("tags", tags(&session.registry, &operations)),
            ("paths", api.paths),
            ("components", api.components),
        ];
        let document = Json::object(members.map(|(key, value)| (key, value.into())));
        let mut out = Destination::open(self.out.as_deref())?;
        writeln!(out, "{}", document.view().pretty(0))?;
        out.finish()
    }
}

/// By name, however the areas were ordered.
fn chosen(registry: &Registry, areas: &[String]) -> Result<Vec<Arc<Descriptor>>> {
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

/// What both documents say of an operation.
fn heading(operation: &Descriptor) -> Value {
    let mut heading = json!({
        "operationId": operation.name,
        "summary": operation.summary,
        "tags": operation.areas,
        "x-effect": operation.effect,
        "x-lifecycle": operation.lifecycle,
    });
    if let Some(description) = &operation.description {
        heading["description"] = json!(description);
    }
    if matches!(operation.lifecycle, Lifecycle::Deprecated | Lifecycle::Retired) {
        heading["deprecated"] = json!(true);
    }
    if !operation.permissions.names.is_empty() {
        let mode = if operation.permissions.all { "all" } else { "any" };
        heading["x-permissions"] = json!({mode: operation.permissions.names});
    }
    heading
}

fn content(schema: Value) -> Value {
    json!({JSON: {"schema": schema}})
}

fn component(kind: &str, key: &str) -> Value {
    json!({"$ref": format!("#/components/{kind}/{key}")})
}
