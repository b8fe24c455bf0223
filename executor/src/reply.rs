//! A successful answer, which stays bytes until someone asks for a type.

use std::fmt;

use cordboard_registry::{Json, JsonRef, Params};
use http::header::CONTENT_TYPE;
use http::{HeaderMap, StatusCode};
use serde::de::DeserializeOwned;

use crate::exchange::Response;
use crate::max_changes::Scope;
use crate::platform_error::{correlation_id, one_line};
use crate::reply_depth::{is_too_deep, too_deep};
use crate::reply_limits::{limit_stream, read_whole};
use crate::{Error, ErrorKind};

/// A reply with a 2xx status, or 304.
pub struct Reply {
    pub(crate) response: Response,
    /// The params as they were sent: by wire name, and with names turned into ids.
    pub(crate) sent: Params,
    /// The operation answers in JSON, and this is not a file that it redirected to.
    pub(crate) promises_json: bool,
}

/// A file that a task found and did not save, since its context has no download folder.
#[derive(Clone)]
#[non_exhaustive]
pub struct OfferedFile {
    /// A name for it that is safe on any file system.
    pub name: String,
    /// For [`Client::download_link`](crate::Client::download_link). It may be signed, and is then a secret.
    pub link: String,
}

#[derive(Clone)]
struct PlannedOutcome(String);

impl fmt::Debug for OfferedFile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("OfferedFile").field("name", &self.name).finish_non_exhaustive()
    }
}

impl Reply {
    /// A reply of your own, for a layer to return.
    pub fn new(status: StatusCode, body: Json) -> Self {
        let mut response = Response::new(bytes::Bytes::from(body.to_string()).into());
        *response.status_mut() = status;
        response.headers_mut().insert(CONTENT_TYPE, http::HeaderValue::from_static("application/json"));
        Self { response, sent: Params::new(), promises_json: true }
    }

    /// The reply to a write that a plan has recorded. `outcome` is what the handler's `last_outcome` then gives.
    #[doc(hidden)]
    pub fn of_planned_write(body: Json, outcome: String) -> Self {
        let mut reply = Self::new(StatusCode::OK, body);
        reply.response.extensions_mut().insert(PlannedOutcome(outcome));
        reply
    }

    /// The reply of a task that was planned and applied.
    #[doc(hidden)]
    pub fn of_task(result: Json, is_in_part: bool, files: Vec<OfferedFile>) -> Self {
        let mut reply = Self::new(if is_in_part { StatusCode::MULTI_STATUS } else { StatusCode::OK }, result);
        reply.response.extensions_mut().insert(files);
        reply
    }

    /// What a task has said that its work concerns.
    #[doc(hidden)]
    pub fn scopes(&self) -> &[Scope] {
        self.response.extensions().get::<Vec<Scope>>().map_or(&[], Vec::as_slice)
    }

    /// The params that its call was sent with, or those that it was `given` where a layer has answered it.
    pub(crate) fn sent_or(&self, given: &Params) -> Params {
        if self.sent.iter().next().is_some() { &self.sent } else { given }.clone()
    }

    pub(crate) fn planned_outcome(&self) -> Option<String> {
        self.response.extensions().get::<PlannedOutcome>().map(|outcome| outcome.0.clone())
    }

    /// The HTTP status.
    pub fn status(&self) -> StatusCode {
        self.response.status()
    }

    /// The headers, such as `ETag`.
    pub fn headers(&self) -> &HeaderMap {
        self.response.headers()
    }

    /// The id that the platform's support asks for.
    pub fn correlation_id(&self) -> Option<&str> {
        correlation_id(self.headers())
    }

    /// Whether an operation with logic did only part of its work. Its status is then 207, and warnings say why.
    pub fn is_in_part(&self) -> bool {
        self.status() == StatusCode::MULTI_STATUS && self.response.extensions().get::<Vec<OfferedFile>>().is_some()
    }

    /// Whether the sandbox made it up, for an operation that keeps no state there.
    pub fn is_example(&self) -> bool {
        self.headers().contains_key("x-sandbox-example")
    }

    /// The files that an operation with logic offers.
    pub fn files(&self) -> &[OfferedFile] {
        self.response.extensions().get::<Vec<_>>().map_or(&[], Vec::as_slice)
    }

    /// The body as it came. A layer sees none of a download's, which is still arriving.
    pub fn bytes(&self) -> &[u8] {
        self.response.body().bytes().map_or(&[], |bytes| bytes)
    }

    /// The body, if it is JSON. A text template that happens to read as JSON is not, and nor is a body that nests
    /// past the limit, for which [`Self::json`] gives the error.
    pub fn as_json(&self) -> Option<JsonRef<'_>> {
        self.parsed().filter(|json| !is_too_deep(*json))
    }

    /// The body as JSON: `null` if it is empty, and a string if it is text.
    pub fn json(&self) -> Result<Json, Error> {
        if let Some(json) = self.parsed() {
            return if is_too_deep(json) { Err(self.undecodable(too_deep())) } else { Ok(json.to_owned()) };
        }
        match std::str::from_utf8(self.bytes()) {
            Ok("") => Ok(Json::null()),
            Ok(text) if !self.promises_json => Ok(text.into()),
            Ok(text) if text.trim().is_empty() => Ok(Json::null()),
            // An excerpt of broken JSON could hold a secret, which a gateway's page does not.
            Ok(text) if text.trim_start().starts_with('<') => {
                Err(self.undecodable(format!("is not JSON: {}", one_line(text, 120))))
            }
            Ok(_) => Err(self.undecodable("is not valid JSON")),
            Err(_) => Err(self.undecodable("is a file and not text; download it instead")),
        }
    }

    /// The body as a type. `()` takes any body.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, Error> {
        if let Some(Ok(value)) = self.json_text().map(serde_json::from_str) {
            return Ok(value);
        }
        // Operations that are described as answering nothing sometimes answer something.
        if size_of::<T>() == 0
            && let Ok(nothing) = Json::null().decode()
        {
            return Ok(nothing);
        }
        let json = self.json()?;
        decode(json.view()).map_err(|problem| self.undecodable(problem).with_body(json))
    }

    /// Whether the body is meant to be JSON, and so is wrong if it is not.
    #[doc(hidden)]
    pub fn promises_json(&self) -> bool {
        self.promises_json
    }

    /// Reads a body that was left to stream: one from another host, or the answer to an upload.
    pub(crate) async fn whole(self, is_write: bool) -> Result<Self, Error> {
        let (mut parts, body) = self.response.into_parts();
        let body = read_whole(&mut parts, body, false).await;
        let body = body.map_err(|error| if is_write { error.of_unfetched_result() } else { error })?;
        Ok(Self { response: Response::from_parts(parts, body), ..self })
    }

    /// For a download. The API's own JSON gets a limit, since nobody expects it to fill a disk.
    pub(crate) fn streamed(self, is_write: bool) -> Self {
        if !self.promises_json || !self.says_json() {
            return self;
        }
        let (parts, body) = self.response.into_parts();
        let body = limit_stream(&parts, body, is_write);
        Self { response: Response::from_parts(parts, body), ..self }
    }

    fn says_json(&self) -> bool {
        let media_type = self.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
        media_type.is_some_and(|media_type| media_type.contains("json"))
    }

    fn json_text(&self) -> Option<&str> {
        self.text().filter(|_| self.promises_json || self.says_json())
    }

    fn parsed(&self) -> Option<JsonRef<'_>> {
        JsonRef::parse(self.json_text()?).ok()
    }

    pub(crate) fn text(&self) -> Option<&str> {
        cordboard_files::decode_utf8(self.bytes())
    }

    pub(crate) fn undecodable(&self, problem: impl fmt::Display) -> Error {
        let mut error = Error::new(ErrorKind::Decode, format!("the call succeeded, but its reply {problem}"));
        error.0.status = Some(self.status());
        error.0.correlation_id = self.correlation_id().map(str::to_owned);
        error
    }
}

/// On failure, says where. serde's own message is cut where it would quote the value.
pub(crate) fn decode<T: DeserializeOwned>(json: JsonRef<'_>) -> Result<T, String> {
    serde_json::from_str(json.text()).or_else(|_| {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json.text())).map_err(|error| {
            let cause = error.inner().to_string();
            let cause = cause.rfind("expected ").map_or(cause.as_str(), |start| &cause[start..]);
            format!("does not fit its type at `{}`: {cause}; call it by name to get the JSON", error.path())
        })
    })
}

impl fmt::Debug for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Reply").field("status", &self.status()).field("body", self.response.body()).finish()
    }
}
