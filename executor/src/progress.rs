//! What a call reports as it goes, and how it is cancelled.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::Error;

/// Something that happened on the way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Progress {
    /// The call goes on, but its caller should know this.
    Warning(String),
    /// How a task understood its params, such as the period that it searches.
    Note(String),
    /// An attempt failed or was throttled, and the next comes after a delay.
    #[non_exhaustive]
    Waiting { reason: String, delay: Duration },
    /// A walk has this many items so far.
    #[non_exhaustive]
    Items { done: u64, total: Option<u64> },
    /// A job was polled.
    #[non_exhaustive]
    Job { id: Option<String>, state: String },
    /// A transfer has moved this many bytes so far.
    #[non_exhaustive]
    Bytes { done: u64, total: Option<u64> },
    /// Notifications have begun to arrive for this many topics.
    #[non_exhaustive]
    Listening { topics: usize },
    /// A listener has lost its socket, and is reconnecting. Its stream reports the gap once it is back.
    #[non_exhaustive]
    Disconnected { reason: String },
}

/// A function that receives [`Progress`]. It is called from the call's own task, so it must be quick.
#[derive(Clone)]
pub struct Observer(Arc<dyn Fn(Progress) + Send + Sync>);

impl Observer {
    /// Wraps a function.
    pub fn new(observe: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self(Arc::new(observe))
    }
}

impl fmt::Debug for Observer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Observer")
    }
}

/// Without an observer, warnings go to `tracing`.
pub(crate) fn report(observer: Option<&Observer>, progress: Progress) {
    match (observer, progress) {
        (Some(Observer(observe)), progress) => observe(progress),
        (None, Progress::Warning(warning)) => tracing::warn!("{warning}"),
        (None, _) => {}
    }
}

/// The part of a call's context that anything which waits needs: who to tell, and when to stop.
#[derive(Clone, Debug, Default)]
pub(crate) struct Monitor {
    pub observer: Option<Observer>,
    pub cancellation: Option<CancellationToken>,
}

impl Monitor {
    pub fn report(&self, progress: Progress) {
        report(self.observer.as_ref(), progress);
    }

    pub fn warn(&self, warning: impl Into<String>) {
        self.report(Progress::Warning(warning.into()));
    }

    /// Drops `work` if the call is cancelled first. Work that was never started stays so.
    pub async fn unless_cancelled<T>(&self, work: impl Future<Output = T>) -> Result<T, Error> {
        match &self.cancellation {
            Some(token) => token.run_until_cancelled(work).await.ok_or_else(Error::cancelled),
            None => Ok(work.await),
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancellation.as_ref().is_some_and(CancellationToken::is_cancelled)
    }

    pub async fn sleep(&self, delay: Duration) -> Result<(), Error> {
        self.unless_cancelled(tokio::time::sleep(delay)).await
    }
}
