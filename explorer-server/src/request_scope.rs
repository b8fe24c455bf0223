//! Ties work that outlives its handler to the request that began it, so that a server which stops can wait for it.

use std::sync::Arc;

use cordboard_executor::CancellationToken;
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

tokio::task_local! {
    static CURRENT: Arc<RequestScope>;
    static LOCAL: LocalStop;
}

/// How one person's explorer stops: at once, but for the work that has taken a [`RequestScope`].
#[derive(Clone)]
pub struct LocalStop {
    pub asked: CancellationToken,
    pub work: TaskTracker,
}

impl LocalStop {
    pub async fn run<T>(self, handler: impl Future<Output = T>) -> T {
        LOCAL.scope(self, handler).await
    }

    fn scope(&self) -> Arc<RequestScope> {
        let (begun, halted, session_ended) = (self.asked.clone(), self.asked.clone(), CancellationToken::new());
        Arc::new(RequestScope { begun, halted, session_ended, _held: (self.work.token(), None) })
    }
}

/// Held by work that goes on after its handler returns. A shutdown waits for it, and it counts as one of the person's
/// requests.
pub struct RequestScope {
    pub begun: CancellationToken,
    pub halted: CancellationToken,
    pub session_ended: CancellationToken,
    pub _held: (TaskTrackerToken, Option<OwnedSemaphorePermit>),
}

impl RequestScope {
    pub async fn run<T>(self, handler: impl Future<Output = T>) -> T {
        CURRENT.scope(Arc::new(self), handler).await
    }

    /// The scope of the request that is being handled.
    pub fn current() -> Option<Arc<Self>> {
        CURRENT.try_with(Arc::clone).or_else(|_| LOCAL.try_with(LocalStop::scope)).ok()
    }

    /// Waits until the work must end, and says why. Work that has written is given time to finish.
    pub async fn ends(&self, has_written: impl Fn() -> bool) -> &'static str {
        let stopping = async {
            self.begun.cancelled().await;
            if has_written() {
                self.halted.cancelled().await;
            }
        };
        tokio::select! {
            () = stopping => "the server is stopping",
            () = self.session_ended.cancelled() => "the sign-in has ended",
        }
    }
}
