//! From an HTTP request to its reply: reads the body, picks the route, and saves the org before answering.

mod api;
pub mod faults;
pub mod reply;
pub mod service;
mod socket;

use axum::extract::Request;
use axum::response::Response;
use bytes::Bytes;
use http::{HeaderMap, Method, StatusCode, request::Parts};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use percent_encoding::percent_decode_str;

use crate::error::{Answer, ApiError};
use crate::{Sandbox, auth, sample, store};

/// A request with its body read.
#[derive(Default)]
pub struct Incoming {
    pub method: Method,
    /// The path's segments, decoded.
    pub segments: Vec<String>,
    pub query: Vec<(String, String)>,
    pub headers: HeaderMap,
    pub body: Bytes,
    /// The scheme and authority that the client used, for links.
    pub origin: String,
    pub correlation_id: String,
}

impl Incoming {
    fn new(parts: &Parts) -> Self {
        let host = parts.headers.get("host").and_then(|host| host.to_str().ok()?.parse().ok());
        let authority = parts.uri.authority().cloned().or(host).map_or("localhost".into(), |host| host.to_string());
        let segments = parts.uri.path().trim_matches('/').split('/');
        Self {
            method: parts.method.clone(),
            segments: segments.map(|segment| percent_decode_str(segment).decode_utf8_lossy().into_owned()).collect(),
            query: form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes()).into_owned().collect(),
            headers: parts.headers.clone(),
            body: Bytes::new(),
            origin: format!("{}://{authority}", parts.uri.scheme_str().unwrap_or("http")),
            correlation_id: store::uuid(&mut fastrand::Rng::new()),
        }
    }

    /// An empty value counts as none, since the official SDKs have sent unset parameters that way.
    pub fn query(&self, key: &str) -> Option<&str> {
        self.query.iter().find(|(name, value)| name == key && !value.is_empty()).map(|(_, value)| value.as_str())
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }
}

pub async fn respond(sandbox: Sandbox, request: Request) -> Response {
    let (mut parts, body) = request.into_parts();
    let mut request = Incoming::new(&parts);
    let answer = answer(&sandbox, &mut request, &mut parts, body).await;
    let mut response = answer.unwrap_or_else(|error| reply::error(&error, &request));
    reply::set_header(&mut response, "inin-correlation-id", &request.correlation_id);
    response
}

async fn answer(
    sandbox: &Sandbox,
    request: &mut Incoming,
    parts: &mut Parts,
    body: axum::body::Body,
) -> Answer<Response> {
    let options = &sandbox.0.options;
    request.body = read(body, options.max_body_bytes).await?;
    if !options.faults.latency.is_zero() {
        tokio::time::sleep(options.faults.latency).await;
    }
    let response = route(sandbox, request, parts);
    if options.data.is_some() {
        let shared = sandbox.0.clone();
        let failure = match tokio::task::spawn_blocking(move || shared.save()).await {
            Ok(saved) => saved
                .err()
                .map(|error| std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string)),
            Err(error) => Some(error.to_string()),
        };
        if let Some(failure) = failure.filter(|_| request.method != Method::GET) {
            let message = format!("The change is in memory, but the data file could not be written: {failure}.");
            return Err(ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, "internal.server.error", message));
        }
    }
    response
}

async fn read(body: axum::body::Body, limit: usize) -> Answer<Bytes> {
    match Limited::new(body, limit).collect().await {
        Ok(whole) => Ok(whole.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => {
            let message = format!("The body is larger than the limit of {limit} bytes.");
            Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "request.entity.too.large", message))
        }
        Err(error) => Err(ApiError::bad_request(format!("The body could not be read: {error}."))),
    }
}

fn route(sandbox: &Sandbox, request: &Incoming, parts: &mut Parts) -> Answer<Response> {
    let (shared, state) = (&*sandbox.0, &mut *sandbox.0.state());
    let segments: Vec<&str> = request.segments.iter().map(String::as_str).collect();
    match (request.method.as_str(), segments.as_slice()) {
        ("POST", ["oauth", "token"]) => Ok(auth::grants::token(shared, state, request)),
        ("GET" | "POST", ["oauth", "authorize"]) => Ok(auth::consent::authorize(shared, state, request)),
        ("GET", ["logout"]) => Ok(auth::consent::logout(state, request)),
        ("GET", ["channels", id]) => socket::accept(sandbox, state, id, parts),
        ("GET", ["sandbox", "files", id]) => api::download(state, id),
        ("PUT" | "POST", ["sandbox", "files", id]) => api::upload(shared, state, request, id),
        ("POST", ["sandbox", "samples", name]) => {
            let caller = state.sessions.authenticate(request)?;
            Ok(reply::json(StatusCode::OK, &sample::request(shared, state, &caller, &request.origin, name)?))
        }
        _ => api::respond(shared, state, request),
    }
}
