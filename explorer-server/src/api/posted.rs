//! The call that a request asks for.
//!
//! The body is the params. With `?file=NAME` it is the params on one line, and then the file's bytes.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use cordboard_executor::internal::safe_file_name;
use cordboard_executor::{Call, Error, ErrorKind};
use cordboard_registry::JsonError;
use serde::Deserialize;
use tempfile::TempDir;

use super::query::Query;
use super::request::{MOST_UPLOAD_BYTES, read_body, read_line_and_file, read_params, time_zone};
use super::sign_in;
use super::state::Server;
use crate::respond::Failure;

pub struct PostedCall {
    pub call: Call,
    /// Holds the file to upload, and removes it when dropped.
    pub folder: Option<TempDir>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Options {
    allow_unknown_keys: bool,
}

impl FromRequest<Arc<Server>> for PostedCall {
    type Rejection = Failure;

    async fn from_request(request: Request, server: &Arc<Server>) -> Result<Self, Failure> {
        let (mut parts, body) = request.into_parts();
        let Path(name) = Path::<String>::from_request_parts(&mut parts, server)
            .await
            .map_err(|rejection| Failure::refused(rejection.status(), rejection.body_text()))?;
        sign_in::refuse_login_by_name(&name)?;
        let file_name = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes())
            .find_map(|(key, value)| (key == "file").then(|| safe_file_name(&value)));
        let zone = time_zone(&parts.headers);
        let Query(options) = Query::<Options>::from_request_parts(&mut parts, server).await?;
        let call_of = |params| {
            let mut call = Call::new(name, params);
            call.context.mode.allow_unknown_keys = options.allow_unknown_keys;
            call.context.time_zone = zone;
            call
        };
        let request = Request::from_parts(parts, body);
        let Some(file_name) = file_name else {
            let body = read_body(request, format!("the request {}", JsonError::TooLarge)).await?;
            return Ok(Self { call: call_of(read_params(&body)?), folder: None });
        };

        let limit = MOST_UPLOAD_BYTES >> 20;
        let too_large = format!("the file is over the limit of {limit} MiB; send it with `cordboard call`");
        let (line, file) = read_line_and_file(request, too_large).await?;
        let mut call = call_of(read_params(&line)?);
        let failed = |cause: std::io::Error| {
            Error::new(ErrorKind::File, format!("cannot hold the file, so nothing was sent: {cause}"))
                .with_source(cause)
        };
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
