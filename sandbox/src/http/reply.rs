//! Builds replies.

use axum::body::Body;
use axum::response::Response;
use bytes::Bytes;
use http::StatusCode;
use serde_json::{Value, json};

use crate::error::{ApiError, ConnectionDropped};
use crate::platform::scim;
use crate::request::Incoming;

pub fn empty(status: StatusCode) -> Response {
    let mut response = Response::default();
    *response.status_mut() = status;
    response
}

pub fn content(status: StatusCode, media_type: &str, body: impl Into<Body>) -> Response {
    let mut response = empty(status);
    *response.body_mut() = body.into();
    set_header(&mut response, "content-type", media_type);
    response
}

pub fn json(status: StatusCode, body: &Value) -> Response {
    content(status, "application/json", body.to_string())
}

pub fn error(error: &ApiError, request: &Incoming) -> Response {
    let mut body = json!({
        "message": error.message,
        "code": error.code,
        "status": error.status.as_u16(),
        "contextId": request.correlation_id,
        "details": [],
        "errors": [],
    });
    if request.segments.get(2).is_some_and(|area| area == "scim") {
        body = scim::error_body(error).unwrap_or(body);
    }
    json(error.status, &body)
}

pub fn set_header(response: &mut Response, name: &'static str, value: &str) {
    if let Ok(value) = value.parse() {
        response.headers_mut().insert(name, value);
    }
}

/// A body that fails at once makes the server close the connection before it has sent anything.
pub fn dropped() -> Response {
    let mut response =
        Response::new(Body::from_stream(futures_util::stream::iter([Err::<Bytes, _>(ConnectionDropped)])));
    response.extensions_mut().insert(ConnectionDropped);
    response
}
