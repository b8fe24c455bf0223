//! Replies that stream.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use cordboard_files::PendingFile;
use cordboard_registry::Auth;
use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt, TryStreamExt};
use http::header::CONTENT_LENGTH;
use http::{HeaderMap, StatusCode};
use tower::ServiceExt;

use crate::exchange::{Request, Response, Style, successful};
use crate::reply_limits::{MAX_REPLY_BYTES, too_large};
use crate::{Body, Call, CallContext, Client, Error, Progress, ReplyBody};

/// A reply's body, as a stream of chunks. It times out after silence, not after a total time.
pub struct Download {
    status: StatusCode,
    headers: HeaderMap,
    chunks: BoxStream<'static, Result<Bytes, Error>>,
    context: CallContext,
    done: u64,
    promises_json: bool,
}

impl Client {
    /// Runs a call and streams its reply, from wherever it redirects to. The token stays with the API host.
    pub async fn download(&self, mut call: Call) -> Result<Download, Error> {
        call.context.inherit(&self.context);
        call.internal.is_transfer = true;
        let context = call.context.clone();
        let reply = self.execute(call).await?;
        Ok(Download { promises_json: reply.promises_json, ..Download::new(reply.response, context) })
    }

    /// Streams a link that a reply gave, such as a job's `downloadUrl`. The token stays with the API host.
    pub async fn download_link(&self, link: &str) -> Result<Download, Error> {
        let context = CallContext::clone(&self.context);
        if context.mode.dry_run {
            return Err(Error::refused("a dry run downloads nothing"));
        }
        let mut request = Request::new(Body::empty());
        *request.uri_mut() = self.shared.hosts.link(link)?;
        context.attach(&mut request, Auth::OAuth, true, Style::Transfer);
        let response = self.shared.http.clone().oneshot(request).await?;
        Ok(Download::new(successful(response, true, Vec::new)?, context))
    }
}

impl Download {
    fn new(response: Response, context: CallContext) -> Self {
        let (parts, body) = response.into_parts();
        let chunks = body.into_stream();
        Self { status: parts.status, headers: parts.headers, chunks, context, done: 0, promises_json: false }
    }

    /// Whether it is an operation's own JSON, and not a file.
    #[doc(hidden)]
    pub fn promises_json(&self) -> bool {
        self.promises_json
    }

    /// The reply's status: a success, or 304 with no body.
    pub fn status(&self) -> StatusCode {
        self.status
    }

    /// The reply's headers.
    pub fn headers(&self) -> &HeaderMap {
        &self.headers
    }

    /// Reads it into memory, within the limit on a reply.
    #[doc(hidden)]
    pub async fn whole(self) -> Result<Bytes, Error> {
        let refusal = too_large(self.status, &self.headers, MAX_REPLY_BYTES, false).during("the call succeeded");
        let bytes = ReplyBody::arriving(self).read_past(MAX_REPLY_BYTES, None).await?;
        if bytes.len() > MAX_REPLY_BYTES { Err(refusal) } else { Ok(bytes) }
    }

    /// Writes it to a file, and gives its length. If it breaks off, whatever was at `path` stays as it was.
    /// A new file is its owner's alone, since it may be a recording.
    pub async fn save(mut self, path: impl AsRef<Path>) -> Result<u64, Error> {
        let path = path.as_ref();
        let cannot_write = |cause| Error::file("write", path, cause);
        let mut file = PendingFile::create(path).map_err(cannot_write)?;
        file.make_private();
        while let Some(chunk) = self.try_next().await? {
            file.write_all(&chunk).map_err(cannot_write)?;
        }
        file.finish().map_err(cannot_write)?;
        Ok(self.done)
    }
}

impl Stream for Download {
    type Item = Result<Bytes, Error>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let chunk = ready!(self.chunks.poll_next_unpin(context));
        if let Some(Ok(chunk)) = &chunk {
            self.done += chunk.len() as u64;
            let total = self.headers.get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
            self.context.report(Progress::Bytes { done: self.done, total });
        }
        let broke_off = |error: Error| error.during(format!("the download broke off after {} bytes", self.done));
        Poll::Ready(chunk.map(|chunk| chunk.map_err(broke_off)))
    }
}

impl fmt::Debug for Download {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Download").field("done", &self.done).finish_non_exhaustive()
    }
}
