//! From an HTTP request to its reply: reads the body, picks the route, and saves the org before answering.

use std::sync::Arc;

use axum::extract::Request;
use axum::response::Response;
use bytes::Bytes;
use http::{Method, StatusCode, request::Parts};
use http_body_util::{BodyExt, LengthLimitError, Limited};

use super::{api, consent, reply, socket, token};
use crate::error::{Answer, ApiError};
use crate::request::Incoming;
use crate::shared::Shared;
use crate::{sample, traffic};

pub async fn respond(shared: Arc<Shared>, request: Request) -> Response {
    let (mut parts, body) = request.into_parts();
    let mut request = Incoming::new(&parts);
    let answer = answer(&shared, &mut request, &mut parts, body).await;
    let mut response = answer.unwrap_or_else(|error| reply::error(&error, &request));
    reply::set_header(&mut response, "inin-correlation-id", &request.correlation_id);
    response
}

async fn answer(
    shared: &Arc<Shared>,
    request: &mut Incoming,
    parts: &mut Parts,
    body: axum::body::Body,
) -> Answer<Response> {
    let options = &shared.options;
    request.body = read(body, options.max_body_bytes).await?;
    if !options.faults.latency.is_zero() {
        tokio::time::sleep(options.faults.latency).await;
    }
    let response = route(shared, request, parts);
    if options.data.is_some() {
        let shared = shared.clone();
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
        Err(error) if error.is::<LengthLimitError>() => Err(ApiError::too_large(limit)),
        Err(error) => Err(ApiError::bad_request(format!("The body could not be read: {error}."))),
    }
}

fn route(shared: &Arc<Shared>, request: &Incoming, parts: &mut Parts) -> Answer<Response> {
    let state = &mut *shared.state();
    traffic::play(shared, state);
    state.org.catch_up();
    let segments: Vec<&str> = request.segments.iter().map(String::as_str).collect();
    match (request.method.as_str(), segments.as_slice()) {
        ("POST", ["oauth", "token"]) => Ok(token::token(shared, state, request)),
        ("GET" | "POST", ["oauth", "authorize"]) => Ok(consent::authorize(shared, state, request)),
        ("GET", ["logout"]) => Ok(consent::logout(state, request)),
        ("GET", ["channels", id]) => socket::accept(shared, state, id, parts),
        ("GET", ["sandbox", "files", id]) => api::download(state, id),
        ("PUT" | "POST", ["sandbox", "files", id]) => api::upload(shared, state, request, id),
        ("POST", ["uploads", "v2", "scripter"]) => api::import_script(shared, state, request),
        ("POST", ["sandbox", "samples", name]) => {
            let caller = state.sessions.authenticate(request)?;
            Ok(reply::json(StatusCode::OK, &sample::request(shared, state, &caller, &request.origin, name)?))
        }
        _ => api::respond(shared, state, request),
    }
}
