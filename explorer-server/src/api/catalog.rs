//! What the registry holds.

use axum::extract::{Path, Query, State};
use cordboard_registry::Json;
use serde::Deserialize;

use super::Shared;
use crate::respond::{Answer, ok};

pub async fn areas(State(server): Shared) -> Answer {
    let operations = server.registry().all();
    ok(&Json::array(server.registry().areas().into_iter().map(|area| {
        let count = operations.iter().filter(|operation| operation.areas.iter().any(|name| name == area.name)).count();
        Json::object([("name", area.name.into()), ("title", area.title.into()), ("operations", count.into())])
    })))
}

#[derive(Deserialize)]
pub struct Search {
    #[serde(default)]
    search: String,
    area: Option<String>,
    limit: Option<usize>,
}

pub async fn list(State(server): Shared, Query(query): Query<Search>) -> Answer {
    let found = server.registry().search(&query.search, query.area.as_deref().filter(|area| !area.is_empty()))?;
    ok(&Json::array(found.iter().take(query.limit.unwrap_or(usize::MAX)).map(|operation| operation.listing())))
}

pub async fn describe(State(server): Shared, Path(name): Path<String>) -> Answer {
    let descriptor = server.registry().get(&name)?;
    ok(&(server.settings.describe.0)(&descriptor))
}
