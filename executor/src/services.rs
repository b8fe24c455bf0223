//! The services beside the platform, each with its own address, identity and pace.
//!
//! A request for one carries its [`Link`] and that link's identity, and never the caller's. So the platform's token is
//! not there to be sent, even where both are on one host.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use cordboard_registry::{Registry, Scheme, Service, percent_encode};
use http::header::AUTHORIZATION;
use http::{HeaderName, Uri};
use secrecy::{ExposeSecret, SecretString};

use crate::auth::{Login, Token, TokenCache};
use crate::connection::{Hosts, Secret, credential_variables, service_address, service_variable};
use crate::exchange::Request;
use crate::pacing::Pacer;
use crate::{Connection, Credentials, Error, ErrorKind, HttpService, Identity, ServiceConnection};

/// A service's settings are read at its first call, so one that is wrongly set up stops no other.
pub(crate) struct Services {
    pub platform: Arc<Hosts>,
    registry: Registry,
    connection: Connection,
    logins: HttpService,
    links: Mutex<HashMap<String, Arc<Link>>>,
}

pub(crate) struct Link {
    pub hosts: Arc<Hosts>,
    pub identity: Identity,
    pub login: Arc<Login>,
    pub carrier: Carrier,
    /// Why a call that needs credentials cannot be made.
    pub lack: Option<Error>,
    /// A password, which an error page may quote though it was sent encoded.
    password: Option<SecretString>,
}

/// Where a token goes in a request.
pub(crate) enum Carrier {
    Nowhere,
    /// A header, with what comes before the token.
    Header(HeaderName, &'static str),
    Query(String),
}

impl Services {
    pub fn new(registry: Registry, connection: Connection, login: &Login) -> Self {
        Self {
            platform: login.hosts.clone(),
            registry,
            connection,
            logins: login.http.clone(),
            links: Mutex::default(),
        }
    }

    pub fn link(&self, name: &str) -> Result<Arc<Link>, Error> {
        let mut links = self.links.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(link) = links.get(name) {
            return Ok(link.clone());
        }
        let declared = self.registry.service(name);
        let declared = declared.ok_or_else(|| Error::refused(format!("there is no service named {name}")))?;
        let link = Arc::new(self.connect(name, &declared, self.connection.service(name, &declared)?)?);
        links.insert(name.to_owned(), link.clone());
        Ok(link)
    }

    fn connect(&self, name: &str, declared: &Service, given: ServiceConnection) -> Result<Link, Error> {
        let url = address(name, declared, &given)?;
        let (login_url, scope) = match &given.secret {
            Some(Secret::Client { .. }) => login_of(name, declared, &given).map(|(url, scope)| (Some(url), scope))?,
            _ => (None, None),
        };
        let hosts = Arc::new(Hosts::of_service(name, &url, login_url.as_deref(), self.connection.allow_http)?);
        let (mut store, mut password) = (None, None);
        let as_pair = |token: &SecretString| {
            let (user, password) =
                token.expose_secret().split_once(':').filter(|_| declared.scheme == Scheme::Basic)?;
            Some(Secret::Password { user: user.to_owned(), password: password.into() })
        };
        let pair = if let Some(Secret::Token(token)) = &given.secret { as_pair(token) } else { None };
        let (credentials, carrier) = match pair.as_ref().or(given.secret.as_ref()) {
            None if declared.scheme == Scheme::Basic => (Credentials::default(), Carrier::BASIC),
            None => (Credentials::default(), Carrier::of(name, &declared.scheme)?),
            Some(Secret::Token(token)) => {
                (Credentials::access_token(token.expose_secret()), Carrier::of(name, &declared.scheme)?)
            }
            Some(Secret::Password { user, password: own }) => {
                password = Some(own.clone());
                let encoded = BASE64_STANDARD.encode(format!("{user}:{}", own.expose_secret()));
                (Credentials::access_token(&encoded), Carrier::BASIC)
            }
            Some(Secret::Client { id, secret }) => {
                let asked = scope.as_deref().unwrap_or_default();
                let key = ["service", name, hosts.login()?, id, secret.expose_secret(), asked];
                store = self.connection.home.as_ref().map(|home| Box::new(TokenCache::new(home, &key)) as _);
                (Credentials::client(id, secret.expose_secret()), Carrier::bearer())
            }
        };
        let is_public =
            given.secret.is_none() && declared.scheme == Scheme::Optional && declared.token_variable.is_none();
        let lack = (given.secret.is_none() && !is_public).then(|| {
            let advice = match self.connection.reads_service_variables() {
                true => format!("set {}, or add it to the profile", credential_variables(name, declared)),
                false => "this program gives them by `ClientBuilder::with_service`, and reads no variable".into(),
            };
            Error::new(ErrorKind::NotSignedIn, format!("the service {name} has no credentials; {advice}"))
        });
        let pacer = Pacer::new(given.rate_limit.or(declared.rate_limit));
        Ok(Link {
            identity: Identity::with_parts(credentials, None, store, pacer),
            login: Arc::new(Login { hosts: hosts.clone(), http: self.logins.clone(), token_path: "", scope }),
            carrier: if is_public { Carrier::Nowhere } else { carrier },
            hosts,
            lack,
            password,
        })
    }
}

fn address(name: &str, declared: &Service, given: &ServiceConnection) -> Result<String, Error> {
    let Some(url) = given.url.as_ref().or(declared.url.as_ref()).map(|url| url.trim()) else {
        let variable = service_variable(name, "URL");
        return Err(Error::refused(format!("the service {name} has no address; set {variable}")));
    };
    Ok(service_address(url, declared))
}

/// Where its tokens come from, and the scopes to ask for.
fn login_of(name: &str, declared: &Service, given: &ServiceConnection) -> Result<(String, Option<String>), Error> {
    let (usual, scope) = match &declared.scheme {
        Scheme::ClientCredentials { token_url, scope } => (Some(token_url), scope.clone()),
        _ => (None, None),
    };
    // The real service's token would otherwise be fetched, and then sent to whatever stands in for it.
    let is_replaced = given.url.is_some() && declared.url.is_some() && given.url != declared.url;
    let url = given.login_url.as_ref().or(usual.filter(|usual| !is_replaced || !usual.contains("://")));
    let variable = service_variable(name, "LOGIN_URL");
    let unknown = || Error::refused(format!("it is not known where this {name} gives tokens; set {variable}"));
    Ok((url.ok_or_else(unknown)?.clone(), scope))
}

impl Link {
    /// The service that a request is for, unless that is the platform.
    pub fn of(request: &Request) -> Option<Arc<Self>> {
        request.extensions().get().cloned()
    }

    /// Makes a request the service's, in place of the caller's.
    pub fn attach(self: Arc<Self>, request: &mut Request) {
        request.extensions_mut().insert(self.identity.clone());
        request.extensions_mut().insert(self);
    }

    pub fn password(&self) -> Option<String> {
        self.password.as_ref().map(|password| password.expose_secret().to_owned())
    }
}

impl Carrier {
    const BASIC: Self = Self::Header(AUTHORIZATION, "Basic ");

    pub const fn bearer() -> Self {
        Self::Header(AUTHORIZATION, "Bearer ")
    }

    fn of(service: &str, scheme: &Scheme) -> Result<Self, Error> {
        let unusable =
            |_| Error::refused(format!("the service {service} names a header for its key that is not valid"));
        Ok(match scheme {
            Scheme::Header(name) => Self::Header(name.parse().map_err(unusable)?, ""),
            Scheme::Query(name) => Self::Query(name.clone()),
            _ => Self::bearer(),
        })
    }

    pub fn add(&self, token: &Token, request: &mut Request) -> Result<(), Error> {
        match self {
            Self::Nowhere => {}
            Self::Header(name, prefix) => drop(request.headers_mut().insert(name, token.header(prefix)?)),
            Self::Query(name) => *request.uri_mut() = with_query(request.uri(), name, token.expose())?,
        }
        Ok(())
    }
}

/// The address with this parameter last. A redirect or a link to the next page may have had it already.
pub(crate) fn with_query(uri: &Uri, name: &str, value: &str) -> Result<Uri, Error> {
    let (text, start) = (uri.to_string(), format!("{}=", percent_encode(name)));
    let (base, query) = text.split_once('?').unwrap_or((&text, ""));
    let others = query.split('&').filter(|pair| !pair.is_empty() && !pair.starts_with(&start));
    let query = others.flat_map(|pair| [pair, "&"]).collect::<String>();
    let whole = format!("{base}?{query}{start}{}", percent_encode(value));
    whole.parse().map_err(|cause| Error::refused(format!("the URL cannot be sent: {cause}")))
}
