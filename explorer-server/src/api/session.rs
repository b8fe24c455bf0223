//! Which organisation a tab is on, and who is signed in to it.

use std::time::Duration;

use axum::extract::State;
use axum::http::Method;
use cordboard_executor::{Call, Client};
use cordboard_registry::{Json, Params};
use serde::Deserialize;

use super::query::Query;
use super::state::{Shared, Target};
use crate::respond::{Answer, ok};

/// The page is still of use without the organisation's name, so it does not wait out every retry.
const TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Deserialize)]
pub struct Wanted {
    profile: Option<String>,
}

pub async fn describe(State(server): Shared, Query(wanted): Query<Wanted>) -> Answer {
    let org = server.orgs.open(wanted.profile)?;
    let organization = tokio::time::timeout(TIMEOUT, org.organization()).await.ok().and_then(Result::ok).cloned();
    let (profiles, profiles_problem) = match server.orgs.profiles() {
        Ok(profiles) => (profiles, None),
        Err(error) => (Default::default(), Some(format!("The profiles cannot be listed: {error}"))),
    };
    let sign_in_problem = server.sign_ins.take_failure(&org).map(|error| format!("Signing in failed: {error}"));
    let no_rule =
        "The team's policy has no rule for any of your roles or groups. Ask whoever runs this server for one.";
    let policy_problem = server.member.as_ref().filter(|member| !member.has_a_rule()).map(|_| no_rule.to_owned());
    let person = server.member.iter().flat_map(|member| [("person", member.person()), ("team", member.standing())]);
    let connection = org.client.connection();
    let members = [
        ("key", (&org.key).into()),
        ("sandbox", org.is_sandbox.into()),
        ("allowWrites", org.allow_writes.into()),
        ("region", connection.api_url.is_none().then(|| connection.region.name()).into()),
        ("apiUrl", org.client.api_url().into()),
        ("profile", connection.profile.as_ref().into()),
        ("firstProfile", server.orgs.first_profile.as_ref().into()),
        ("profiles", Json::array(profiles)),
        ("canSignIn", org.is_for_a_person().into()),
        ("organization", organization.into()),
        ("problem", sign_in_problem.or(profiles_problem).or(policy_problem).into()),
    ];
    ok(&Json::object(members.into_iter().chain(person)))
}

/// The names of the operations that the signed-in user lacks permission for, or `null` where that cannot be known.
pub async fn forbidden_operations(State(server): Shared, Target(org): Target) -> Answer {
    let grants = match &server.member {
        Some(member) => member.permissions(),
        None => granted(&org.client).await,
    };
    let forbidden = grants.and_then(|grants| grants.decode::<Vec<String>>().ok()).map(|grants| {
        let operations = org.client.registry().all();
        let forbidden = operations.iter().filter(|operation| !operation.permissions.lacking(&grants).is_empty());
        Json::array(forbidden.map(|operation| &operation.name))
    });
    ok(&forbidden.into())
}

async fn granted(client: &Client) -> Option<Json> {
    if client.connection().credentials.is_client_credentials() {
        return None;
    }
    let me = client.registry().at_route(&Method::GET, "/api/v2/users/me")?;
    let reply = client.execute(Call::new(&me.name, Params::new().with("expand", "authorization"))).await.ok()?;
    Some(reply.as_json()?.at("authorization.permissions")?.to_owned())
}
