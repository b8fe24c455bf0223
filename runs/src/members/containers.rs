//! The objects of which one is itself a member, such as a user's queues.

use cordboard_executor::Error;
use cordboard_executor::internal::Caller;
use cordboard_registry::{Fact, Json, JsonRef, Params, placeholders};

use super::list;

/// The ids of the objects that a [`Fact::MemberOf`] lists, without those that it is in only through a group or a rule.
pub async fn read(caller: &dyn Caller, fact: &Fact, id: &Json) -> Result<Vec<String>, Error> {
    let (Fact::MemberOf { kind, list: route, items, through }, Some(own_id)) = (fact, id.view().as_scalar()) else {
        return Ok(Vec::new());
    };
    let kinds = caller.registry().kinds();
    let memberships = kinds.get(kind).map(|kind| kinds.memberships(&kind)).unwrap_or_default();
    let Some(direct) = memberships.into_iter().map(|own| own.members).find(|members| members.noun == "member") else {
        return Ok(Vec::new());
    };
    let mut ids = Vec::new();
    for item in list::items_at(caller, route, *items, &Params::new().with("id", id.clone())).await? {
        let Some(container) = item.view().at("id").and_then(JsonRef::as_scalar) else { continue };
        let lacks = |field: &str| item.view().at(field).and_then(JsonRef::items).unwrap_or_default().is_empty();
        let is_direct = through.is_some_and(lacks) || {
            let names = placeholders(list::route(&direct));
            let params = names.fold(Params::new(), |params, name| params.with(name, &*container));
            let members = list::read(caller, &direct, &params).await?.members;
            members.keys().any(|key| key.values().any(|member| *member == own_id))
        };
        ids.extend(is_direct.then(|| container.into_owned()));
    }
    Ok(ids)
}
