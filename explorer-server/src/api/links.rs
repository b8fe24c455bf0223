//! Which object's page an id in a reply leads to.

use std::sync::Arc;

use axum::extract::{Path, State};
use cordboard_registry::{Descriptor, FieldPath, Json, Kind, Kinds, Role, Step, placeholders};
use heck::ToKebabCase;
use serde::Deserialize;

use super::objects::Field;
use super::query::Query;
use super::state::Shared;
use crate::respond::{Answer, ok};

#[derive(Deserialize)]
pub struct Place {
    /// The keys on the way to the id, without the lists between them.
    keys: String,
    /// The link beside the id, without the id.
    collection: Option<String>,
}

/// Gives `{kind, parents, parentParams}`, or null. The parents are known by id, or else by the call's parameters.
pub async fn target(State(server): Shared, Path(name): Path<String>, Query(place): Query<Place>) -> Answer {
    let (operation, kinds) = (server.offered(&name)?, server.registry().kinds());
    let keys = Vec::from_iter(place.keys.split('.'));
    let linked = place.collection.and_then(|collection| at_link(&server.registry().kinds().all(), &collection));
    let (kind, parents) =
        linked.map_or_else(|| (kind_at(kinds, &operation, &keys), Vec::new()), |(kind, ids)| (Some(kind), ids));
    let has_page = |kind: &Arc<Kind>| kinds.at(&kind.route).is_some() && kind.get.iter().any(|get| server.offers(get));
    ok(&kind.filter(has_page).map_or_else(Json::null, |kind| {
        let given = placeholders(&kind.route).take_while(|name| parents.is_empty() && operation.param(name).is_some());
        Json::object([
            ("kind", (&kind.name).into()),
            ("parentParams", Json::array(given)),
            ("parents", parents.clone().into()),
        ])
    }))
}

/// The kind whose route a path fills, and the ids in it.
fn at_link(kinds: &[Arc<Kind>], collection: &str) -> Option<(Arc<Kind>, Vec<String>)> {
    let fitting = kinds.iter().filter(|kind| kind.route.split('/').count() == collection.split('/').count());
    let filled = fitting.filter_map(|kind| {
        let mut pairs = kind.route.split('/').zip(collection.split('/'));
        let ids =
            pairs.clone().filter(|(own, _)| own.starts_with('{')).map(|(_, id)| id.to_owned()).collect::<Vec<_>>();
        pairs.all(|(own, given)| own == given || own.starts_with('{')).then(|| (kind.clone(), ids))
    });
    filled.min_by_key(|(_, ids)| ids.len())
}

fn kind_at(kinds: &Kinds, operation: &Descriptor, keys: &[&str]) -> Option<Arc<Kind>> {
    let items = operation.paging.as_ref().map_or("entities", |paging| &paging.items);
    let in_item = keys.strip_prefix(&[items]).unwrap_or(keys);
    let own = kinds.of_operation(operation).filter(|(_, role)| *role != Role::Delete).map(|(kind, _)| kind);
    if let Some(own) =
        own.or_else(|| kinds.at(&operation.path)).filter(|own| own.id_field.to_string() == in_item.join("."))
    {
        return Some(own);
    }
    // An object's `id` means what the field that holds the object does.
    let keys = keys.strip_suffix(&["id"]).unwrap_or(keys);
    let (last, outer) = keys.split_last()?;
    let by_shape = || {
        let output = operation.output.as_ref()?.item();
        let start = FieldPath::parse(items)
            .shape(output)
            .filter(|_| keys.first() != Some(&items) && output.property(keys[0]).is_none());
        let holder =
            outer.iter().try_fold(start.unwrap_or(output).item(), |shape, key| Some(shape.member(key)?.item()))?;
        Field::at(kinds, holder, FieldPath::from_iter([Step::from(*last)])).meaning.reference
    };
    let reference =
        by_shape().or_else(|| kinds.reference_by_name(last)).filter(|reference| reference.targets.len() == 1);
    // Records, such as conversations, have no names to be referred to by.
    let by_noun = || kinds.get(&last.trim_end_matches('s').strip_suffix("Id").unwrap_or(last).to_kebab_case()).ok();
    reference.map(|reference| reference.kind().clone()).or_else(by_noun)
}
