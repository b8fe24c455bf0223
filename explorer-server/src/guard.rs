//! Keeps other sites and other local users out: the launch token, the Host and Origin checks, and the page's
//! security headers.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{
    AUTHORIZATION, CONTENT_SECURITY_POLICY, COOKIE, HOST, LOCATION, ORIGIN, REFERRER_POLICY, SET_COOKIE,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cordboard_executor::Error;
use subtle::ConstantTimeEq;

use crate::random::random_text;
use crate::respond::refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; \
    media-src blob:; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self, Error> {
        Ok(Self { port, token: random_text()? })
    }

    pub fn launch_url(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// Browsers share cookies between the ports of one host, so each explorer names its own.
    fn cookie_name(&self) -> String {
        format!("cordboard_{}", self.port)
    }

    fn is_token(&self, given: &str) -> bool {
        given.as_bytes().ct_eq(self.token.as_bytes()).into()
    }

    /// Another name for this address is how DNS rebinding gets in.
    fn is_own_host(&self, host: &str) -> bool {
        let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port.parse() == Ok(self.port)
    }

    fn is_from_own_page(&self, headers: &HeaderMap) -> bool {
        is_from(headers, |origin| origin.strip_prefix("http://").is_some_and(|host| self.is_own_host(host)))
    }

    fn has_token(&self, headers: &HeaderMap) -> bool {
        let name = self.cookie_name();
        let cookies =
            texts(headers, COOKIE).flat_map(|list| list.split(';')).filter_map(|cookie| cookie.trim().split_once('='));
        let bearers = texts(headers, AUTHORIZATION).filter_map(|value| value.strip_prefix("Bearer "));
        cookies.filter(|(key, _)| *key == name).map(|(_, value)| value).chain(bearers).any(|given| self.is_token(given))
    }

    /// Trades the launch link's token for a cookie, and takes it out of the address bar.
    fn launch(&self, uri: &Uri) -> Option<Response> {
        let (given, rest): (Vec<_>, Vec<_>) =
            form_urlencoded::parse(uri.query()?.as_bytes()).partition(|(key, _)| key == "token");
        given.iter().find(|(_, token)| self.is_token(token))?;
        let rest = form_urlencoded::Serializer::new(String::new()).extend_pairs(rest).finish();
        let path = uri.path().trim_start_matches(['/', '\\']);
        let location = format!("/{path}{}{rest}", if rest.is_empty() { "" } else { "?" });
        let cookie = format!("{}={}; Path=/; HttpOnly; SameSite=Strict", self.cookie_name(), self.token);
        Some((StatusCode::SEE_OTHER, [(LOCATION, location), (SET_COOKIE, cookie)]).into_response())
    }

    /// The answer for a request that goes no further. The page itself holds no data, and is open.
    fn stop(&self, request: &Request) -> Option<Response> {
        let headers = request.headers();
        if !texts(headers, HOST).next().is_some_and(|host| self.is_own_host(host)) {
            return Some(refusal(StatusCode::FORBIDDEN, "the explorer answers only at the address that it printed"));
        }
        if !matches!(request.uri().path().split('/').nth(1), Some("api" | "mcp")) {
            return self.launch(request.uri());
        }
        if !self.is_from_own_page(headers) {
            return Some(refusal(StatusCode::FORBIDDEN, "the explorer does not answer other sites"));
        }
        (!self.has_token(headers))
            .then(|| refusal(StatusCode::UNAUTHORIZED, "open the link that cordboard printed, or send its token"))
    }
}

/// Whether nothing says that another site made the request. A script sends neither header, and passes.
pub fn is_from(headers: &HeaderMap, is_own_origin: impl FnMut(&str) -> bool) -> bool {
    let site = HeaderName::from_static("sec-fetch-site");
    texts(headers, ORIGIN).all(is_own_origin) && texts(headers, site).all(|site| matches!(site, "same-origin" | "none"))
}

/// A value that is not text reads as empty, so that it matches nothing instead of being skipped.
pub fn texts(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).into_iter().map(|value| std::str::from_utf8(value.as_bytes()).unwrap_or_default())
}

pub async fn check(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let mut response = match guard.stop(&request) {
        Some(response) => response,
        None => next.run(request).await,
    };
    secure(response.headers_mut());
    response
}

pub fn secure(headers: &mut HeaderMap) {
    for (name, value) in
        [(CONTENT_SECURITY_POLICY, POLICY), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (REFERRER_POLICY, "same-origin")]
    {
        headers.insert(name, HeaderValue::from_static(value));
    }
}
