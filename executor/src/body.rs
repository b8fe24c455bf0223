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

use crate::{Error, ErrorKind};

const CHUNK: usize = 64 << 10;

/// Is told how many bytes of a file body have been taken.
pub(crate) type Watcher = Arc<dyn Fn(u64) + Send + Sync>;

/// A request's body: empty, bytes, or a file that is reopened for each attempt.
#[derive(Default)]
pub struct Body {
    head: Bytes,
    // Boxed, since a request is moved and cloned at each layer and few have a file.
    file: Option<Box<FilePart>>,
    taken: u64,
}

#[derive(Default)]
struct FilePart {
    path: PathBuf,
    length: u64,
    tail: Bytes,
    watcher: Option<Watcher>,
    reader: Option<ReaderStream<Take<tokio::fs::File>>>,
}

impl Body {
    /// No body.
    pub fn empty() -> Self {
        Self::default()
    }

    /// A file, read from disk as it is sent.
    pub fn file(path: &Path) -> Result<Self, Error> {
        Self::file_between(Bytes::new(), path, Bytes::new())
    }

    /// The bytes, unless it is a file.
    pub fn bytes(&self) -> Option<&Bytes> {
        self.file.is_none().then_some(&self.head)
    }

    /// The length in bytes.
    pub fn length(&self) -> u64 {
        self.head.len() as u64 + self.file.as_ref().map_or(0, |file| file.length + file.tail.len() as u64)
    }

    /// A file with bytes before and after it, as a multipart form has.
    pub(crate) fn file_between(head: Bytes, path: &Path, tail: Bytes) -> Result<Self, Error> {
        let measure = || match std::fs::metadata(path)? {
            metadata if metadata.is_file() => std::fs::File::open(path).map(|_| metadata.len()),
            _ => Err(io::Error::other("it is not a regular file")),
        };
        let length = measure().map_err(|cause| Error::file("read", path, cause).with_kind(ErrorKind::Refused))?;
        let file = FilePart { path: path.to_owned(), length, tail, ..FilePart::default() };
        Ok(Self { head, file: Some(Box::new(file)), taken: 0 })
    }

    pub(crate) fn watch(&mut self, watcher: Watcher) {
        if let Some(file) = &mut self.file {
            file.watcher = Some(watcher);
        }
    }

    fn poll_chunk(&mut self, context: &mut Context<'_>) -> Poll<Option<io::Result<Bytes>>> {
        if self.taken == self.length() {
            return Poll::Ready(None);
        }
        let head = self.head.len() as u64;
        let chunk = match &mut self.file {
            Some(file) if self.taken >= head + file.length => file.tail.clone(),
            Some(file) if self.taken >= head => ready!(file.poll_chunk(context))?,
            _ => self.head.clone(),
        };
        self.taken += chunk.len() as u64;
        self.file.iter().flat_map(|file| &file.watcher).for_each(|watcher| watcher(self.taken));
        Poll::Ready(Some(Ok(chunk)))
    }
}

impl FilePart {
    fn poll_chunk(&mut self, context: &mut Context<'_>) -> Poll<io::Result<Bytes>> {
        let reader = match &mut self.reader {
            Some(reader) => reader,
            unopened => {
                let file = tokio::fs::File::from_std(std::fs::File::open(&self.path)?);
                unopened.insert(ReaderStream::with_capacity(file.take(self.length), CHUNK))
            }
        };
        let shrank = || Err(io::Error::other("the file shrank while it was being sent"));
        reader.poll_next_unpin(context).map(|chunk| chunk.unwrap_or_else(shrank))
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
        let unread = |file: &FilePart| FilePart {
            path: file.path.clone(),
            length: file.length,
            tail: file.tail.clone(),
            ..FilePart::default()
        };
        Self { head: self.head.clone(), file: self.file.as_deref().map(unread).map(Box::new), taken: 0 }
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

    /// Reads to the end, or until it has more than `limit` bytes.
    pub(crate) async fn read_past(self, limit: usize, stated_length: Option<usize>) -> Result<Bytes, Error> {
        if let Some(bytes) = self.bytes() {
            return Ok(bytes.clone());
        }
        let mut chunks = self.into_stream();
        let Some(first) = chunks.try_next().await? else { return Ok(Bytes::new()) };
        if first.len() > limit {
            return Ok(first);
        }
        let Some(second) = chunks.try_next().await? else { return Ok(first) };
        // Each chunk is let go at once, so that the connection can use its buffer again.
        let mut whole = Vec::with_capacity(stated_length.unwrap_or_default().min(limit));
        [first, second].into_iter().for_each(|chunk| whole.extend_from_slice(&chunk));
        while whole.len() <= limit
            && let Some(chunk) = chunks.try_next().await?
        {
            whole.extend_from_slice(&chunk);
        }
        Ok(whole.into())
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
