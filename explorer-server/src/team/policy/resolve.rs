//! Looks up the policy's names that have no pin yet.

use axum::http::Method;
use cordboard_executor::internal::Caller;
use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::Params;

use super::pins::{Pin, Pins};
use super::rule::{NameKind, Policy};
use crate::team::membership::{Membership, RoleOrGroup};

const PAGE_SIZE: usize = 100;

pub fn unpinned<'a>(policy: &'a Policy, pins: &Pins, org: &str) -> Vec<(NameKind, &'a String)> {
    policy.names(org).into_iter().filter(|(kind, name)| pins.get(org, *kind, name).is_none()).collect()
}

/// A name whose list the client may not read is left for someone else, unless it is one of this person's own roles.
pub async fn resolve(
    names: &[(NameKind, &String)],
    org: &str,
    client: &Client,
    person: Option<&Membership>,
) -> Result<Vec<Pin>, Error> {
    let mut pins = Vec::new();
    for same_kind in names.chunk_by(|left, right| left.0 == right.0) {
        let kind = same_kind[0].0;
        let everything = list(client, kind).await?;
        // Few people may list roles, and those few are the ones who can make them.
        let own = person.filter(|_| kind == NameKind::Role).map(|person| &person.roles);
        let Some(known) = everything.as_ref().or(own) else { continue };
        for (_, name) in same_kind {
            let has_it = |one: &&RoleOrGroup| one.name.as_ref().is_some_and(|own| own.trim().to_lowercase() == **name);
            let mut ids = Vec::from_iter(known.iter().filter(has_it).map(|one| one.id.clone()));
            ids.sort();
            ids.dedup();
            if everything.is_some() || !ids.is_empty() {
                pins.push(Pin { org: org.into(), kind, name: (*name).clone(), ids });
            }
        }
    }
    Ok(pins)
}

/// `None` if the client may not.
async fn list(client: &Client, kind: NameKind) -> Result<Option<Vec<RoleOrGroup>>, Error> {
    let route = match kind {
        NameKind::Role => "/api/v2/authorization/roles",
        NameKind::Group => "/api/v2/groups",
        NameKind::Division => "/api/v2/authorization/divisions",
    };
    let Some(list) = client.registry().at_route(&Method::GET, route) else { return Ok(None) };
    let params = Params::new().with("pageSize", PAGE_SIZE);
    match Caller::pages(client, &list.name, params, None).typed().all().await {
        Err(error) if error.kind() == ErrorKind::Api && error.status().is_some_and(|status| status == 403) => Ok(None),
        listed => listed.map(Some).map_err(|error| error.during(format!("the policy's {kind}s cannot be looked up"))),
    }
}
