//! Turns a change of one member into the call that makes it, for the page to plan.

use std::collections::{BTreeMap, BTreeSet};

use axum::body::Bytes;
use axum::extract::State;
use cordboard_executor::Error;
use cordboard_registry::{Json, Params, placeholders};
use serde::Deserialize;

use super::address::{Address, is_name};
use super::parts::{Content, key_fields, part_named};
use crate::api::request::read;
use crate::api::state::{Shared, Target};
use crate::respond::{Answer, ok};

type Values = BTreeMap<String, Json>;

/// A side that is absent is no member.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MemberChange {
    key: BTreeMap<String, String>,
    before: Option<Values>,
    after: Option<Values>,
}

/// Gives `{operation, params}`, and sends no write.
pub async fn member_call(State(server): Shared, Target(org): Target, address: Address, body: Bytes) -> Answer {
    let MemberChange { mut key, before, after } = read(&body, "{key, before, after}")?;
    let part = part_named(server.registry(), &address.kind, address.segment("part"))?;
    let fixed = || Error::refused(format!("the part `{}` has no members to change", part.name));
    let membership = part.membership().ok_or_else(fixed)?;
    let members = &membership.members;
    let mut ids = address.ids()?;
    if !key.keys().eq(BTreeSet::from_iter(&members.key)) {
        return Err(Error::refused(format!("`key` must have {}", members.key.join(" and "))).into());
    }
    if before.is_none() && after.is_none() {
        return Err(Error::refused("give `before`, `after` or both").into());
    }
    let kinds = match &part.content {
        Content::Objects(kind, _) => vec![(members.key[0].clone(), Some(kind.clone()))],
        _ => key_fields(server.registry(), membership).into_iter().map(|own| (own.field, own.kind)).collect(),
    };
    for (field, kind) in kinds {
        if let Some((chosen, kind)) = key.get_mut(&field).filter(|chosen| is_name(chosen)).zip(kind) {
            *chosen = org.client.find(&kind.name, chosen, false).await.map_err(|error| error.during(&kind.name))?.id;
        }
    }
    // Here the chosen object has the list, and this one is the member.
    if let (Content::Objects(..), Some(chosen)) = (&part.content, key.values_mut().next()) {
        ids = vec![std::mem::replace(chosen, address.segment("id").to_owned())];
    }
    // The list and its writes may each have their own names for the owner's ids.
    let mut owner = Params::new();
    for call in [&members.list, &members.remove].into_iter().chain(&members.add).chain(&members.set) {
        let route = call.split([' ', '?']).find(|word| word.starts_with('/')).unwrap_or_default();
        placeholders(route)
            .filter(|name| !key.contains_key(*name))
            .zip(&ids)
            .for_each(|(name, id)| owner.set(name, id));
    }
    let (operation, params) =
        cordboard_runs::member_call(server.registry(), members, &owner, &key, before.as_ref(), after.as_ref())?;
    server.offered(&operation)?;
    ok(&Json::object([("operation", operation.into()), ("params", params)]))
}
