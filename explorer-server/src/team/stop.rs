//! The graceful stop, and what running work is told of it.

use std::sync::Arc;
use std::time::Duration;

use cordboard_executor::CancellationToken;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

/// Longer than an attempt's usual timeout.
const LAST_WRITES: Duration = Duration::from_secs(20);
/// For journals to record those writes.
const LAST_WORDS: Duration = Duration::from_secs(3);

tokio::task_local! {
    static DUTY: Arc<Duty>;
}

#[derive(Default)]
pub struct Stop {
    /// No request is taken.
    pub begun: CancellationToken,
    /// The time for running work is up, and no further write leaves.
    pub halted: CancellationToken,
    pub requests: TaskTracker,
    pub writes: TaskTracker,
}

impl Stop {
    /// Whether all the running work finished in time.
    pub async fn drain(&self, allowed: Duration) -> bool {
        self.begun.cancel();
        self.requests.close();
        if timeout(allowed, self.requests.wait()).await.is_ok() {
            return true;
        }
        self.halted.cancel();
        self.writes.close();
        let _ = timeout(LAST_WRITES, self.writes.wait()).await;
        let _ = timeout(LAST_WORDS, self.requests.wait()).await;
        false
    }
}

/// Held by work that goes on after its handler returns. A stop waits for it, and it counts as one of the person's
/// requests.
pub struct Duty {
    begun: CancellationToken,
    halted: CancellationToken,
    session_ended: CancellationToken,
    _held: (TaskTrackerToken, OwnedSemaphorePermit),
}

impl Duty {
    pub(super) fn new(stop: &Stop, session_ended: &CancellationToken, room: OwnedSemaphorePermit) -> Self {
        Self {
            begun: stop.begun.clone(),
            halted: stop.halted.clone(),
            session_ended: session_ended.clone(),
            _held: (stop.requests.token(), room),
        }
    }

    pub(super) async fn scope<T>(self, handler: impl Future<Output = T>) -> T {
        DUTY.scope(Arc::new(self), handler).await
    }

    /// The duty of the request that is being handled, on a team's server.
    pub fn current() -> Option<Arc<Self>> {
        DUTY.try_with(Arc::clone).ok()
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
