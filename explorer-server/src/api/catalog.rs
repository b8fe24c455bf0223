//! What the registry holds.

use axum::extract::{Path, State};
use cordboard_registry::Json;
use serde::Deserialize;

use super::query::Query;
use super::state::Shared;
use crate::respond::{Answer, ok};

pub async fn areas(State(server): Shared) -> Answer {
    let mut operations = server.registry().all();
    operations.retain(|operation| server.offers(operation));
    ok(&Json::array(server.registry().areas().into_iter().filter_map(|area| {
        let count = operations.iter().filter(|operation| operation.areas.iter().any(|name| name == area.name)).count();
        let members = [("name", area.name.into()), ("title", area.title.into()), ("operations", count.into())];
        (count > 0 || server.member.is_none()).then(|| Json::object(members))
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
    let area = query.area.as_deref().filter(|area| !area.is_empty());
    let found = server.registry().search_among(&query.search, area, |operation| server.offers(operation))?;
    ok(&Json::array(found.iter().take(query.limit.unwrap_or(usize::MAX)).map(|operation| operation.listing())))
}

pub async fn describe(State(server): Shared, Path(name): Path<String>) -> Answer {
    let described = (server.settings.describe.0)(server.registry(), &*server.offered(&name)?);
    match &server.member {
        Some(member) => ok(&member.without_forbidden_lookups(described.view())),
        None => ok(&described),
    }
}
