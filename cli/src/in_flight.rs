//! Whether this process is still seeing writes through, which decides how long it has after a signal.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use cordboard::registry::Effect;
use cordboard::{Error, Reply};
use cordboard_executor::internal::{Next, SendHook, Step, Supervisor};
use futures_util::future::BoxFuture;

static HAS_WRITTEN: AtomicBool = AtomicBool::new(false);
static UNANSWERED: AtomicUsize = AtomicUsize::new(0);
static HAS_HAD_AN_ANSWER: AtomicBool = AtomicBool::new(false);

pub fn has_written() -> bool {
    HAS_WRITTEN.load(Relaxed)
}

/// Whether a request is out, or was answered since this was last asked. A wait for the rate limit is neither.
pub fn is_busy() -> bool {
    let is_out = UNANSWERED.load(Relaxed) > 0;
    (HAS_HAD_AN_ANSWER.swap(false, Relaxed) || is_out) && has_written()
}

/// Counts a client's requests. Reads count too, since a row that is begun reads before each of its writes.
pub struct Counter;

struct Request {
    is_write: bool,
    is_out: AtomicBool,
}

impl Request {
    fn end(&self) {
        if self.is_out.swap(false, Relaxed) {
            HAS_HAD_AN_ANSWER.store(true, Relaxed);
            UNANSWERED.fetch_sub(1, Relaxed);
        }
    }
}

impl SendHook for Request {
    fn before_send(&self) -> Result<(), Error> {
        HAS_WRITTEN.fetch_or(self.is_write, Relaxed);
        UNANSWERED.fetch_add((!self.is_out.swap(true, Relaxed)).into(), Relaxed);
        Ok(())
    }

    fn not_applied(&self) {
        UNANSWERED.fetch_sub(self.is_out.swap(false, Relaxed).into(), Relaxed);
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        self.end();
    }
}

impl Supervisor for Counter {
    fn allows_forms(&self) -> bool {
        true
    }

    fn around<'a>(&'a self, step: &'a Step, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        let request = Arc::new(Request { is_write: step.effect != Effect::Read, is_out: false.into() });
        Box::pin(async move {
            let outcome = next.with_hook(request.clone()).send().await;
            request.end();
            outcome
        })
    }
}
