//! Who is calling: tokens, and the codes that lead to them.

use std::collections::HashMap;
use std::time::Duration;

use http::StatusCode;
use tokio::time::Instant;

use crate::collections::{USERS, first_id};
use crate::credentials::{ACCESS_TOKEN, CLIENT_ID};
use crate::error::{Answer, ApiError};
use crate::request::Incoming;
use crate::store::Org;

/// All empty for an operation that takes no OAuth token.
#[derive(Clone, Default)]
pub struct Caller {
    pub token: String,
    pub client: String,
    /// None with client credentials.
    pub user: Option<String>,
}

impl Caller {
    /// A client with no user of its own acts as the first user.
    pub fn acting_user(&self, org: &Org) -> String {
        self.user.clone().unwrap_or_else(|| first_id(org, USERS))
    }
}

/// What the consent page allowed, until its code is exchanged.
pub struct Consent {
    pub caller: Caller,
    pub redirect_uri: String,
    pub challenge: Option<String>,
    pub expires: Instant,
}

pub struct Sessions {
    access_tokens: HashMap<String, (Caller, Option<Instant>)>,
    pub refresh_tokens: HashMap<String, Caller>,
    pub codes: HashMap<String, Consent>,
}

/// Not from the seed, so that a token which a client cached from an earlier run is never someone else's now.
pub fn new_secret() -> String {
    let half = || getrandom::u64().unwrap_or_else(|_| fastrand::u64(..));
    format!("{:016x}{:016x}", half(), half())
}

impl Sessions {
    pub fn new() -> Self {
        let standing = Caller { token: ACCESS_TOKEN.into(), client: CLIENT_ID.into(), user: None };
        let access_tokens = HashMap::from([(ACCESS_TOKEN.to_owned(), (standing, None))]);
        Self { access_tokens, refresh_tokens: HashMap::new(), codes: HashMap::new() }
    }

    pub fn authenticate(&self, request: &Incoming) -> Answer<Caller> {
        let refuse = |code, message| Err(ApiError::new(StatusCode::UNAUTHORIZED, code, message));
        let credentials = request.header("authorization").and_then(|header| header.split_once(' '));
        let Some((_, token)) = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            return refuse("authentication.required", "Send a token, as Authorization: Bearer TOKEN.");
        };
        match self.access_tokens.get(token.trim()) {
            Some((caller, expires)) if expires.is_none_or(|expires| Instant::now() < expires) => Ok(caller.clone()),
            _ => refuse("bad.credentials", "The token is unknown, has expired or was revoked. Sign in again."),
        }
    }

    pub fn issue(&mut self, caller: &Caller, lifetime: Duration) -> String {
        let (token, now) = (new_secret(), Instant::now());
        // Sweeping only when the table is full keeps the cost of a login level.
        if self.access_tokens.len() == self.access_tokens.capacity() {
            self.access_tokens.retain(|_, (_, expires)| expires.is_none_or(|expires| now < expires));
        }
        let holder = Caller { token: token.clone(), ..caller.clone() };
        self.access_tokens.insert(token.clone(), (holder, Some(now + lifetime)));
        token
    }

    pub fn revoke(&mut self, is_revoked: impl Fn(&Caller) -> bool) {
        self.access_tokens.retain(|_, (caller, _)| !is_revoked(caller));
        self.refresh_tokens.retain(|_, caller| !is_revoked(caller));
    }
}
