//! How one user reaches a service beside the platform.

use std::num::NonZeroU32;

use cordboard_registry::{Scheme, Service};
use secrecy::SecretString;

use crate::Error;

/// A service's address, credentials and pace. What is left unset is as its area or description declares.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ServiceConnection {
    /// Its address. A path replaces the declared base path, and so does a final slash.
    pub url: Option<String>,
    /// Where OAuth tokens come from.
    pub login_url: Option<String>,
    /// Requests a minute, evenly spaced.
    pub rate_limit: Option<NonZeroU32>,
    pub(crate) secret: Option<Secret>,
}

#[derive(Clone, Debug)]
pub(crate) enum Secret {
    /// A bearer token or an API key, as the service's scheme has it.
    Token(SecretString),
    Password {
        user: String,
        password: SecretString,
    },
    Client {
        id: String,
        secret: SecretString,
    },
}

impl ServiceConnection {
    /// The service at this address.
    pub fn at(url: &str) -> Self {
        Self { url: Some(url.to_owned()), ..Self::default() }
    }

    /// Sends a bearer token, or an API key where the service takes one.
    pub fn with_token(self, token: &str) -> Self {
        Self { secret: Some(Secret::Token(token.into())), ..self }
    }

    /// Uses HTTP basic authentication.
    pub fn with_password(self, user: &str, password: &str) -> Self {
        Self { secret: Some(Secret::Password { user: user.to_owned(), password: password.into() }), ..self }
    }

    /// Gets tokens by OAuth's client credentials grant.
    pub fn with_client(self, id: &str, secret: &str) -> Self {
        Self { secret: Some(Secret::Client { id: id.to_owned(), secret: secret.into() }), ..self }
    }

    /// What the service's variables say.
    pub(crate) fn from_env(name: &str, declared: &Service) -> Result<Self, Error> {
        let read = |variable: &str| {
            let value = std::env::var_os(variable)?.to_string_lossy().trim().to_owned();
            Some(value).filter(|value| !value.is_empty())
        };
        let own = |setting: &str| read(&variable(name, setting));
        let lacks = |set: &str, unset: &str| {
            Error::refused(format!("{} is set, but {} is not", variable(name, set), variable(name, unset)))
        };
        let wrong_rate = |_| {
            let variable = variable(name, "RATE_LIMIT");
            Error::refused(format!("{variable} must be a whole number of requests a minute, above 0"))
        };
        let rate_limit = own("RATE_LIMIT").map(|text| text.parse().map_err(wrong_rate)).transpose()?;
        let found = Self { url: own("URL"), login_url: own("LOGIN_URL"), rate_limit, secret: None };
        let token = own("TOKEN").or_else(|| read(declared.token_variable.as_ref()?));
        Ok(match (own("USER"), own("PASSWORD"), token, own("CLIENT_ID"), own("CLIENT_SECRET")) {
            // Many services take a token as the password, and some a key as the user, with no password.
            (Some(user), password, token, ..) => found.with_password(&user, &password.or(token).unwrap_or_default()),
            (_, _, Some(token), ..) => found.with_token(&token),
            (.., Some(id), Some(secret)) => found.with_client(&id, &secret),
            (_, Some(_), ..) => return Err(lacks("PASSWORD", "USER")),
            (.., Some(_), None) => return Err(lacks("CLIENT_ID", "CLIENT_SECRET")),
            (.., None, Some(_)) => return Err(lacks("CLIENT_SECRET", "CLIENT_ID")),
            _ => found,
        })
    }

    /// These settings, with the rest from a profile's. Its secret never goes to an address that these name.
    pub(crate) fn over(self, stored: Self) -> Self {
        let is_elsewhere = |own: &Option<String>, theirs: &Option<String>| own.is_some() && own != theirs;
        if is_elsewhere(&self.url, &stored.url) || is_elsewhere(&self.login_url, &stored.login_url) {
            return self;
        }
        Self { rate_limit: self.rate_limit.or(stored.rate_limit), secret: self.secret.or(stored.secret), ..stored }
    }
}

/// A service's whole address. A URL with no path gets the declared base path.
pub fn service_address(url: &str, declared: &Service) -> String {
    let has_path = url.split_once("://").is_none_or(|(_, rest)| rest.contains('/'));
    if has_path { url.to_owned() } else { format!("{url}{}", declared.base_path) }
}

/// Such as `CORDBOARD_SERVICE_HELP_DESK_TOKEN`.
pub fn variable(service: &str, setting: &str) -> String {
    format!("CORDBOARD_SERVICE_{}_{setting}", service.to_uppercase().replace('-', "_"))
}

/// The variables that would give a service its credentials, for a message.
pub fn credential_variables(name: &str, declared: &Service) -> String {
    let both = |first, second| format!("{} and {}", variable(name, first), variable(name, second));
    match (&declared.token_variable, &declared.scheme) {
        (Some(own), _) => own.clone(),
        (_, Scheme::Basic) => both("USER", "PASSWORD"),
        (_, Scheme::ClientCredentials { .. }) => both("CLIENT_ID", "CLIENT_SECRET"),
        _ => variable(name, "TOKEN"),
    }
}
