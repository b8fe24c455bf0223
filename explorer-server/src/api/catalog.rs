//! What the registry holds.

use axum::extract::{Path, State};
use cordboard_registry::{Descriptor, FieldPath, Json};
use serde::Deserialize;

use super::query::Query;
use super::state::{Server, Shared};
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
    let descriptor = server.offered(&name)?;
    let described = (server.settings.describe.0)(server.registry(), &descriptor);
    match &server.member {
        Some(member) => ok(&with_read_only(&server, &descriptor, member.without_forbidden_lookups(described.view()))),
        None => ok(&described),
    }
}

/// Marks the body's fields that the policy does not let this person change, so that the form offers none of them.
fn with_read_only(server: &Server, edit: &Descriptor, described: Json) -> Json {
    let Some(body) = edit.body().filter(|_| edit.is_edit()) else { return described };
    let own = ["input", "properties", &body.key];
    let schema = own.iter().try_fold(described.view(), |outer, key| outer.member(key));
    let link =
        schema.and_then(|schema| schema.member("$ref").or_else(|| schema.at("allOf.0")?.member("$ref"))?.as_str());
    let link = link.map(String::from);
    let place =
        link.as_ref().map_or(own.to_vec(), |link| ["input"].into_iter().chain(link.split('/').skip(1)).collect());
    let is_barred =
        |name: &&str| *name != "version" && !server.may_change(edit, &FieldPath::default().join(*name), None);
    let barred = body.shape.properties().iter().map(|property| property.name.as_str()).filter(is_barred);
    barred.fold(described, |described, name| {
        let keys = [&place[..], &["properties", name, "readOnly"]].concat();
        described.with_member(&keys, true.into()).unwrap_or(described)
    })
}
