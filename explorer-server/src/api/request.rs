//! Reads a request's body, within its limit.

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::HeaderMap;
use axum::http::StatusCode;
use cordboard_executor::Error;
use cordboard_registry::{Json, Params};
use serde::de::DeserializeOwned;

use crate::respond::Failure;

pub const MOST_UPLOAD_BYTES: usize = 128 << 20;

/// Reads a request's body. The error quotes none of it, since it may hold a secret.
pub fn read<T: DeserializeOwned>(body: &Bytes, form: &str) -> Result<T, Error> {
    let json = std::str::from_utf8(body).ok().and_then(|text| Json::parse(text).ok());
    json.and_then(|json| json.decode().ok()).ok_or_else(|| Error::refused(format!("the request must be {form}")))
}

pub async fn read_line_and_file(mut request: Request, too_large: String) -> Result<(Bytes, Bytes), Failure> {
    DefaultBodyLimit::max(MOST_UPLOAD_BYTES).apply(&mut request);
    let body = read_body(request, too_large).await?;
    let end = body.iter().position(|byte| *byte == b'\n');
    let end = end.ok_or_else(|| Error::refused("the request must be the params on one line, and then the file"))?;
    Ok((body.slice(..end), body.slice(end + 1..)))
}

pub async fn read_body(request: Request, too_large: String) -> Result<Bytes, Failure> {
    Bytes::from_request(request, &()).await.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => Failure::refused(status, too_large),
        status => Failure::refused(status, rejection.body_text()),
    })
}

/// `None` if the body is blank.
pub fn read_json(bytes: &[u8]) -> Result<Option<Json>, Error> {
    let text = cordboard_files::decode_utf8(bytes).ok_or_else(|| Error::refused("the request is not UTF-8"))?;
    if text.trim().is_empty() {
        return Ok(None);
    }
    Json::parse(text).map(Some).map_err(|problem| Error::refused(format!("the request {problem}")))
}

pub fn read_params(bytes: &[u8]) -> Result<Params, Error> {
    read_json(bytes)?.map_or_else(|| Ok(Params::new()), |json| Ok(Params::from_json(json.view())?))
}

/// The browser's zone. One that this machine's database lacks is left out, or no sheet could be read from there.
pub fn time_zone(headers: &HeaderMap) -> Option<String> {
    let name = headers.get("x-cordboard-time-zone")?.to_str().ok()?;
    jiff::tz::TimeZone::get(name).is_ok().then(|| name.to_owned())
}
