//! Stops one call unless its write has left. Cancelling it instead would leave that write's outcome unknown.

use std::sync::Arc;

use cordboard_executor::internal::{Next, SendHook, Step as Request, Supervisor};
use cordboard_executor::{CallContext, CancellationToken, Client, Error, ErrorKind, Reply};
use cordboard_registry::Effect;
use futures_util::future::BoxFuture;
use tokio::sync::watch;

#[derive(Clone)]
struct UntilStopped {
    stop: CancellationToken,
    has_left: watch::Sender<bool>,
}

/// A client for one routed call. Once `stop` is cancelled the call ends unsent, unless its write has left already.
pub fn until_stopped(client: &Client, stop: CancellationToken) -> Client {
    let mut context = CallContext::default();
    context.supervise(Arc::new(UntilStopped { stop, has_left: watch::Sender::new(false) }));
    client.with_context(context)
}

pub fn stopped() -> Error {
    Error::new(ErrorKind::Cancelled, "stopped before any write was sent")
}

impl SendHook for UntilStopped {
    fn before_send(&self) -> Result<(), Error> {
        if self.stop.is_cancelled() && !*self.has_left.borrow() {
            return Err(stopped());
        }
        self.has_left.send_replace(true);
        Ok(())
    }

    fn not_applied(&self) {
        self.has_left.send_replace(false);
    }
}

impl Supervisor for UntilStopped {
    fn allows_forms(&self) -> bool {
        true
    }

    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        if *self.has_left.borrow() {
            return next.send();
        }
        let next = if request.effect == Effect::Read { next } else { next.with_hook(Arc::new(self.clone())) };
        let is_over = async {
            self.stop.cancelled().await;
            drop(self.has_left.subscribe().wait_for(|has_left| !has_left).await);
        };
        Box::pin(async move {
            tokio::select! {
                biased;
                () = is_over => Err(stopped()),
                outcome = next.send() => outcome,
            }
        })
    }
}
