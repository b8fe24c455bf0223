//! OAuth clients, which can sign in once they are created, and tokens.

use http::Method;
use serde_json::{Value, json};

use super::links::ROLE_LINKS;
use super::{permissions, roles};
use crate::call::Call;
use crate::collections::{CLIENTS, DIVISIONS, ROLES, USERS, first_id, organization};
use crate::error::{Answer, ApiError};
use crate::store::Address;
use crate::value::ValueExt;

pub const SECRET: &str = "sandbox:secret";

pub fn before_save(call: &mut Call<'_>, old: &Value, client: &mut Value) -> Answer<()> {
    if call.body["roleDivisions"].is_array() || call.body["roleIds"].is_array() {
        let home = first_id(call.org(), DIVISIONS);
        let mut grants = roles::grants_in(&call.body["roleDivisions"]);
        if grants.is_empty() {
            grants.extend(call.body["roleIds"].texts().iter().map(|role| roles::grant(role, &home)));
        }
        roles::check_grants(call.org(), &grants)?;
        check_caller_holds(call, grants.iter().filter(|grant| !old[ROLE_LINKS].items().contains(grant)))?;
        client.set(ROLE_LINKS, grants);
    }
    client.remove("secret");
    if client[SECRET].is_null() {
        client.set(SECRET, call.state.org.new_id());
    }
    Ok(())
}

/// A caller who has every permission of a role counts as holding it, so that the administrator can grant any.
fn check_caller_holds<'a>(call: &Call<'_>, grants: impl Iterator<Item = &'a Value>) -> Answer<()> {
    let held = permissions::of_subject(call.org(), &permissions::subject(call.org(), &call.caller));
    let lacks = |role: &Value| !permissions::of_role(role).iter().all(|needed| permissions::allows(&held, needed));
    grants.filter_map(|grant| call.org().get(ROLES, grant["id"].text())).find(lacks).map_or(Ok(()), |role| {
        Err(ApiError::invalid("bad.client.role", format!("Only a holder of the role {} can grant it.", role["name"])))
    })
}

pub fn revoke_tokens(call: &mut Call<'_>, client: &Address, _: &Value) {
    call.state.sessions.revoke(|caller| caller.client == client.id);
}

/// The secret is shown only by the call that makes it.
pub fn show(call: &Call<'_>, _: &Address, client: &mut Value) {
    let grants = client[ROLE_LINKS].items();
    let pairs: Vec<Value> =
        grants.iter().map(|grant| json!({ "roleId": grant["id"], "divisionId": grant["divisionId"] })).collect();
    let ids: Vec<&Value> = grants.iter().map(|grant| &grant["id"]).collect();
    let secret = (call.operation.method == Some(Method::POST)).then(|| &client[SECRET]);
    client.merge(json!({ "roleDivisions": pairs, "roleIds": ids, "secret": secret }));
}

pub fn renew_secret(call: &mut Call<'_>) -> Answer {
    let address = Address::new(CLIENTS, &call.argument(0));
    let mut client = call.org().require(CLIENTS, &address.id)?;
    client.set(SECRET, call.state.org.new_id());
    call.save(&address, &client);
    show(call, &address, &mut client);
    Ok(client)
}

pub fn token_info(call: &mut Call<'_>) -> Answer {
    let organization = organization(call.org());
    let organization = json!({ "id": organization["id"], "name": organization["name"] });
    let mut client = call.org().require(CLIENTS, &call.caller.client)?;
    show(call, &Address::new(CLIENTS, &call.caller.client), &mut client);
    client.set("organization", organization.clone());
    Ok(json!({
        "organization": organization,
        "homeOrganization": organization,
        "authorizedScope": client["scope"].items(),
        "OAuthClient": client,
    }))
}

pub fn revoke_own_token(call: &mut Call<'_>) -> Answer {
    call.state.sessions.revoke(|holder| holder.token == call.caller.token);
    Ok(Value::Null)
}

pub fn revoke_user_tokens(call: &mut Call<'_>) -> Answer {
    let user = Some(call.org().require(USERS, &call.argument(0))?["id"].plain());
    call.state.sessions.revoke(|holder| holder.user == user);
    Ok(Value::Null)
}
