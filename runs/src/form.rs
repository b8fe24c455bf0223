//! What a form that edits an object starts from.

use std::collections::BTreeMap;

use cordboard_executor::{Client, Error};
use cordboard_registry::{Json, Members, Params, Registry, Reversal, ShapeKind, WriteProfile};

use crate::members::request::to_member;
use crate::{calls, read};

/// The whole object that a write edits, in the terms of its body and without secrets. `params` may have names, and
/// need no body. `None` if the operation is no edit, or its object cannot be read.
pub async fn read_for_edit(client: &Client, operation: &str, params: Params) -> Result<Option<Json>, Error> {
    let profile = WriteProfile::of(client.registry(), client.registry().get(operation)?);
    let is_edit = profile.write.is_edit() && !matches!(profile.reversal, Reversal::Members(_));
    let Some(view) = profile.view.as_ref().filter(|_| is_edit) else { return Ok(None) };
    let is_list = matches!(view.shape.kind, ShapeKind::List(_));
    let blank = if is_list { Json::array(Vec::<Json>::new()) } else { Json::object::<&str>([]) };
    let ids = client.resolve(operation, calls::filtered(&params, |key| key != "body").with("body", blank)).await?;
    Ok(Some(view.redact(&read::object(client, view, &ids).await?)))
}

/// The operation and params that take one member of a list from the values that it has `now` to those `wanted`, `None`
/// being no member. `owner` has the ids in the list's route. It is refused unless one call does it.
pub fn member_call(
    registry: &Registry,
    members: &Members,
    owner: &Params,
    key: &BTreeMap<String, String>,
    now: Option<&BTreeMap<String, Json>>,
    wanted: Option<&BTreeMap<String, Json>>,
) -> Result<(String, Json), Error> {
    match to_member(registry, members, owner, key, now, wanted)?.as_slice() {
        [only] => Ok((only.operation.name.clone(), calls::to_json(&only.params))),
        [] => Err(Error::refused(format!("no operation makes that change to a {}", members.noun))),
        _ => Err(Error::refused(format!("change one value of a {} at a time", members.noun))),
    }
}
