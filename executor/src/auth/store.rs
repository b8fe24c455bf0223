//! A place where a token outlives a process, and is shared with others.

use std::fmt;
use std::time::{Duration, SystemTime};

use futures_util::future::BoxFuture;
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};

use super::Token;
use crate::Error;

const VERSION: u32 = 1;

/// Keeps one identity's token, for [`Identity::stored`](crate::Identity::stored).
///
/// A refresh token works once, so it is only spent under the store's lock, and not at all if the lock cannot be had.
/// Each method should fail within a second or two, rather than hang.
pub trait TokenStore: Send + Sync + 'static {
    /// The token, or `None` if there is none, which for a person means that they have signed out.
    fn load(&self) -> BoxFuture<'_, Result<Option<StoredToken>, Error>>;

    /// Replaces the token.
    fn save(&self, token: StoredToken) -> BoxFuture<'_, Result<(), Error>>;

    /// Removes the token, if there is one.
    fn clear(&self) -> BoxFuture<'_, Result<(), Error>>;

    /// Gives the lock to `holder` if it is free or already theirs, and says whether it did. It does not wait.
    /// A holder asks again well within `lease`, after which the lock should lapse, since the holder has died.
    fn try_lock<'a>(&'a self, holder: &'a str, lease: Duration) -> BoxFuture<'a, Result<bool, Error>>;

    /// Frees the lock if `holder` has it.
    fn unlock<'a>(&'a self, holder: &'a str) -> BoxFuture<'a, Result<(), Error>>;
}

/// An access token, its refresh token and its life. Its serialised form has a version, and holds the secrets in
/// clear: encrypt it before it leaves the process.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredToken {
    version: u32,
    access_token: String,
    refresh_token: Option<String>,
    /// Seconds since 1970.
    saved_at: f64,
    expires_at: Option<f64>,
}

fn now() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

impl StoredToken {
    pub(crate) fn of(token: &Token) -> Self {
        let saved_at = now();
        Self {
            version: VERSION,
            access_token: token.expose().to_owned(),
            refresh_token: token.refresh.as_ref().map(|refresh| refresh.expose_secret().to_owned()),
            saved_at,
            expires_at: token.left().map(|left| saved_at + left.as_secs_f64()),
        }
    }

    /// How long the access token has left, if that is known. Its refresh token lasts longer.
    pub fn expires_in(&self) -> Option<Duration> {
        self.until_end(now())
    }

    /// The same token, with its life counted from now on this machine's clock.
    #[cfg(feature = "redis")]
    pub(crate) fn ending_in(self, left: Duration) -> Self {
        let Some(old_end) = self.expires_at else { return self };
        let end = now() + left.as_secs_f64();
        Self { saved_at: self.saved_at + end - old_end, expires_at: Some(end), ..self }
    }

    fn until_end(&self, from: f64) -> Option<Duration> {
        Some(Duration::try_from_secs_f64(self.expires_at? - from).unwrap_or_default())
    }

    pub(crate) fn token(&self) -> Option<Token> {
        let lifetime = self.until_end(self.saved_at).unwrap_or_default();
        let mut token = Token::expiring(&self.access_token, self.refresh_token.as_deref(), self.expires_in(), lifetime);
        token.is_from_store = true;
        (self.version == VERSION).then_some(token)
    }
}

impl fmt::Debug for StoredToken {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("StoredToken").field("expires_in", &self.expires_in()).finish_non_exhaustive()
    }
}
