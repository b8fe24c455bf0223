//! Ties work that outlives its handler to the request that began it, on a team's server.

use std::sync::Arc;

use cordboard_executor::CancellationToken;
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::task::task_tracker::TaskTrackerToken;

tokio::task_local! {
    static CURRENT: Arc<RequestScope>;
}

/// Held by work that goes on after its handler returns. A shutdown waits for it, and it counts as one of the person's
/// requests.
pub struct RequestScope {
    pub begun: CancellationToken,
    pub halted: CancellationToken,
    pub session_ended: CancellationToken,
    pub _held: (TaskTrackerToken, OwnedSemaphorePermit),
}

impl RequestScope {
    pub async fn run<T>(self, handler: impl Future<Output = T>) -> T {
        CURRENT.scope(Arc::new(self), handler).await
    }

    /// The scope of the request that is being handled, on a team's server.
    pub fn current() -> Option<Arc<Self>> {
        CURRENT.try_with(Arc::clone).ok()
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
