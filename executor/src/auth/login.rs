//! The token request, for every grant.

use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use cordboard_registry::{Auth, JsonRef};
use http::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE};
use secrecy::{ExposeSecret, SecretString};
use tokio::time::Instant;
use tower::ServiceExt;

use super::{OAuthClient, Source, Token};
use crate::connection::Hosts;
use crate::delay::backoff;
use crate::exchange::{Exchange, Request, Style, successful};
use crate::progress::Monitor;
use crate::reply_limits::MAX_REPLY_BYTES;
use crate::{Error, ErrorKind, HttpService, Progress};

const THROTTLE_TIMEOUT: Duration = Duration::from_secs(60);

pub(crate) struct Login {
    pub hosts: Arc<Hosts>,
    pub http: HttpService,
    /// The path of tokens on the login host.
    pub token_path: &'static str,
    /// The scopes to ask for.
    pub scope: Option<String>,
}

/// A token request's form.
pub(super) struct Form<'a> {
    client: &'a OAuthClient,
    public: Vec<(&'static str, &'a str)>,
    secret: Vec<(&'static str, &'a SecretString)>,
}

impl<'a> Form<'a> {
    pub fn refresh(client: &'a OAuthClient, token: &'a SecretString) -> Self {
        Self { client, public: vec![("grant_type", "refresh_token")], secret: vec![("refresh_token", token)] }
    }

    pub fn first(source: &'a Source) -> Option<Self> {
        let (client, public, secret) = match source {
            Source::Nothing | Source::Person(_) | Source::Implicit(_) => return None,
            Source::Client(client) => (client, vec![("grant_type", "client_credentials")], Vec::new()),
            Source::Code { client, code, redirect_uri, verifier } => (
                client,
                vec![("grant_type", "authorization_code"), ("redirect_uri", redirect_uri.as_str())],
                [("code", code)]
                    .into_iter()
                    .chain(verifier.iter().map(|verifier| ("code_verifier", verifier)))
                    .collect(),
            ),
            Source::Saml { client, org_name, assertion } => (
                client,
                vec![("grant_type", "urn:ietf:params:oauth:grant-type:saml2-bearer"), ("orgName", org_name.as_str())],
                vec![("assertion", assertion)],
            ),
        };
        Some(Self { client, public, secret })
    }

    fn basic(&self) -> Option<String> {
        let secret = self.client.secret.as_ref()?.expose_secret();
        Some(BASE64_STANDARD.encode(format!("{}:{secret}", self.client.id)))
    }

    fn secrets(&self) -> Vec<String> {
        let given = self.secret.iter().map(|(_, value)| *value).chain(&self.client.secret);
        given.map(|secret| secret.expose_secret().to_owned()).chain(self.basic()).collect()
    }

    fn request(&self, login: &Login) -> Result<Request, Error> {
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.extend_pairs(&self.public)
            .extend_pairs(self.secret.iter().map(|(key, value)| (key, value.expose_secret())));
        form.extend_pairs(login.scope.iter().map(|scope| ("scope", scope)));
        let mut request = http::Request::post([login.hosts.login()?, login.token_path].concat())
            .header(CONTENT_TYPE, "application/x-www-form-urlencoded")
            .header(ACCEPT, "application/json");
        if self.client.secret.is_none() || self.secret.iter().any(|(key, _)| *key == "code_verifier") {
            form.append_pair("client_id", &self.client.id);
        }
        if let Some(Ok(mut basic)) = self.basic().map(|basic| http::HeaderValue::try_from(format!("Basic {basic}"))) {
            basic.set_sensitive(true);
            request = request.header(AUTHORIZATION, basic);
        }
        request
            .body(form.finish().into())
            .map_err(|error| Error::refused(format!("the login URL is unusable: {error}")).with_source(error))
    }
}

impl Login {
    pub(super) async fn exchange(&self, form: &Form<'_>, monitor: &Monitor) -> Result<Token, Error> {
        let mut request = form.request(self)?;
        // A code, assertion or refresh token may be spent by a request whose reply was lost.
        let resend_safe = form.secret.is_empty();
        Exchange { monitor: monitor.clone(), auth: Auth::None, resend_safe, style: Style::Plain }.attach(&mut request);
        let give_up = Instant::now() + THROTTLE_TIMEOUT;
        let mut throttles = 0;
        loop {
            let response = self.http.clone().oneshot(request.clone()).await.map_err(unreachable)?;
            let error = match successful(response, true, || form.secrets()) {
                Ok(response) => return read_token(response.body().bytes().map_or(&[], |bytes| bytes)),
                Err(error) => error,
            };
            let is_throttled = error.body().is_some_and(|body| body.text().contains("rate limit exceeded"));
            if !is_throttled || Instant::now() >= give_up {
                return Err(rejection(error, is_throttled));
            }
            let delay = backoff(throttles + 3);
            monitor.report(Progress::Waiting { reason: "a throttled login".into(), delay });
            monitor.sleep(delay).await?;
            throttles += 1;
        }
    }
}

/// Whatever became of the login, the call that needed it was not sent.
fn unreachable(error: Error) -> Error {
    match error.kind() {
        ErrorKind::UnknownOutcome => {
            Error::new(ErrorKind::Network, "the login host did not answer; sign in again").with_source(error)
        }
        ErrorKind::Decode => {
            let limit = MAX_REPLY_BYTES >> 20;
            let message = format!("cannot sign in: the login host's reply is larger than the limit of {limit} MiB");
            Error::new(ErrorKind::Network, message)
        }
        _ => error.during("cannot sign in"),
    }
}

fn rejection(mut error: Error, is_throttled: bool) -> Error {
    let is_refusal = error.status().is_some_and(|status| matches!(status.as_u16(), 400 | 401 | 403)) && !is_throttled;
    match error.code() {
        Some(code) => error.0.message = format!("[{code}] {}", error.message()),
        None => error = error.during("cannot sign in"),
    }
    error.with_kind(if is_refusal { ErrorKind::NotSignedIn } else { ErrorKind::Api })
}

fn read_token(body: &[u8]) -> Result<Token, Error> {
    let json = std::str::from_utf8(body).ok().and_then(|text| JsonRef::parse(text).ok());
    let field = |name: &str| json?.at(name)?.as_scalar().filter(|text| !text.is_empty());
    let access = field("access_token").ok_or_else(|| {
        Error::new(ErrorKind::NotSignedIn, "the login host answered without a token; check the region or login URL")
    })?;
    let lifetime = field("expires_in").and_then(|seconds| Duration::try_from_secs_f64(seconds.parse().ok()?).ok());
    Ok(Token::expiring(&access, field("refresh_token").as_deref(), lifetime, lifetime.unwrap_or_default()))
}
