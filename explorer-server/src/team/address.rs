//! Where browsers reach the server, and the cookies that it gives them there.

use std::net::SocketAddr;
use std::time::Duration;

use axum::http::HeaderMap;
use axum::http::header::{COOKIE, HOST};
use url::Url;

use crate::guard::{is_from, texts};

pub struct Address {
    /// Each is `scheme://host[:port]`, the public one first.
    origins: Vec<String>,
    is_public: bool,
    /// `__Host-` keeps a sibling domain from planting a cookie. Not every browser takes it over plain http.
    cookie_prefix: &'static str,
}

impl Address {
    pub fn new(public_url: Option<&Url>, listening: SocketAddr) -> Self {
        let port = listening.port();
        let own =
            [format!("http://{listening}"), format!("http://127.0.0.1:{port}"), format!("http://localhost:{port}")];
        let own = own.into_iter().filter_map(|origin| Url::parse(&origin).ok());
        let is_https = public_url.is_some_and(|url| url.scheme() == "https");
        Self {
            origins: public_url.cloned().into_iter().chain(own).map(|url| url.origin().ascii_serialization()).collect(),
            is_public: public_url.is_some(),
            cookie_prefix: if is_https { "__Host-" } else { "" },
        }
    }

    pub fn main_origin(&self) -> &str {
        &self.origins[0]
    }

    /// The origin that a request's browser is at. `None` for another name, which is how DNS rebinding gets in.
    pub fn origin_of(&self, headers: &HeaderMap) -> Option<&str> {
        let given = texts(headers, HOST).next()?;
        let is_named = |origin: &&String| {
            origin.split_once("://").is_some_and(|(scheme, host)| {
                let usual_port = if scheme == "https" { ":443" } else { ":80" };
                given.strip_suffix(usual_port).unwrap_or(given).eq_ignore_ascii_case(host)
            })
        };
        // A proxy may put the replica's own address in the Host header.
        self.origins.iter().find(is_named).map(|origin| if self.is_public { self.main_origin() } else { origin })
    }

    pub fn is_from_own_page(&self, headers: &HeaderMap) -> bool {
        is_from(headers, |origin| self.origins.iter().any(|own| own == origin))
    }

    pub fn cookie<'a>(&self, headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
        let mut cookies = texts(headers, COOKIE).flat_map(|list| list.split(';'));
        cookies.find_map(|cookie| cookie.trim().strip_prefix(self.cookie_prefix)?.strip_prefix(name)?.strip_prefix('='))
    }

    /// Lax, since the browser comes back from the platform's site.
    pub fn set_cookie(&self, name: &str, value: &str, life: Duration) -> String {
        let (prefix, seconds) = (self.cookie_prefix, life.as_secs());
        format!("{prefix}{name}={value}; Path=/; Max-Age={seconds}; Secure; HttpOnly; SameSite=Lax")
    }

    pub fn clear_cookie(&self, name: &str) -> String {
        self.set_cookie(name, "", Duration::ZERO)
    }
}
