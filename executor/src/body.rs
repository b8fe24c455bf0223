//! The bodies of requests and replies.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt, TryStreamExt};
use http_body::{Frame, SizeHint};
use tokio::io::{AsyncReadExt, Take};
use tokio_util::io::ReaderStream;

use crate::Error;

const CHUNK: usize = 64 << 10;

/// Hears how many bytes of a file body have been taken.
pub(crate) type Watcher = Arc<dyn Fn(u64) + Send + Sync>;

/// A request's body: empty, bytes, or a file that is reopened for each attempt.
#[derive(Default)]
pub struct Body {
    head: Bytes,
    file: Option<(PathBuf, u64)>,
    tail: Bytes,
    watcher: Option<Watcher>,
    reader: Option<ReaderStream<Take<tokio::fs::File>>>,
    taken: u64,
}

impl Body {
    /// No body.
    pub fn empty() -> Self {
        Self::default()
    }

    /// A file, read from disk as it is sent.
    pub fn file(path: &Path) -> Result<Self, Error> {
        let measure = || match std::fs::metadata(path)? {
            metadata if metadata.is_file() => std::fs::File::open(path).map(|_| metadata.len()),
            _ => Err(io::Error::other("it is not a regular file")),
        };
        let length =
            measure().map_err(|cause| Error::file("read", path, cause).with_kind(crate::ErrorKind::Refused))?;
        Ok(Self { file: Some((path.to_owned(), length)), ..Self::default() })
    }

    /// The bytes, unless it is a file.
    pub fn bytes(&self) -> Option<&Bytes> {
        self.file.is_none().then_some(&self.head)
    }

    /// The length in bytes.
    pub fn length(&self) -> u64 {
        (self.head.len() + self.tail.len()) as u64 + self.file.as_ref().map_or(0, |(_, length)| *length)
    }

    /// A file with bytes before and after it, as a multipart form has.
    pub(crate) fn between(self, head: Bytes, tail: Bytes) -> Self {
        Self { head, tail, ..self }
    }

    pub(crate) fn watch(&mut self, watcher: Watcher) {
        self.watcher = Some(watcher);
    }

    fn poll_chunk(&mut self, context: &mut Context<'_>) -> Poll<Option<io::Result<Bytes>>> {
        let head = self.head.len() as u64;
        let tail_starts = self.length() - self.tail.len() as u64;
        let chunk = match &self.file {
            _ if self.taken == self.length() => return Poll::Ready(None),
            _ if self.taken < head => self.head.clone(),
            Some((path, length)) if self.taken < tail_starts => {
                let reader = match &mut self.reader {
                    Some(reader) => reader,
                    unopened => {
                        let file = tokio::fs::File::from_std(std::fs::File::open(path)?);
                        unopened.insert(ReaderStream::with_capacity(file.take(*length), CHUNK))
                    }
                };
                let shrank = || Err(io::Error::other("the file shrank while it was being sent"));
                ready!(reader.poll_next_unpin(context)).unwrap_or_else(shrank)?
            }
            _ => self.tail.clone(),
        };
        self.taken += chunk.len() as u64;
        self.watcher.iter().for_each(|watcher| watcher(self.taken));
        Poll::Ready(Some(Ok(chunk)))
    }
}

impl From<Bytes> for Body {
    fn from(head: Bytes) -> Self {
        Self { head, ..Self::default() }
    }
}

impl From<String> for Body {
    fn from(text: String) -> Self {
        Bytes::from(text).into()
    }
}

/// A clone starts again from the first byte.
impl Clone for Body {
    fn clone(&self) -> Self {
        Self { head: self.head.clone(), file: self.file.clone(), tail: self.tail.clone(), ..Self::default() }
    }
}

impl fmt::Debug for Body {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Body({} bytes)", self.length())
    }
}

impl http_body::Body for Body {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        self.get_mut().poll_chunk(context).map_ok(Frame::data)
    }

    fn is_end_stream(&self) -> bool {
        self.taken == self.length()
    }

    fn size_hint(&self) -> SizeHint {
        SizeHint::with_exact(self.length() - self.taken)
    }
}

/// A reply's body: whole, or for a transfer still arriving.
pub struct ReplyBody(Content);

enum Content {
    Whole(Bytes),
    // Never locked: the mutex only makes a reply `Sync`, so that `&Reply` can cross an await.
    Arriving(std::sync::Mutex<BoxStream<'static, Result<Bytes, Error>>>),
}

impl ReplyBody {
    /// The bytes, unless they are still arriving.
    pub fn bytes(&self) -> Option<&Bytes> {
        match &self.0 {
            Content::Whole(bytes) => Some(bytes),
            Content::Arriving(_) => None,
        }
    }

    pub(crate) fn arriving(chunks: impl Stream<Item = Result<Bytes, Error>> + Send + 'static) -> Self {
        Self(Content::Arriving(chunks.boxed().into()))
    }

    pub(crate) fn into_stream(self) -> BoxStream<'static, Result<Bytes, Error>> {
        match self.0 {
            Content::Whole(bytes) => futures_util::stream::iter([Ok(bytes)]).boxed(),
            Content::Arriving(chunks) => chunks.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner),
        }
    }

    pub(crate) async fn whole(self) -> Result<Self, Error> {
        if self.bytes().is_some() {
            return Ok(self);
        }
        let mut chunks: Vec<Bytes> = self.into_stream().try_collect().await?;
        Ok(if chunks.len() == 1 { chunks.remove(0) } else { chunks.concat().into() }.into())
    }
}

impl From<Bytes> for ReplyBody {
    fn from(bytes: Bytes) -> Self {
        Self(Content::Whole(bytes))
    }
}

impl fmt::Debug for ReplyBody {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bytes() {
            Some(bytes) => write!(formatter, "ReplyBody({} bytes)", bytes.len()),
            None => formatter.write_str("ReplyBody(arriving)"),
        }
    }
}
