//! `POST /oauth/token`.

use std::collections::HashMap;

use axum::response::Response;
use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use http::StatusCode;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::time::Instant;

use super::reply;
use crate::collections::{CLIENTS, USERS, first_id};
use crate::error::{Answer, ApiError};
use crate::platform::clients;
use crate::request::Incoming;
use crate::shared::Shared;
use crate::state::State;
use crate::state::sessions::{Caller, new_secret};
use crate::value::ValueExt;

const SAML: &str = "urn:ietf:params:oauth:grant-type:saml2-bearer";

type Form = HashMap<String, String>;

pub fn token(shared: &Shared, state: &mut State, request: &Incoming) -> Response {
    let mut response = match grant(shared, state, request) {
        Ok(body) => reply::json(StatusCode::OK, &body),
        Err(ApiError { status, code, message }) => {
            reply::json(status, &json!({ "error": code, "description": message, "error_description": message }))
        }
    };
    reply::set_header(&mut response, "cache-control", "no-store");
    response
}

fn grant(shared: &Shared, state: &mut State, request: &Incoming) -> Answer {
    let form: Form = form_urlencoded::parse(&request.body).into_owned().collect();
    let field = |key: &str| form.get(key).map_or("", String::as_str);
    let (client, has_secret) = identify(state, request, &form)?;
    let bad_grant = |message: &str| ApiError::invalid("invalid_grant", message);
    let user = match field("grant_type") {
        "authorization_code" => {
            let consent = state.sessions.codes.remove(field("code"));
            let consent = consent.filter(|consent| consent.caller.client == client && Instant::now() < consent.expires);
            let consent = consent.ok_or_else(|| bad_grant("the code is unknown, used or expired"))?;
            let proof = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(field("code_verifier")));
            match consent.challenge {
                _ if consent.redirect_uri != field("redirect_uri") => return Err(bad_grant("redirect_uri differs")),
                Some(challenge) if challenge != proof => return Err(bad_grant("code_verifier does not match")),
                None if !has_secret => return Err(authentication_failed()),
                _ => consent.caller.user,
            }
        }
        "refresh_token" => {
            let holder = state.sessions.refresh_tokens.remove(field("refresh_token"));
            holder
                .filter(|holder| holder.client == client)
                .ok_or_else(|| bad_grant("the refresh token is unknown or used"))?
                .user
        }
        "client_credentials" | SAML if !has_secret => return Err(authentication_failed()),
        "client_credentials" => None,
        SAML => Some(asserted_user(state, field("assertion")).ok_or_else(|| bad_grant("the assertion is not base64"))?),
        _ => {
            let message = format!("grant_type must be client_credentials, authorization_code, refresh_token or {SAML}");
            return Err(ApiError::invalid("unsupported_grant_type", message));
        }
    };
    let lifetime = shared.options.faults.token_lifetime;
    let mut caller = Caller { token: String::new(), client, user };
    caller.token = state.sessions.issue(&caller, lifetime);
    let mut body = json!({ "access_token": caller.token, "token_type": "bearer", "expires_in": lifetime.as_secs() });
    if matches!(field("grant_type"), "authorization_code" | "refresh_token") {
        let refresh_token = new_secret();
        body.set("refresh_token", refresh_token.as_str());
        state.sessions.refresh_tokens.insert(refresh_token, caller);
    }
    Ok(body)
}

/// The client's id, and whether it proved that with its secret.
fn identify(state: &State, request: &Incoming, form: &Form) -> Answer<(String, bool)> {
    let basic = request.header("authorization").and_then(|header| header.strip_prefix("Basic "));
    let basic = basic.and_then(|encoded| String::from_utf8(BASE64_STANDARD.decode(encoded.trim()).ok()?).ok());
    let field = |key: &str| form.get(key).map_or("", String::as_str);
    let (id, secret) =
        basic.as_ref().and_then(|pair| pair.split_once(':')).unwrap_or((field("client_id"), field("client_secret")));
    let client: Value =
        state.org.get(CLIENTS, id).ok_or_else(|| ApiError::invalid("invalid_client", "client not found"))?;
    if matches!(client["state"].text(), "inactive" | "disabled") {
        return Err(ApiError::invalid("invalid_client", "the client is not active"));
    }
    match secret {
        "" => Ok((id.to_owned(), false)),
        secret if secret == client[clients::SECRET].text() => Ok((id.to_owned(), true)),
        _ => Err(authentication_failed()),
    }
}

fn authentication_failed() -> ApiError {
    ApiError::new(StatusCode::UNAUTHORIZED, "invalid_client", "authentication failed")
}

/// No signature is checked. The user is the one whose email is an element's text, or else the first.
fn asserted_user(state: &State, assertion: &str) -> Option<String> {
    let xml = BASE64_STANDARD.decode(assertion).ok().filter(|bytes| !bytes.is_empty())?;
    let users = state.org.collection(USERS);
    let xml = String::from_utf8_lossy(&xml);
    let named = xml.split(['<', '>']).find_map(|text| users.having("email", text.trim()).first());
    Some(named.map_or_else(|| first_id(&state.org, USERS), |position| users.id(*position).to_owned()))
}
