//! The settings of one connection.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::PathBuf;

use cordboard_registry::{Service, service_route};
use secrecy::{ExposeSecret, SecretString};

use super::{Hosts, Region, ServiceConnection};
use crate::auth::{Source, TokenCache};
use crate::{Credentials, Error};

/// One organisation, and the way to reach it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Connection {
    /// The region, which gives both hosts.
    pub region: Region,
    /// Replaces the region's API host. It may have a gateway's path prefix.
    pub api_url: Option<String>,
    /// Replaces the region's login host. Signing in needs it whenever the API host is replaced.
    pub login_url: Option<String>,
    /// Allows plain `http` beyond loopback.
    pub allow_http: bool,
    /// How to get a token.
    pub credentials: Credentials,
    /// The profile that this came from.
    pub profile: Option<String>,
    /// The email of the person who signs in. People who share a profile each get their own cached token.
    pub user: Option<String>,
    /// Where a browser comes back to after signing in.
    pub redirect_uri: Option<String>,
    /// The folder in which tokens are kept between runs. Without one they are kept in memory only.
    pub home: Option<PathBuf>,
    /// Requests a minute, evenly spaced.
    pub rate_limit: Option<NonZeroU32>,
    /// The IANA zone of times that are given with no offset.
    pub time_zone: Option<String>,
    /// A PEM file of certificates to trust besides the system's.
    pub ca_file: Option<PathBuf>,
    /// A PEM file with a client certificate.
    pub client_certificate_file: Option<PathBuf>,
    /// A PEM file with that certificate's key, if it is not in the same file.
    pub client_key_file: Option<PathBuf>,
    /// What the user should know about how this was chosen.
    pub notes: Vec<String>,
    pub(crate) services: BTreeMap<String, ServiceConnection>,
    pub(crate) profile_services: BTreeMap<String, ServiceConnection>,
    pub(crate) service_source: ServiceSource,
    pub(crate) guest_token: Option<SecretString>,
    pub(crate) proxy: Option<SecretString>,
    pub(crate) redis_url: Option<SecretString>,
}

/// Where a service's settings come from, besides the connection's own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ServiceSource {
    #[default]
    Nowhere,
    /// Its variables, over the default profile's settings.
    Environment,
    /// Its variables, only if the named profile says nothing of it.
    EnvironmentIfUnset,
    /// Every service is on the API host, under its route.
    Sandbox,
}

impl Connection {
    /// A region's own hosts.
    pub fn new(region: Region, credentials: Credentials) -> Self {
        Self { region, credentials, ..Self::default() }
    }

    /// One address that serves both the API and the login, such as a sandbox.
    pub fn at(url: &str, credentials: Credentials) -> Self {
        Self { api_url: Some(url.into()), login_url: Some(url.into()), credentials, ..Self::default() }
    }

    /// Sends this token, instead of the OAuth one, on guest chat and web messaging operations.
    pub fn with_guest_token(self, token: &str) -> Self {
        Self { guest_token: Some(token.into()), ..self }
    }

    /// Reaches the service of this name with these settings, whatever the environment says.
    pub fn with_service(mut self, name: &str, service: ServiceConnection) -> Self {
        self.services.insert(name.to_owned(), service);
        self
    }

    /// For a connection to a sandbox: every service is there too, whatever else is set.
    pub fn with_sandbox_services(self) -> Self {
        Self { service_source: ServiceSource::Sandbox, ..self }
    }

    pub(crate) fn reads_service_variables(&self) -> bool {
        self.service_source != ServiceSource::Nowhere
    }

    pub(crate) fn service(&self, name: &str, declared: &Service) -> Result<ServiceConnection, Error> {
        let own = self.profile_services.get(name).cloned();
        Ok(match (self.service_source, own) {
            (ServiceSource::Sandbox, _) => {
                ServiceConnection::at(&(self.hosts()?.api + &service_route(name, ""))).with_token("sandbox-service")
            }
            _ if let Some(given) = self.services.get(name) => given.clone(),
            (ServiceSource::Nowhere, own) | (ServiceSource::EnvironmentIfUnset, own @ Some(_)) => {
                own.unwrap_or_default()
            }
            (_, own) => ServiceConnection::from_env(name, declared)?.over(own.unwrap_or_default()),
        })
    }

    /// Uses this proxy, whatever the proxy variables say.
    pub fn with_proxy(self, url: &str) -> Self {
        Self { proxy: Some(url.into()), ..self }
    }

    /// Shares one token, one request budget and any 429's pause with every process that has the same client
    /// credentials and the same Redis. It needs the `redis` feature, and draws a warning without it.
    pub fn with_redis_url(self, url: &str) -> Self {
        Self { redis_url: Some(url.into()), ..self }
    }

    /// The address that ends a person's session in their browser.
    pub fn logout_url(&self, redirect_uri: &str) -> Result<String, Error> {
        let client = self.credentials.oauth_client().map_or("", |client| &client.id);
        let pairs = [("client_id", client), ("redirect_uri", redirect_uri)];
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        Ok(format!("{}/logout?{query}", self.hosts()?.login()?))
    }

    pub(crate) fn hosts(&self) -> Result<Hosts, Error> {
        Hosts::new(self.region, self.api_url.as_deref(), self.login_url.as_deref(), self.allow_http)
    }

    pub(crate) fn cache(&self, hosts: &Hosts) -> Option<TokenCache> {
        let (home, login, client) = (self.home.as_ref()?, hosts.login().ok()?, self.credentials.oauth_client()?);
        Some(match &self.credentials.source {
            // With the secret, so that a wrong one fails at once and not a day later.
            Source::Client(_) => {
                TokenCache::new(home, &["client", login, &client.id, client.secret.as_ref()?.expose_secret()])
            }
            _ => {
                let user = self.user.as_deref().unwrap_or_default().to_lowercase();
                TokenCache::new(
                    home,
                    &["person", login, &client.id, self.profile.as_deref().unwrap_or_default(), &user],
                )
            }
        })
    }
}
