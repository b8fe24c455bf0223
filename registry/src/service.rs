//! A host other than the platform, with its own credentials and pace.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

/// What is declared about a service. Its secrets come from a profile or the environment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Service {
    /// Its usual address, with any base path. Without one, each user must give theirs.
    pub url: Option<String>,
    /// The path that follows an address which a user gives with none.
    pub base_path: String,
    /// How it takes credentials.
    pub scheme: Scheme,
    /// Requests a minute.
    pub rate_limit: Option<NonZeroU32>,
    /// One more environment variable that may hold its token.
    pub token_variable: Option<String>,
}

/// How a service takes credentials.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scheme {
    /// It may need none. A token is sent as a bearer token if there is one.
    #[default]
    Optional,
    /// `Authorization: Bearer TOKEN`.
    Bearer,
    /// HTTP basic authentication, with a user and a password.
    Basic,
    /// An API key in the header of this name.
    Header(String),
    /// An API key in the query parameter of this name.
    Query(String),
    /// OAuth's client credentials grant.
    ClientCredentials {
        /// Where tokens come from: an address, or a path on the service's host.
        token_url: String,
        /// The scopes to ask for, separated by spaces.
        scope: Option<String>,
    },
}

impl Service {
    /// A service that takes credentials in this way.
    pub fn new(scheme: Scheme) -> Self {
        Self { scheme, ..Self::default() }
    }

    /// Sets its usual address.
    pub fn with_url(self, url: &str) -> Self {
        Self { url: Some(url.to_owned()), ..self }
    }

    /// Sets its pace, in requests a minute. 0 is no limit.
    pub fn with_rate_limit(self, per_minute: u32) -> Self {
        Self { rate_limit: NonZeroU32::new(per_minute), ..self }
    }
}

/// An `area!` that has a service.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct ServiceDeclaration {
    pub area: &'static str,
    pub origin: &'static str,
    pub service: fn() -> Service,
}

inventory::collect!(ServiceDeclaration);

pub(crate) fn linked_services() -> impl Iterator<Item = &'static ServiceDeclaration> {
    inventory::iter::<ServiceDeclaration>.into_iter()
}

/// Whether a service may be called this. Its name is part of routes, file names and environment variables.
pub const fn is_service_name(name: &str) -> bool {
    let (bytes, mut index) = (name.as_bytes(), 0);
    while index < bytes.len() {
        if !matches!(bytes[index], b'a'..=b'z' | b'0'..=b'9' | b'-') {
            return false;
        }
        index += 1;
    }
    !bytes.is_empty() && bytes.len() <= 64 && bytes[0].is_ascii_lowercase()
}
