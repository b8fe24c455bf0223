//! The browser's half of signing in: the consent page, its redirects, and signing out.

use std::collections::HashMap;
use std::time::Duration;

use axum::response::Response;
use html_escape::{encode_double_quoted_attribute, encode_text};
use http::{Method, StatusCode};
use tokio::time::Instant;
use url::Url;

use super::reply;
use crate::collections::{CLIENTS, USERS};
use crate::request::Incoming;
use crate::shared::Shared;
use crate::state::State;
use crate::state::sessions::{Caller, Consent, new_secret};
use crate::value::ValueExt;

const CODE_LIFETIME: Duration = Duration::from_secs(600);
const STYLE: &str = "body{font:16px/1.5 system-ui;max-width:26rem;margin:4rem auto;padding:0 1rem}\
    input{display:block;width:100%;box-sizing:border-box;margin:.25rem 0 1rem}input,button{font:inherit;padding:.5rem 1rem}";

/// A GET shows the page, which posts the decision back to the same address.
pub fn authorize(shared: &Shared, state: &mut State, request: &Incoming) -> Response {
    let mut target = match redirect_target(state, request) {
        Ok(target) => target,
        Err(problem) => return page(StatusCode::BAD_REQUEST, &format!("<p role=alert>{}</p>", encode_text(problem))),
    };
    let form: HashMap<_, _> = form_urlencoded::parse(&request.body).collect();
    let users = state.org.collection(USERS);
    let first_email = || users.all().first().map(|first| users.read(*first)["email"].plain()).unwrap_or_default();
    let email =
        form.get("email").map(AsRef::as_ref).or(request.query("login_hint")).map_or_else(first_email, Into::into);
    let user = users.having("email", email.trim()).iter().find(|found| users.read(**found)["state"] == "active");
    let client = request.query("client_id").unwrap_or_default().to_owned();
    let caller = Caller { token: String::new(), client, user: user.map(|position| users.id(*position).to_owned()) };
    let challenge = request.query("code_challenge").map(str::to_owned);
    let response_type = request.query("response_type").unwrap_or_default();
    let refusal =
        |error: &str, reason: &str| vec![("error", error.to_owned()), ("error_description", reason.to_owned())];
    let mut fields = if !matches!(response_type, "code" | "token") {
        refusal("unsupported_response_type", "response_type must be code or token")
    } else if challenge.is_some() && request.query("code_challenge_method") != Some("S256") {
        refusal("invalid_request", "code_challenge_method must be S256")
    } else if request.method == Method::GET {
        return page(StatusCode::OK, &question(state, &caller.client, &email, ""));
    } else if form.get("decision").is_some_and(|decision| decision == "deny") {
        refusal("access_denied", "the user declined")
    } else if caller.user.is_none() {
        let problem = "<p role=alert>No active user has that email.</p>";
        return page(StatusCode::BAD_REQUEST, &question(state, &caller.client, &email, problem));
    } else if response_type == "token" {
        let lifetime = shared.options.faults.token_lifetime;
        let token = state.sessions.issue(&caller, lifetime);
        vec![("access_token", token), ("token_type", "bearer".into()), ("expires_in", lifetime.as_secs().to_string())]
    } else {
        let (code, redirect_uri) = (new_secret(), request.query("redirect_uri").unwrap_or_default().to_owned());
        let consent = Consent { caller, redirect_uri, challenge, expires: Instant::now() + CODE_LIFETIME };
        state.sessions.codes.insert(code.clone(), consent);
        vec![("code", code)]
    };
    fields.extend(request.query("state").map(|given| ("state", given.to_owned())));
    if response_type == "token" {
        target.set_fragment(Some(&form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()));
    } else {
        target.query_pairs_mut().extend_pairs(fields);
    }
    redirect(&target)
}

/// There is no cookie to clear, so this only sends the browser on.
pub fn logout(state: &State, request: &Incoming) -> Response {
    redirect_target(state, request)
        .map_or_else(|_| page(StatusCode::OK, "<p>You are signed out.</p>"), |to| redirect(&to))
}

fn redirect_target(state: &State, request: &Incoming) -> Result<Url, &'static str> {
    let client = state.org.get(CLIENTS, request.query("client_id").unwrap_or_default());
    let client = client.ok_or("No OAuth client has this client_id.")?;
    let given = request.query("redirect_uri").unwrap_or_default();
    let target = Url::parse(given).map_err(|_| "redirect_uri is missing or is not a URL.")?;
    let is_loopback = matches!(target.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let is_allowed = (is_loopback && matches!(target.scheme(), "http" | "https"))
        || client["registeredRedirectUri"].items().iter().any(|registered| registered == given);
    is_allowed.then_some(target).ok_or("redirect_uri must be on loopback, or registered for the client.")
}

fn redirect(target: &Url) -> Response {
    let mut response = reply::empty(StatusCode::FOUND);
    reply::set_header(&mut response, "location", target.as_str());
    response
}

fn question(state: &State, client: &str, email: &str, problem: &str) -> String {
    let client = state.org.get(CLIENTS, client).unwrap_or_default();
    format!(
        "<p><b>{}</b> asks to act as you in this made-up org. There are no passwords here.</p>{problem}\
         <form method=post><label>Email <input name=email value=\"{}\"></label>\
         <button name=decision value=allow>Allow</button> <button name=decision value=deny>Deny</button></form>",
        encode_text(client["name"].text()),
        encode_double_quoted_attribute(email),
    )
}

fn page(status: StatusCode, content: &str) -> Response {
    let html = format!(
        "<!doctype html><html lang=en><meta name=viewport content=\"width=device-width\">\
         <title>Cordboard sandbox</title><style>{STYLE}</style><main><h1>Cordboard sandbox</h1>{content}</main></html>"
    );
    let mut response = reply::content(status, "text/html; charset=utf-8", html);
    let policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
    reply::set_header(&mut response, "content-security-policy", policy);
    response
}
