//! What belongs to an object besides its own fields, and goes when it is deleted.

use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_executor::internal::Caller;
use cordboard_registry::{
    Fact, Json, Kind, Members, Params, Reversal, Role, WriteProfile, placeholders, route_pattern,
};

use crate::calls::{self, Request};
use crate::members::{list, request};
use crate::plan::{Intent, Step, StoredCall};
use crate::read;

/// Gives a delete that undo reverses by a creation the calls that put the object's members back, and says what else
/// it has that would not come back.
pub async fn add_to(
    step: &mut Step,
    caller: &dyn Caller,
    profile: &WriteProfile,
    params: &Params,
) -> Result<(), Error> {
    let is_made_again = matches!(profile.reversal, Reversal::None(_));
    let (Intent::Delete { can_restore: true, members, .. }, Some(kind), true) =
        (&mut step.intent, profile.kind_as(Role::Delete), is_made_again)
    else {
        return Ok(());
    };
    let ids = Vec::from_iter(placeholders(&profile.write.path).filter_map(|name| params.get(name).cloned()));
    let (mut lost, mut lists) = (Vec::new(), Vec::new());
    for membership in caller.registry().kinds().memberships(kind) {
        lists.push(route_pattern(list::route(&membership.members)));
        match put_back(caller, kind, &membership.members, &ids).await {
            Ok(calls) => members.extend(calls),
            Err(error) if read::is_unreadable(&error) => lost.push(format!("{}s", membership.members.noun)),
            Err(error) => return Err(error),
        }
    }
    for child in children(caller, &profile.write.path) {
        let Some(list) = child.list.as_ref().filter(|list| !lists.contains(&route_pattern(&list.path))) else {
            continue;
        };
        lists.push(route_pattern(&list.path));
        let first = caller.pages(&list.name, in_path(&list.path, &ids), None).try_next().await;
        lost.extend((!matches!(first, Ok(None))).then(|| format!("{}s", child.name)));
    }
    lost.extend(kind.facts.iter().filter_map(|fact| match fact {
        Fact::Part { name, route } if !lists.contains(&route_pattern(route)) => Some((*name).to_owned()),
        _ => None,
    }));
    if !lost.is_empty() {
        step.irreversible = Some(format!("undo creates the {} again, but without its {}", kind.name, lost.join(", ")));
    }
    Ok(())
}

fn in_path(route: &str, ids: &[Json]) -> Params {
    placeholders(route).zip(ids).fold(Params::new(), |params, (name, id)| params.with(name, id.clone()))
}

/// The kinds whose objects are created just below this route.
fn children(caller: &dyn Caller, route: &str) -> Vec<Arc<Kind>> {
    let (below, start) = (route_pattern(route) + "/", route.split('{').next().unwrap_or_default());
    let creations = caller.registry().routes().filter(|own| own.method == "POST" && own.path.starts_with(start));
    let is_below = |path: &str| route_pattern(path).strip_prefix(&below).is_some_and(|rest| !rest.contains('{'));
    creations.filter(|own| is_below(own.path)).filter_map(|own| caller.registry().kinds().at(own.path)).collect()
}

async fn put_back(caller: &dyn Caller, kind: &Kind, members: &Members, ids: &[Json]) -> Result<Vec<StoredCall>, Error> {
    let (registry, params, mut calls) = (caller.registry(), in_path(list::route(members), ids), Vec::new());
    for (key, values) in list::read(caller, members, &params).await?.members {
        if members.add.is_none() {
            calls.extend(request::to_put_back(caller, members, &params, &key).await?);
        }
        for Request { operation, params: mut own } in
            request::to_member(registry, members, &params, &key, None, Some(&values))?
        {
            // No read can tell the type of an object that does not exist yet.
            for reference in
                operation.params.iter().filter_map(|param| registry.kinds().param_reference(&operation, param))
            {
                let value = reference
                    .targets
                    .iter()
                    .find(|target| target.kind.name == kind.name)
                    .and_then(|own| own.type_value);
                reference.type_field.zip(value).into_iter().for_each(|(field, value)| own.set(field, value));
            }
            calls.push(StoredCall { operation: operation.name.clone(), params: calls::to_json(&own) });
        }
    }
    Ok(calls)
}
