//! Signing in, by authorization code with PKCE.
//!
//! A sign-in that is under way is a sealed cookie. So only the browser that began it can finish it, any replica can
//! serve that browser, and strangers who begin many fill no store.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Query, State};
use axum::http::header::{CACHE_CONTROL, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use cordboard_executor::{Client, Credentials, Error, ErrorKind, Identity};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use url::{Position, Url};

use super::audit::Line;
use super::membership::{Membership, Person};
use super::pages;
use super::paths::CALLBACK;
use super::session::{Record, Session, now};
use super::site::Site;
use super::tenant::Tenant;
use crate::random::random_text;

pub const SESSION_COOKIE: &str = "cordboard_session";
const TIME_ALLOWED: Duration = Duration::from_secs(600);
/// A longer return path would not fit in the cookie.
const LONGEST_BACK: usize = 2000;

type Fields = Query<HashMap<String, String>>;

#[derive(Serialize, Deserialize)]
struct Pending {
    org: String,
    verifier: String,
    redirect_uri: String,
    back: String,
    /// Milliseconds since 1970.
    began: u64,
}

/// Each has a cookie of its own, so that two tabs can sign in at once.
fn cookie_name(state: &str) -> String {
    format!("cordboard_sign_in_{}", String::from_iter(state.chars().filter(char::is_ascii_hexdigit).take(8)))
}

/// A path on this site, whatever was given.
fn return_path(origin: &str, given: &str) -> String {
    let url = Url::parse(origin).and_then(|own| own.join(given)).ok();
    let url = url.filter(|url| url.origin().ascii_serialization() == origin);
    let fitting =
        url.iter().flat_map(|url| [&url[Position::BeforePath..], url.path()]).find(|path| path.len() <= LONGEST_BACK);
    let is_page = |path: &&str| path.starts_with('/') && !path.starts_with("//") && !path.starts_with("/auth/");
    fitting.filter(is_page).unwrap_or("/").to_owned()
}

fn redirect(to: &str, cookies: impl IntoIterator<Item = String>) -> Response {
    let cookies = AppendHeaders(cookies.into_iter().map(|cookie| (SET_COOKIE, cookie)));
    (cookies, [(CACHE_CONTROL, "no-store")], Redirect::to(to)).into_response()
}

pub async fn begin(State(site): State<Arc<Site>>, headers: HeaderMap, Query(fields): Fields) -> Response {
    let config = &site.common.config;
    let origin = site.address.origin_of(&headers).unwrap_or(site.address.main_origin());
    let back = return_path(origin, fields.get("back").map_or("/", String::as_str));
    let tenant = match (fields.get("org"), config.tenants.as_slice()) {
        (None, [only]) => Some(only),
        (chosen, all) => all.iter().find(|tenant| Some(&tenant.id) == chosen),
    };
    let Some(tenant) = tenant else { return pages::chooser(&config.tenants, &back) };
    let leave = || {
        let (state, redirect_uri) = (random_text()?, format!("{origin}{CALLBACK}"));
        let pending = Pending { org: tenant.id.clone(), verifier: random_text()?, redirect_uri, back, began: now() };
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs([
                ("client_id", tenant.client_id.as_str()),
                ("redirect_uri", &pending.redirect_uri),
                ("response_type", "code"),
                ("state", &state),
                ("code_challenge", &BASE64_URL_SAFE_NO_PAD.encode(digest(&SHA256, pending.verifier.as_bytes()))),
                ("code_challenge_method", "S256"),
            ])
            .finish();
        let sealed = BASE64_URL_SAFE_NO_PAD.encode(config.vault.seal_json(&format!("sign-in {state}"), &pending)?);
        let cookie = site.address.set_cookie(&cookie_name(&state), &sealed, TIME_ALLOWED);
        Ok(redirect(&format!("{}/oauth/authorize?{query}", tenant.login_url), [cookie]))
    };
    leave().unwrap_or_else(|error: Error| pages::failure(StatusCode::INTERNAL_SERVER_ERROR, error.message()))
}

pub async fn finish(State(site): State<Arc<Site>>, headers: HeaderMap, Query(fields): Fields) -> Response {
    // A task of its own, so a token is never left half taken in when the browser goes.
    let finished = site.common.shutdown.requests.clone().spawn(async move { site.finish(&headers, &fields).await });
    finished.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

impl Site {
    fn pending(&self, headers: &HeaderMap, state: &str) -> Option<(Pending, &Tenant)> {
        let config = &self.common.config;
        let sealed = BASE64_URL_SAFE_NO_PAD.decode(self.address.cookie(headers, &cookie_name(state))?).ok()?;
        let pending: Pending = config.vault.open_json(&format!("sign-in {state}"), sealed)?;
        let tenant = config.tenants.iter().find(|tenant| tenant.id == pending.org)?;
        (Duration::from_millis(now().saturating_sub(pending.began)) < TIME_ALLOWED).then_some((pending, tenant))
    }

    async fn finish(&self, headers: &HeaderMap, fields: &HashMap<String, String>) -> Response {
        let field =
            |name: &str| String::from_iter(fields.get(name).into_iter().flat_map(|value| value.chars()).take(500));
        let Some((pending, tenant)) = self.pending(headers, &field("state")) else {
            let reason =
                "it was not begun in this browser within the last ten minutes, or the browser keeps no cookies";
            return pages::failure(StatusCode::BAD_REQUEST, reason);
        };
        let mut person = None;
        let admitted = match fields.get("code") {
            Some(code) => self.admit(tenant, &pending, code, &mut person).await,
            None => {
                Err(Error::refused(format!("the platform said [{}] {}", field("error"), field("error_description"))))
            }
        };
        let line = Line::new("sign_in", Some(&tenant.id), person.as_ref());
        let spent = self.address.clear_cookie(&cookie_name(&field("state")));
        let cookie = match admitted {
            Ok(cookie) => cookie,
            Err(error) => {
                let is_refusal = matches!(error.kind(), ErrorKind::Refused | ErrorKind::NotSignedIn);
                let (outcome, status) = if is_refusal {
                    ("refused", StatusCode::FORBIDDEN)
                } else {
                    ("failed", StatusCode::SERVICE_UNAVAILABLE)
                };
                self.common.metrics.sign_in(outcome);
                self.common.audit.try_append(line.failed(outcome, &error));
                return ([(SET_COOKIE, spent)], pages::failure(status, &error.to_string())).into_response();
            }
        };
        if let Some(former) = self.address.cookie(headers, SESSION_COOKIE)
            && let Ok(Some(former)) = self.sessions.find(former).await
        {
            // If this fails it expires, and the browser no longer has its cookie.
            let _ = self.sessions.end(&former, "replaced", None).await;
        }
        self.common.metrics.sign_in("ok");
        self.common.audit.append_or_warn(line.with("outcome", "ok"));
        let life = self.common.config.sessions.lifetime_seconds.duration();
        redirect(&pending.back, [self.address.set_cookie(SESSION_COOKIE, &cookie, life), spent])
    }

    /// Gives the cookie of a new session.
    async fn admit(
        &self,
        tenant: &Tenant,
        pending: &Pending,
        code: &str,
        person: &mut Option<Person>,
    ) -> Result<String, Error> {
        let (cookie, store) = (random_text()?, &self.common.config.store);
        let session = Session::of(&self.common, &cookie);
        store.create(&session.name, TIME_ALLOWED).await?;
        let credentials =
            Credentials::authorization_code(tenant.oauth.clone(), code, &pending.redirect_uri, Some(&pending.verifier));
        let client = tenant.client_as(Identity::stored(credentials, session.clone()));
        let admitted = self.identify(tenant, &client, &session, person).await;
        if admitted.is_err() {
            let _ = client.sign_out().await;
            let _ = store.remove(&session.name).await;
        }
        admitted.map(|()| cookie)
    }

    async fn identify(
        &self,
        tenant: &Tenant,
        client: &Client,
        session: &Session,
        person: &mut Option<Person>,
    ) -> Result<(), Error> {
        let config = &self.common.config;
        client.sign_in().await?;
        let token = client.check_token().await?;
        let about = |path: &str| String::from(token.view().at(path).and_then(|text| text.as_str()).unwrap_or_default());
        let (org, org_name) = (about("organization.id"), about("organization.name"));
        let (asked, membership) = (Instant::now(), Membership::read(client).await);
        *person = membership.as_ref().ok().map(|membership| membership.person.clone());
        if !org.eq_ignore_ascii_case(&tenant.id) {
            return Err(Error::refused(format!("this server does not admit the organisation {org_name} ({org}) here")));
        }
        let membership = membership?;
        let record = Record { org: tenant.id.clone(), org_name, person: membership.person.clone(), began: now() };
        session.set_record(&record).await?;
        if let Some(active) = self.sessions.begin(session.clone(), record) {
            active.member.set_membership(membership, asked).await?;
            config.store.keep(&session.name, active.life()).await?;
        }
        Ok(())
    }
}
