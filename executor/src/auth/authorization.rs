//! The browser's half of a person's sign-in: the address to open, and the reading of what comes back.

use std::collections::HashMap;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use secrecy::{ExposeSecret, SecretString};
use sha2::{Digest, Sha256};

use super::random::random_text;
use super::{Credentials, OAuthClient, Source, Token};
use crate::platform_error::one_line;
use crate::{Connection, Error, ErrorKind};

/// A request that a person sign in.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Authorization {
    /// The organisation's short name, for single sign-on. It needs [`Self::provider`].
    pub org: Option<String>,
    /// The identity provider, for single sign-on. It needs [`Self::org`].
    pub provider: Option<String>,
    /// The id of the organisation to enter, for a trusted user.
    pub target: Option<String>,
    /// The email to fill in.
    pub login_hint: Option<String>,
    /// Ask for the password even if the browser is signed in.
    pub prompt_login: bool,
    client: OAuthClient,
    redirect_uri: String,
    flow: Flow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flow {
    Pkce,
    Code,
    Implicit,
}

/// A sign-in that waits for the browser to come back.
#[derive(Debug)]
pub struct PendingSignIn {
    url: String,
    state: String,
    verifier: Option<SecretString>,
    request: Authorization,
}

impl Authorization {
    /// The authorization code grant with PKCE.
    pub fn pkce(client: OAuthClient, redirect_uri: &str) -> Self {
        let redirect_uri = redirect_uri.to_owned();
        Self {
            org: None,
            provider: None,
            target: None,
            login_hint: None,
            prompt_login: false,
            client,
            redirect_uri,
            flow: Flow::Pkce,
        }
    }

    /// The authorization code grant without PKCE, for a client that has a secret.
    pub fn code(client: OAuthClient, redirect_uri: &str) -> Self {
        Self { flow: Flow::Code, ..Self::pkce(client, redirect_uri) }
    }

    /// The implicit grant. The platform has closed it to new clients, and ends it in 2027.
    pub fn implicit(client: OAuthClient, redirect_uri: &str) -> Self {
        Self { flow: Flow::Implicit, ..Self::pkce(client, redirect_uri) }
    }

    /// Makes the address to open, with a fresh `state` and PKCE verifier.
    pub fn begin(self, connection: &Connection) -> Result<PendingSignIn, Error> {
        // The words are those of the official JavaScript SDK.
        match (&self.org, &self.provider) {
            (Some(_), None) => return Err(Error::refused("opts.provider must be set if opts.org is set")),
            (None, Some(_)) => return Err(Error::refused("opts.org must be set if opts.provider is set")),
            _ => {}
        }
        let state = random_text()?;
        let verifier = (self.flow == Flow::Pkce).then(random_text).transpose()?;
        let challenge = verifier.as_ref().map(|verifier| BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(verifier)));
        let pairs = [
            ("client_id", Some(self.client.id.as_str())),
            ("redirect_uri", Some(&self.redirect_uri)),
            ("response_type", Some(if self.flow == Flow::Implicit { "token" } else { "code" })),
            ("state", Some(&state)),
            ("code_challenge", challenge.as_deref()),
            ("code_challenge_method", challenge.as_ref().map(|_| "S256")),
            ("org", self.org.as_deref()),
            ("provider", self.provider.as_deref()),
            ("target", self.target.as_deref()),
            ("login_hint", self.login_hint.as_deref()),
            ("prompt", self.prompt_login.then_some("login")),
        ];
        let given = pairs.into_iter().filter_map(|(key, value)| Some((key, value?)));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
        let url = format!("{}/oauth/authorize?{query}", connection.hosts()?.login()?);
        Ok(PendingSignIn { url, state, verifier: verifier.map(Into::into), request: self })
    }
}

impl PendingSignIn {
    /// The address for the person's browser.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Whether the address that a browser came back to carries this sign-in's `state`.
    pub fn is_answered_by(&self, returned: &str) -> bool {
        fields(returned).get("state") == Some(&self.state)
    }

    /// Reads the address that the browser came back to: its query or, for the implicit grant, its fragment.
    pub fn finish(&self, returned: &str) -> Result<Credentials, Error> {
        let failed = |message: &str| Error::new(ErrorKind::NotSignedIn, one_line(message, 500));
        if !self.is_answered_by(returned) {
            return Err(failed("the browser came back with another sign-in's `state`; start again"));
        }
        let fields = fields(returned);
        if let Some(error) = fields.get("error") {
            return Err(failed(&format!("[{error}] {}", fields.get("error_description").map_or("", String::as_str))));
        }
        let Authorization { client, redirect_uri, flow, .. } = &self.request;
        let field =
            |name: &str| fields.get(name).ok_or_else(|| failed(&format!("the browser came back without `{name}`")));
        if *flow == Flow::Implicit {
            let lifetime = fields.get("expires_in").and_then(|seconds| seconds.parse().ok()).map(Duration::from_secs);
            let token = Token::expiring(field("access_token")?, None, lifetime, Duration::ZERO);
            return Ok(Credentials { source: Source::Implicit(client.clone()), token: Some(token) });
        }
        let verifier = self.verifier.as_ref().map(ExposeSecret::expose_secret);
        Ok(Credentials::authorization_code(client.clone(), field("code")?, redirect_uri, verifier))
    }
}

fn fields(address: &str) -> HashMap<String, String> {
    address.trim().split(['?', '#']).flat_map(|part| form_urlencoded::parse(part.as_bytes()).into_owned()).collect()
}
