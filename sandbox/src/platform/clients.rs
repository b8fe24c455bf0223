//! OAuth clients, which can sign in once they are created, and tokens.

use http::Method;
use serde_json::{Value, json};

use super::links::ROLE_LINKS;
use super::{CLIENTS, DIVISIONS, USERS, first_id, roles};
use crate::call::Call;
use crate::error::Answer;
use crate::store::Address;
use crate::value::ValueExt;

pub const SECRET: &str = "sandbox:secret";

pub fn complete(call: &mut Call<'_>, client: &mut Value) -> Answer<()> {
    if call.body["roleDivisions"].is_array() || call.body["roleIds"].is_array() {
        let home = first_id(call.org(), DIVISIONS);
        let mut grants = roles::grants_in(&call.body["roleDivisions"]);
        if grants.is_empty() {
            grants.extend(call.body["roleIds"].texts().iter().map(|role| roles::grant(role, &home)));
        }
        roles::check_grants(call.org(), &grants)?;
        client.set(ROLE_LINKS, grants);
    }
    client.remove("secret");
    if client[SECRET].is_null() {
        client.set(SECRET, call.state.org.new_id());
    }
    Ok(())
}

/// The secret is shown only by the call that makes it.
pub fn present(call: &Call<'_>, client: &mut Value) {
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
    present(call, &mut client);
    Ok(client)
}

pub fn token_info(call: &mut Call<'_>) -> Answer {
    let organization = super::organization(call.org());
    let organization = json!({ "id": organization["id"], "name": organization["name"] });
    let mut client = call.org().require(CLIENTS, &call.caller.client)?;
    present(call, &mut client);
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
