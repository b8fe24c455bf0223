//! The objects of which one is itself a member, such as a user's queues.

use cordboard_executor::Error;
use cordboard_executor::internal::Caller;
use cordboard_registry::{Fact, Json, JsonRef, Members, Params, placeholders};

use super::list;

/// The ids of the objects that a [`Fact::MemberOf`] lists, without those that it is in only through a group or a rule.
pub async fn read(caller: &dyn Caller, fact: &Fact, id: &Json) -> Result<Vec<String>, Error> {
    let (Fact::MemberOf { kind, list: template, items, through }, Some(own_id)) = (fact, id.view().as_scalar()) else {
        return Ok(Vec::new());
    };
    let kinds = caller.registry().kinds();
    let memberships = kinds.get(kind).map(|kind| kinds.memberships(&kind)).unwrap_or_default();
    let Some(direct) = memberships.into_iter().map(|own| own.members).find(|members| members.noun == "member") else {
        return Ok(Vec::new());
    };
    let mut containers = Members::default();
    (containers.list, containers.items, containers.key) =
        ((*template).into(), items.map(Into::into), vec!["id".into()]);

    let mut ids = Vec::new();
    for (key, item) in list::read(caller, &containers, &of_object(&containers, id)).await?.items {
        let Some(container) = key.into_values().next() else { continue };
        let lacks = |field: &str| item.view().at(field).and_then(JsonRef::items).unwrap_or_default().is_empty();
        let is_direct = through.is_some_and(lacks) || {
            let members = list::read(caller, &direct, &of_object(&direct, &container.as_str().into())).await?.members;
            members.keys().any(|key| key.values().any(|member| *member == own_id))
        };
        ids.extend(is_direct.then_some(container));
    }
    Ok(ids)
}

fn of_object(members: &Members, id: &Json) -> Params {
    placeholders(list::route(members)).fold(Params::new(), |params, name| params.with(name, id.clone()))
}
