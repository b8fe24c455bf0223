//! The items of a list or a job, as a handler reads them.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll};

use futures_core::Stream;
use serde::de::DeserializeOwned;

use super::Failure;
use crate::Json;

type Source = Pin<Box<dyn Stream<Item = Result<Json, Failure>> + Send>>;

/// A stream of items, in order. A failure means that the list is incomplete.
pub struct Rows<T = Json> {
    source: Result<Source, Option<Failure>>,
    convert: fn(Json) -> Result<T, Failure>,
}

impl Rows {
    #[doc(hidden)]
    pub fn new(source: impl Stream<Item = Result<Json, Failure>> + Send + 'static) -> Self {
        Self { source: Ok(Box::pin(source)), convert: Ok }
    }

    pub(super) fn failed(failure: impl Into<Failure>) -> Self {
        Self { source: Err(Some(failure.into())), convert: Ok }
    }

    /// Decodes each item as a type.
    pub fn typed<T: DeserializeOwned>(self) -> Rows<T> {
        let convert = |json: Json| json.decode().map_err(|_| Failure::failed("an item does not fit its type"));
        Rows { source: self.source, convert }
    }
}

impl<T> Rows<T> {
    /// The next item, or `None` at the end.
    pub async fn try_next(&mut self) -> Result<Option<T>, Failure> {
        std::future::poll_fn(|context| Pin::new(&mut *self).poll_next(context)).await.transpose()
    }

    /// Every item, in memory.
    pub async fn all(mut self) -> Result<Vec<T>, Failure> {
        let mut all = Vec::new();
        while let Some(item) = self.try_next().await? {
            all.push(item);
        }
        Ok(all)
    }
}

impl<T> Stream for Rows<T> {
    type Item = Result<T, Failure>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let convert = self.convert;
        match &mut self.source {
            Ok(source) => source.as_mut().poll_next(context).map(|item| item.map(|item| item.and_then(convert))),
            Err(failure) => Poll::Ready(failure.take().map(Err)),
        }
    }
}

impl<T> fmt::Debug for Rows<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Rows").finish_non_exhaustive()
    }
}
