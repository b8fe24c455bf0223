//! A stream of a walk's or a job's items.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use cordboard_registry::Json;
use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt, TryStreamExt};
use serde::de::DeserializeOwned;

use crate::{Error, ErrorKind, reply};

pub(crate) type Pages = BoxStream<'static, Result<Vec<Json>, Error>>;

/// Items in order, across pages. An error means that the list is incomplete, and after a failed page nothing
/// follows. Dropping the stream stops its requests.
pub struct Items<T = Json> {
    pages: Pages,
    page: std::vec::IntoIter<Json>,
    convert: fn(Json) -> Result<T, Error>,
}

impl Items {
    pub(crate) fn new(pages: Pages) -> Self {
        Self { pages: pages.fuse().boxed(), page: Vec::new().into_iter(), convert: Ok }
    }

    /// The items of a stream that is yet to be made.
    pub(crate) fn later(items: impl Future<Output = Result<Self, Error>> + Send + 'static) -> Self {
        Self::new(futures_util::stream::once(items).map_ok(|items| items.pages).try_flatten().boxed())
    }

    /// For a stream of which nothing has been read.
    pub(crate) fn into_pages(self) -> Pages {
        self.pages
    }

    pub(crate) fn failed(error: Error) -> Self {
        Self::later(async { Err(error) })
    }

    /// Ends with this error, if there is one, after the last item.
    pub(crate) fn ending_in(self, error: Option<Error>) -> Self {
        Self::new(self.pages.chain(futures_util::stream::iter(error.map(Err))).boxed())
    }

    /// Says in any error what was going on.
    pub(crate) fn during(self, activity: String) -> Self {
        Self::new(self.pages.map_err(move |error| error.during(&activity)).boxed())
    }

    /// Decodes each item as a type.
    pub fn typed<T: DeserializeOwned>(self) -> Items<T> {
        let convert = |json: Json| {
            reply::decode(json.view())
                .map_err(|problem| Error::new(ErrorKind::Decode, format!("an item {problem}")).with_body(json))
        };
        Items { pages: self.pages, page: self.page, convert }
    }
}

impl<T> Items<T> {
    /// The next item, or `None` at the end.
    pub async fn try_next(&mut self) -> Result<Option<T>, Error> {
        self.next().await.transpose()
    }

    /// Every item, in memory.
    pub async fn all(self) -> Result<Vec<T>, Error> {
        self.try_collect().await
    }

    /// Whether the next item has arrived already. If not, this is a good moment to flush what was written.
    pub fn has_ready(&self) -> bool {
        self.page.len() > 0
    }
}

impl<T> Stream for Items<T> {
    type Item = Result<T, Error>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        loop {
            if let Some(item) = self.page.next() {
                return Poll::Ready(Some((self.convert)(item)));
            }
            match ready!(self.pages.poll_next_unpin(context)?) {
                Some(page) => self.page = page.into_iter(),
                None => return Poll::Ready(None),
            }
        }
    }
}

impl<T> fmt::Debug for Items<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Items").finish_non_exhaustive()
    }
}
