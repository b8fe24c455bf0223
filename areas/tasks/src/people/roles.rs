//! Roles, and who holds them.

use std::collections::HashMap;

use cordboard_authorization::{GetAuthorizationRoleSubjectgrants, GetAuthorizationRoles};
use cordboard_groups::GetGroupMembers;
use cordboard_registry::{Context, Failure, Tap, grant_gives};
use serde::Deserialize;

use crate::support::api::{self, Named};

/// As a division's id, or a part of a permission, this means all of them.
pub const ANY: &str = "*";
pub const USER: &str = "PC_USER";
const GROUP: &str = "PC_GROUP";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Role {
    pub id: String,
    pub name: String,
    permissions: Vec<String>,
    permission_policies: Vec<Policy>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Policy {
    domain: String,
    entity_name: String,
    action_set: Vec<String>,
    resource_condition_node: Option<serde::de::IgnoredAny>,
}

/// One way in which someone holds a role.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Holding {
    pub id: String,
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub divisions: Vec<Named>,
    #[serde(skip)]
    pub group: Named,
}

/// Reads who holds roles. A group's members are read once, however many roles it has.
#[derive(Default)]
pub struct Holdings(HashMap<String, Vec<Named>>);

pub async fn all(context: &dyn Context) -> Result<Vec<Role>, Failure> {
    api::all(context, GetAuthorizationRoles::new().tap(|request| request.user_count = Some(false))).await
}

/// The platform gives the division `*` no name.
pub fn division_name(division: &Named) -> &str {
    if division.id == ANY { "All divisions" } else { &division.name }
}

impl Role {
    /// Its permissions that give the wanted one, as they are written in it. Either may have a `*`.
    pub fn giving(&self, wanted: &str) -> Vec<String> {
        let overlaps = |held: &str| {
            // A wanted `*` takes whatever the role has in that place.
            let mut parts = held.split(':');
            let narrowed = wanted.split(':').map(|part| parts.next().filter(|_| part == ANY).unwrap_or(part));
            grant_gives(held, &narrowed.collect::<Vec<_>>().join(":"))
        };
        let mut giving: Vec<String> = self.permissions.iter().filter(|held| overlaps(held)).cloned().collect();
        for policy in &self.permission_policies {
            let condition = if policy.resource_condition_node.is_some() { " (conditional)" } else { "" };
            let held =
                policy.action_set.iter().map(|action| format!("{}:{}:{action}", policy.domain, policy.entity_name));
            giving.extend(held.filter(|held| overlaps(held)).map(|held| held + condition));
        }
        giving
    }
}

impl Holdings {
    /// A group is given as its members.
    pub async fn of(&mut self, context: &dyn Context, role: &Role) -> Result<Vec<Holding>, Failure> {
        let mut holdings = Vec::new();
        for subject in api::all::<Holding>(context, GetAuthorizationRoleSubjectgrants::new(&role.id)).await? {
            if subject.kind != GROUP {
                holdings.push(subject);
                continue;
            }
            if !self.0.contains_key(&subject.id) {
                self.0.insert(subject.id.clone(), api::all(context, GetGroupMembers::new(&subject.id)).await?);
            }
            holdings.extend(self.0[&subject.id].iter().map(|member| Holding {
                id: member.id.clone(),
                name: member.name.clone(),
                kind: USER.into(),
                divisions: subject.divisions.clone(),
                group: Named { id: subject.id.clone(), name: subject.name.clone() },
            }));
        }
        Ok(holdings)
    }
}
