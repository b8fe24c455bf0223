//! A person's sign-in from the page, by PKCE. The verifier and the tokens stay here.

use std::collections::HashMap;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::HOST;
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use cordboard_executor::Error;
use cordboard_executor::internal::Authorization;
use cordboard_registry::Json;
use url::Url;

use super::pending_sign_ins::Waiting;
use super::request::read;
use super::state::{Shared, Target};
use crate::bundle;
use crate::respond::{Answer, ok};

/// The words are those of the official JavaScript SDK.
const NOT_IN_A_BROWSER: &str = "This method is not supported in a browser.";

/// The official SDK's logins that need a secret are refused as it refuses them, and not as unknown operations.
pub fn refuse_login_by_name(name: &str) -> Result<(), Error> {
    let logins = [
        "loginClientCredentialsGrant",
        "loginSaml2BearerGrant",
        "loginCodeAuthorizationGrant",
        "refreshCodeAuthorizationGrant",
    ];
    if logins.contains(&name) { Err(Error::refused(NOT_IN_A_BROWSER)) } else { Ok(()) }
}

/// Takes `{grant: "pkce", back?}` and nothing else: any other grant or field would put a secret in the browser.
pub async fn begin(State(server): Shared, Target(org): Target, headers: HeaderMap, body: Bytes) -> Answer {
    let mut fields: HashMap<String, Json> = read(&body, r#"{"grant": "pkce"}"#)?;
    let mut take = |name: &str| fields.remove(name).and_then(|value| value.decode::<String>().ok());
    let (grant, back) = (take("grant"), take("back"));
    if grant.as_deref() != Some("pkce") || !fields.is_empty() {
        return Err(Error::refused(NOT_IN_A_BROWSER).into());
    }
    let connection = org.client.connection();
    let client = connection.credentials.oauth_client().filter(|_| org.is_for_a_person()).ok_or_else(|| {
        Error::refused("this connection does not sign in as a person; add a profile with the browser grant for that")
    })?;
    // The guard has checked that the host is our own.
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let back = Url::parse(&format!("http://{host}/{}", back.unwrap_or_default().trim_start_matches('/')))
        .map_err(|_| Error::refused("`back` must be a path"))?;
    let mut request = Authorization::pkce(client.clone(), &redirect_uri(connection.redirect_uri.as_deref(), &back)?);
    request.login_hint.clone_from(&connection.user);
    let pending = request.begin(connection)?;
    let answer = Json::object([("url", pending.url().into())]);
    server.sign_ins.add(Waiting { pending, org: org.clone(), back });
    ok(&answer)
}

/// The profile's redirect URI, which must lead back to this explorer. One without a port takes ours.
fn redirect_uri(registered: Option<&str>, own: &Url) -> Result<String, Error> {
    let registered = registered.unwrap_or("http://localhost/callback");
    let is_loopback = |url: &Url| url.scheme() == "http" && matches!(url.host_str(), Some("localhost" | "127.0.0.1"));
    let elsewhere = |advice: &str| {
        Error::refused(format!("the profile's redirect URI, {registered}, does not lead to this explorer; {advice}"))
    };
    let mut url = Url::parse(registered).ok().filter(is_loopback).ok_or_else(|| elsewhere("use `cordboard login`"))?;
    match url.port().filter(|port| *port != 0) {
        // The platform compares it letter for letter.
        port @ Some(_) if port == own.port() => Ok(registered.to_owned()),
        Some(port) => Err(elsewhere(&format!("start it on port {port}, or use `cordboard login`"))),
        None => {
            url.set_port(own.port()).map_err(|()| elsewhere("use `cordboard login`"))?;
            Ok(url.into())
        }
    }
}

/// The browser comes back from another site and so without our cookie. Its proof is the sign-in's `state`.
pub async fn finish_or_serve_page(State(server): Shared, uri: Uri) -> Response {
    let returned = uri.to_string();
    let Some(Waiting { pending, org, back }) = server.sign_ins.take_answered(&returned) else {
        return bundle::serve(uri).await;
    };
    if let Err(error) = async { server.orgs.sign_in(&org, pending.finish(&returned)?).await }.await {
        server.sign_ins.add_failure(&org, error);
    }
    Redirect::to(back.as_str()).into_response()
}
