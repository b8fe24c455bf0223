//! The graceful shutdown.

use std::time::Duration;

use cordboard_executor::CancellationToken;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use crate::request_scope::RequestScope;

/// Longer than an attempt's usual timeout.
const LAST_WRITES: Duration = Duration::from_secs(20);
/// For journals to record those writes.
const LAST_JOURNAL_LINES: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Shutdown {
    /// No request is taken.
    pub begun: CancellationToken,
    /// The time for running work is up, and no further write leaves.
    pub halted: CancellationToken,
    pub requests: TaskTracker,
    pub writes: TaskTracker,
}

impl Shutdown {
    /// The scope of a request that has been let in. `room` is its place among the person's requests.
    pub fn scope(&self, session_ended: &CancellationToken, room: OwnedSemaphorePermit) -> RequestScope {
        RequestScope {
            begun: self.begun.clone(),
            halted: self.halted.clone(),
            session_ended: session_ended.clone(),
            _held: (self.requests.token(), Some(room)),
        }
    }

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
        let _ = timeout(LAST_JOURNAL_LINES, self.requests.wait()).await;
        false
    }
}
