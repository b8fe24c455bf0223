//! The call that a request asks for.
//!
//! The body is the params. With `?file=NAME` it is the params on one line, and then the file's bytes.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request};
use axum::http::StatusCode;
use cordboard_executor::{Call, Error, ErrorKind};
use cordboard_registry::{Json, JsonError, Params};
use tempfile::TempDir;

use super::{Server, sign_in};
use crate::files::plain_name;
use crate::respond::Failure;

pub const MOST_UPLOAD_BYTES: usize = 128 << 20;

pub struct Posted {
    pub call: Call,
    /// Holds the file to upload, and removes it when dropped.
    pub folder: Option<TempDir>,
}

impl FromRequest<Arc<Server>> for Posted {
    type Rejection = Failure;

    async fn from_request(request: Request, server: &Arc<Server>) -> Result<Self, Failure> {
        let (mut parts, body) = request.into_parts();
        let Path(name) = Path::<String>::from_request_parts(&mut parts, server)
            .await
            .map_err(|rejection| Failure::refused(rejection.status(), rejection.body_text()))?;
        sign_in::refuse_login_by_name(&name)?;
        let file_name = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes())
            .find_map(|(key, value)| (key == "file").then(|| plain_name(&value)));
        let request = Request::from_parts(parts, body);
        let Some(file_name) = file_name else {
            let body = read_body(request, format!("the request {}", JsonError::TooLarge)).await?;
            return Ok(Self { call: Call::new(name, read_params(&body)?), folder: None });
        };

        let limit = MOST_UPLOAD_BYTES >> 20;
        let too_large = format!("the file is over the limit of {limit} MiB; send it with `cordboard call --upload`");
        let (line, file) = read_line_and_file(request, too_large).await?;
        let mut call = Call::new(name, read_params(&line)?);
        let failed = |cause| Error::new(ErrorKind::File, format!("cannot hold the file, so nothing was sent: {cause}"));
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("cordboard-").tempdir().map_err(failed)?;
        let path = folder.path().join(file_name);
        tokio::fs::write(&path, file).await.map_err(failed)?;
        call.upload = Some(path);
        Ok(Self { call, folder: Some(folder) })
    }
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

pub fn read_params(bytes: &[u8]) -> Result<Params, Error> {
    let text = cordboard_files::decode_utf8(bytes).ok_or_else(|| Error::refused("the request is not UTF-8"))?;
    if text.trim().is_empty() {
        return Ok(Params::new());
    }
    let json = Json::parse(text).map_err(|problem| Error::refused(format!("the request {problem}")))?;
    Ok(Params::from_json(json.view())?)
}
