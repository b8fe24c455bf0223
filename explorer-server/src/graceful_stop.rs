//! Stops long work between its writes. Dropping or cancelling it would leave a write that had left with no outcome.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cordboard_executor::internal::{Next, SendHook, Step, Supervisor};
use cordboard_executor::{CancellationToken, Error, ErrorKind, Reply};
use cordboard_registry::Effect;
use futures_util::future::BoxFuture;
use tokio_util::task::TaskTracker;

/// How long cancelled work has to close its journal.
const CLEAN_UP: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct GracefulStop {
    /// Closed once the work is to stop.
    writes: TaskTracker,
    has_written: AtomicBool,
}

struct NotStopped(TaskTracker);

impl SendHook for NotStopped {
    fn before_send(&self) -> Result<(), Error> {
        if self.0.is_closed() { Err(Error::new(ErrorKind::Cancelled, "stopped before this was sent")) } else { Ok(()) }
    }
}

impl GracefulStop {
    pub fn has_written(&self) -> bool {
        self.has_written.load(Ordering::Relaxed)
    }

    /// Runs `work` to its end, or until `reason` resolves and its running writes are done.
    pub async fn drive(
        &self,
        mut work: BoxFuture<'static, Result<(), Error>>,
        reason: impl Future<Output = &'static str>,
        cancellation: &CancellationToken,
    ) -> Result<(), Error> {
        let reason = tokio::select! {
            outcome = &mut work => return outcome,
            reason = reason => reason,
        };
        self.writes.close();
        let wind_down = async {
            self.writes.wait().await;
            cancellation.cancel();
            tokio::time::sleep(CLEAN_UP).await;
        };
        let stopped = Error::new(ErrorKind::Cancelled, format!("it was stopped, since {reason}"));
        if !self.has_written() {
            cancellation.cancel();
            return Err(stopped);
        }
        tokio::select! {
            outcome = work => Err(outcome.err().filter(|error| error.kind() != ErrorKind::Cancelled).unwrap_or(stopped)),
            () = wind_down => Err(stopped),
        }
    }
}

/// A task counts as one write, so that nobody is left half offboarded by a closed tab.
impl Supervisor for GracefulStop {
    fn allows_forms(&self) -> bool {
        true
    }

    fn around<'a>(&'a self, step: &'a Step, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        if step.effect == Effect::Read || step.is_preview || step.task.is_some() {
            return next.send();
        }
        Box::pin(async move {
            let (_in_flight, hook) = (self.writes.token(), NotStopped(self.writes.clone()));
            hook.before_send()?;
            self.has_written.store(true, Ordering::Relaxed);
            next.with_hook(Arc::new(hook)).send().await
        })
    }
}
