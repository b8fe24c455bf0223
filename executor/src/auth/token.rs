//! An access token and what came with it.

use std::time::Duration;

use cordboard_registry::Remedy;
use http::HeaderValue;
use secrecy::{ExposeSecret, SecretString};
use tokio::time::Instant;

use crate::{Error, ErrorKind};

const LONGEST_LIFE: Duration = Duration::from_secs(366 * 24 * 3600);

#[derive(Clone, Debug)]
pub(crate) struct Token {
    access: SecretString,
    pub refresh: Option<SecretString>,
    /// It came from a store, so the platform may have dropped it since.
    pub is_from_store: bool,
    /// When it is due for renewal, and when it ends. A token that was handed to us has no known end.
    life: Option<(Instant, Instant)>,
}

impl Token {
    pub fn given(access: &str) -> Self {
        Self { access: access.trim().into(), refresh: None, is_from_store: false, life: None }
    }

    /// A token with `left` of its `lifetime` to go. It is renewed in its last tenth, and at most a minute early.
    pub fn expiring(access: &str, refresh: Option<&str>, left: Option<Duration>, lifetime: Duration) -> Self {
        let now = Instant::now();
        let margin = (lifetime / 10).min(Duration::from_secs(60));
        let life = left.map(|left| left.min(LONGEST_LIFE)).map(|left| (now + left.saturating_sub(margin), now + left));
        Self { refresh: refresh.filter(|text| !text.is_empty()).map(Into::into), life, ..Self::given(access) }
    }

    pub fn expose(&self) -> &str {
        self.access.expose_secret()
    }

    pub fn is_due(&self) -> bool {
        self.life.is_some_and(|(due, _)| due <= Instant::now())
    }

    pub fn has_ended(&self) -> bool {
        self.left().is_some_and(|left| left.is_zero())
    }

    pub fn left(&self) -> Option<Duration> {
        self.life.map(|(_, ends)| ends.saturating_duration_since(Instant::now()))
    }

    pub fn header(&self, prefix: &str) -> Result<HeaderValue, Error> {
        let mut value = HeaderValue::try_from(format!("{prefix}{}", self.expose())).map_err(|_| {
            Error::new(ErrorKind::NotSignedIn, "the token has a line break or control character; copy it again")
        })?;
        value.set_sensitive(true);
        Ok(value)
    }
}

/// The words are those of the official JavaScript SDK.
pub(super) fn not_set() -> Error {
    Error::new(ErrorKind::NotSignedIn, "Token is not set")
}

/// There are no credentials at all, so any way of signing in would do.
pub(crate) fn not_signed_in() -> Error {
    not_set().with_remedy(Remedy::SignIn)
}
