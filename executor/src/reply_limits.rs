//! How much of a reply is taken. Sizes are counted after unpacking, as the reply arrives.

use futures_util::StreamExt;
use http::header::CONTENT_LENGTH;
use http::response::Parts;
use http::{HeaderMap, StatusCode};

use crate::platform_error::correlation_id;
use crate::{Error, ErrorKind, ReplyBody};

/// A reply that is held in memory.
pub(crate) const MAX_REPLY_BYTES: usize = 64 << 20;
/// The API's own JSON when it is streamed to a file. A file has no limit but the disk.
const MAX_STREAMED_JSON_BYTES: usize = 1 << 30;
pub(crate) const MAX_ERROR_BYTES: usize = 1 << 20;
pub(crate) const MAX_NOTIFICATION_BYTES: usize = 4 << 20;

/// Marks a failed reply of which only the first [`MAX_ERROR_BYTES`] were read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CutShort;

/// Reads a reply into memory. A failure that is too long is cut and not refused, since its status still decides
/// whether to retry, and whether a write was applied.
pub(crate) async fn read_whole(parts: &mut Parts, body: ReplyBody, is_write: bool) -> Result<ReplyBody, Error> {
    let is_success = parts.status.is_success();
    let limit = if is_success { MAX_REPLY_BYTES } else { MAX_ERROR_BYTES };
    let mut bytes = body.read_past(limit, stated_length(parts).and_then(|length| length.try_into().ok())).await?;
    if bytes.len() > limit {
        if is_success {
            return Err(too_large(parts.status, &parts.headers, limit, is_write));
        }
        bytes.truncate(limit);
        parts.extensions.insert(CutShort);
    }
    Ok(bytes.into())
}

fn stated_length(parts: &Parts) -> Option<u64> {
    parts.headers.get(CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

/// Refuses a reply by its stated length, which on a slow line comes long before the limit would.
pub(crate) fn check_stated_length(parts: &Parts, is_write: bool) -> Result<(), Error> {
    if parts.status.is_success() && stated_length(parts).is_some_and(|length| length > MAX_REPLY_BYTES as u64) {
        return Err(too_large(parts.status, &parts.headers, MAX_REPLY_BYTES, is_write));
    }
    Ok(())
}

/// The same stream, which fails once it passes [`MAX_STREAMED_JSON_BYTES`].
pub(crate) fn limit_stream(parts: &Parts, body: ReplyBody, is_write: bool) -> ReplyBody {
    let refusal = too_large(parts.status, &parts.headers, MAX_STREAMED_JSON_BYTES, is_write);
    let mut length = 0_usize;
    ReplyBody::arriving(body.into_stream().map(move |chunk| {
        length = length.saturating_add(chunk.as_ref().map_or(0, |chunk| chunk.len()));
        if length > MAX_STREAMED_JSON_BYTES { Err(refusal.clone()) } else { chunk }
    }))
}

pub(crate) fn too_large(status: StatusCode, headers: &HeaderMap, limit: usize, is_write: bool) -> Error {
    let problem = format!("is larger than the limit of {} MiB", limit >> 20);
    let message = if is_write {
        format!("the call succeeded and has been applied, but its reply {problem}; do not send it again")
    } else {
        format!("the reply {problem}")
    };
    let mut error = Error::new(ErrorKind::Decode, message);
    error.0.status = Some(status);
    error.0.correlation_id = correlation_id(headers).map(str::to_owned);
    error.0.was_applied = is_write;
    error
}
