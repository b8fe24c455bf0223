//! What a caller's roles allow. Divisions are recorded in grants, but do not narrow them.

use cordboard_registry::{Permissions, grant_gives};
use http::StatusCode;
use serde_json::Value;

use super::links::{GROUP_LINKS, ROLE_LINKS};
use crate::collections::{CLIENTS, GROUPS, ROLES, USERS};
use crate::error::{Answer, ApiError};
use crate::state::sessions::Caller;
use crate::store::Org;
use crate::value::ValueExt;

pub fn check(org: &Org, caller: &Caller, needed: &Permissions) -> Answer<()> {
    if needed.names.is_empty() {
        return Ok(());
    }
    let held = of_subject(org, &subject(org, caller));
    let missing = needed.lacking(&held);
    if missing.is_empty() {
        return Ok(());
    }
    let (code, amount) =
        if needed.all { ("missing.permissions", "all") } else { ("missing.any.permissions", "at least one") };
    let message = format!("This needs {amount} of these permissions: [{}]", missing.join(", "));
    Err(ApiError::new(StatusCode::FORBIDDEN, code, message))
}

/// The user or the OAuth client whose roles count.
pub fn subject(org: &Org, caller: &Caller) -> Value {
    caller
        .user
        .as_ref()
        .map_or_else(|| org.get(CLIENTS, &caller.client), |user| org.get(USERS, user))
        .unwrap_or_default()
}

/// The subject's own grants and those of its groups, each with the id of its holder.
pub fn grants(org: &Org, subject: &Value) -> Vec<(String, Value)> {
    let groups = subject[GROUP_LINKS].items().iter().filter_map(|link| org.get(GROUPS, link["id"].text()));
    let held_by = |holder: Value| {
        holder[ROLE_LINKS].items().iter().map(|grant| (holder["id"].plain(), grant.clone())).collect::<Vec<_>>()
    };
    std::iter::once(subject.clone()).chain(groups).flat_map(held_by).collect()
}

pub fn of_subject(org: &Org, subject: &Value) -> Vec<String> {
    let roles = grants(org, subject).into_iter().filter_map(|(_, grant)| org.get(ROLES, grant["id"].text()));
    let mut held: Vec<String> = roles.flat_map(|role| of_role(&role)).collect();
    held.sort_unstable();
    held.dedup();
    held
}

/// Such as `routing:queue:view`. Any part may be `*`.
pub fn of_role(role: &Value) -> Vec<String> {
    let spell = |policy: &Value| {
        let entity = format!("{}:{}", policy["domain"].text(), policy["entityName"].text());
        policy["actionSet"].texts().into_iter().map(move |action| format!("{entity}:{action}"))
    };
    role["permissionPolicies"].items().iter().flat_map(spell).chain(role["permissions"].texts()).collect()
}

pub fn allows(held: &[String], needed: &str) -> bool {
    held.iter().any(|grant| grant_gives(grant, needed))
}
