//! The kinds, and what the page may do with each.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Fact, Json, Kind, Listing, placeholders};

use super::address::{Address, in_path, params_json};
use super::fields::{Fields, source};
use super::operations::sheet_import;
use super::shown::plural;
use crate::api::request::read;
use crate::api::state::{Server, Shared, Target};
use crate::respond::{Answer, ok};

const MOST_NAMES: usize = 500;

/// Those that this person may read.
pub async fn kinds(State(server): Shared) -> Answer {
    let (kinds, areas) = (server.registry().kinds().all(), server.registry().areas());
    ok(&Json::array(kinds.iter().filter_map(|kind| {
        let read = [&kind.list, &kind.get].into_iter().flatten().find(|read| server.offers(read))?;
        let area = areas.iter().find(|area| read.areas.first().is_some_and(|own| own == area.name));
        Some(Json::object([
            ("name", (&kind.name).into()),
            ("plural", if kind.is_singleton() { kind.name.clone() } else { plural(&kind.name) }.into()),
            ("area", area.map_or("Other", |area| area.title).into()),
            ("featured", kind.facts.iter().any(|fact| matches!(fact, Fact::Featured(_))).into()),
        ]))
    })))
}

pub async fn kind(State(server): Shared, Target(org): Target, address: Address) -> Answer {
    let fields = Fields::of(&server, &org.client, &address.kind, &address.parents).await?;
    ok(&describe(&server, &address, &fields))
}

pub fn describe(server: &Server, Address { kind, parents, .. }: &Address, fields: &Fields) -> Json {
    let registry = server.registry();
    let in_route = &parents[..parents.len().min(placeholders(&kind.route).count())];
    // With the parents filled in, and the name of the parameter that takes an object's id.
    let call = |operation: Option<&Arc<Descriptor>>| {
        let operation = operation.filter(|operation| server.offers(operation))?;
        Some(Json::object([
            ("operation", (&operation.name).into()),
            ("params", params_json(&in_path(registry, operation, in_route))),
            ("idParam", placeholders(&operation.path).nth(in_route.len()).into()),
        ]))
    };
    let parent_kinds = Vec::from_iter(kind.scope.iter().map(|name| registry.kinds().scope_kind(kind, name)));
    let scope = kind.scope.iter().zip(&parent_kinds).map(|(name, parent)| {
        let parent = parent.as_ref().filter(|parent| registry.kinds().at(&parent.route).is_some());
        Json::object([
            ("param", name.into()),
            ("kind", parent.map(|parent| &parent.name).into()),
            ("source", parent.and(kind.list.as_ref()).map(|list| source(list, name)).into()),
        ])
    });
    let innermost = parent_kinds.last().and_then(Option::as_ref).zip(parents.last()).filter(|_| fields.are_columns);
    let needs = |read: Option<&Arc<Descriptor>>| {
        read.map(|read| &read.permissions).filter(|needs| !needs.names.is_empty()).map(ToString::to_string)
    };
    Json::object([
        ("name", (&kind.name).into()),
        ("plural", plural(&kind.name).into()),
        ("isSingleton", kind.is_singleton().into()),
        ("hasList", can_list(kind).into()),
        ("hasSearch", can_search(kind).into()),
        ("isGrid", fields.are_columns.into()),
        ("needs", needs(kind.list.as_ref().or(kind.get.as_ref())).into()),
        ("nameField", kind.name_field.as_ref().unwrap_or(&kind.id_field).to_string().into()),
        ("scope", Json::array(scope)),
        ("fields", fields.to_json()),
        ("list", call(kind.list.as_ref()).into()),
        ("create", call(kind.create.as_ref()).into()),
        ("update", call(kind.update.as_ref().filter(|_| fields.can_edit())).into()),
        ("delete", call(kind.delete.as_ref()).into()),
        (
            "canSync",
            (kind.scope.is_empty()
                && !kind.is_singleton()
                && cordboard_snapshots::sheet_operation(server.registry(), &kind.name).is_ok())
            .into(),
        ),
        ("import", innermost.and_then(|(parent, id)| sheet_import(server, parent, id)).into()),
    ])
}

/// Some lists are queries that must be given a filter or a period, which takes their form.
fn can_list(kind: &Kind) -> bool {
    let is_whole = |listing: &Listing| {
        let fields = listing.operation.iter().filter_map(|list| list.body()).flat_map(|body| body.shape.properties());
        let is_given = |name: &str| listing.query.iter().any(|(key, _)| key.strip_prefix("body.") == Some(name));
        fields.filter(|field| field.required).all(|field| is_given(&field.name) || field.name.starts_with("page"))
    };
    !kind.listings.is_empty() && kind.listings.iter().all(is_whole)
}

pub fn can_search(kind: &Kind) -> bool {
    let has_filter = kind.search.is_some() || kind.listings.iter().any(|listing| listing.name_filter.is_some());
    kind.has_names() && kind.get.is_some() && has_filter
}

/// Takes a list of ids, and gives `{id: name}` for those that are found.
pub async fn names(Target(org): Target, address: Address, body: Bytes) -> Answer {
    let ids: Vec<String> = read(&body, "a list of ids")?;
    if ids.len() > MOST_NAMES {
        return Err(Error::refused(format!("ask for at most {MOST_NAMES} names at once")).into());
    }
    let names = org.client.names_of(&address.kind.name, &Vec::from_iter(ids.iter().map(String::as_str))).await?;
    ok(&Json::object(names.into_iter().map(|(id, name)| (id, name.into()))))
}
