//! JSON answers, and errors in the form of a `batch` line.

use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, Refusal};
use serde::Serialize;

use crate::access::is_policy_refusal;
use crate::advice::error_json;

pub type Answer = Result<Response, Failure>;

pub fn ok(body: &Json) -> Answer {
    Ok(json(StatusCode::OK, body))
}

pub fn json(status: StatusCode, json: &Json) -> Response {
    (status, [(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")], json.to_string()).into_response()
}

pub fn encoded(value: &impl Serialize) -> Result<Json, Error> {
    Json::encode(value).map_err(|cause| Error::new(ErrorKind::Decode, cause.to_string()).with_source(cause))
}

/// An object with these members in place of its own of the same keys.
pub fn extended<K: AsRef<str>>(object: &Json, more: impl IntoIterator<Item = (K, Json)>) -> Json {
    let more: Vec<(String, Json)> = more.into_iter().map(|(key, value)| (key.as_ref().to_owned(), value)).collect();
    let mut own = object.view().members().unwrap_or_default();
    own.retain(|(key, _)| more.iter().all(|(other, _)| other != key));
    Json::object(own.into_iter().map(|(key, value)| (key.into_owned(), value.to_owned())).chain(more))
}

pub fn refusal(status: StatusCode, message: &str) -> Response {
    Failure::refused(status, message).into_response()
}

/// The platform's own status is in the body: a 401 here would read as the launch token's.
pub fn status_of(error: &Error) -> StatusCode {
    match (error.kind(), error.refusal()) {
        (_, Some(Refusal::UnknownOperation { .. })) => StatusCode::NOT_FOUND,
        _ if is_policy_refusal(error) => StatusCode::FORBIDDEN,
        (ErrorKind::Refused, _) => StatusCode::BAD_REQUEST,
        (ErrorKind::Conflict, _) => StatusCode::CONFLICT,
        (ErrorKind::File, _) => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::BAD_GATEWAY,
    }
}

pub struct Failure(StatusCode, Error);

impl Failure {
    pub fn refused(status: StatusCode, message: impl Into<String>) -> Self {
        Self(status, Error::refused(message))
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        let error = error.into();
        Self(status_of(&error), error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        json(self.0, &Json::object([("error", error_json(&self.1))]))
    }
}
