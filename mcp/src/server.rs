//! The state that the tools share.

use std::sync::Arc;
use std::time::Duration;

use cordboard_executor::{CancellationToken, Error, ErrorKind};
use cordboard_registry::{Descriptor, Registry};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio_util::task::TaskTracker;

use crate::allowed_writes::WritePolicy;
use crate::answer::{Answer, Format};
use crate::cut::Window;
use crate::held_plans::HeldPlans;
use crate::org::Org;
use crate::outcome::Outcome;
use crate::reply_cache::ReplyCache;
use crate::secrets::Redactor;
use crate::settings::{Describe, Settings};

/// Each call under way holds a socket and up to a whole reply.
const MOST_CALLS: usize = 32;

pub struct Server {
    pub registry: Registry,
    pub org: Org,
    pub writes: Arc<WritePolicy>,
    pub describe: Describe,
    pub replies: ReplyCache,
    pub plans: Arc<HeldPlans>,
    pub format: Format,
    pub deadline: Duration,
    pub warn: fn(&str),
    /// Cancelled when the server is told to stop, or nobody reads its answers. Writes that have left are finished.
    pub stopping: CancellationToken,
    /// Cancelled with `stopping`, or soon after stdin closes.
    pub closing: CancellationToken,
    /// The calls and runs that write.
    pub writing: TaskTracker,
    shows_secrets: bool,
    turns: Semaphore,
}

impl Server {
    /// A connection that is missing or wrong does not stop the server: clients hide its stderr, and show a tool error.
    pub fn new(settings: Settings) -> Self {
        let Settings { registry, describe, max_bytes, deadline, sign_in_hint, warn, .. } = settings;
        let org = Org::new(settings.connect, settings.is_sandbox, settings.journals);
        match org.client() {
            Ok(client) if client.connection().credentials.is_empty() => {
                warn("there are no credentials, so operations can be searched and described, but not called");
            }
            Ok(_) => {}
            Err(error) => warn(&format!("no call can be made: {error}")),
        }
        Self {
            registry,
            org,
            writes: Arc::new(WritePolicy {
                allowed: settings.writes,
                hint: settings.allow_write_hint,
                offers: settings.offers,
            }),
            describe,
            replies: ReplyCache::default(),
            plans: Arc::default(),
            format: Format { max_bytes, sign_in_hint },
            deadline,
            warn,
            closing: settings.stop.child_token(),
            stopping: settings.stop,
            writing: TaskTracker::new(),
            shows_secrets: settings.shows_secrets,
            turns: Semaphore::new(MOST_CALLS),
        }
    }

    /// The result that shows an outcome. If it is cut, the outcome is held so that the rest can be read.
    pub fn answer(&self, outcome: Arc<Outcome>, window: &Window) -> Answer {
        let number = self.replies.next_number();
        let (answer, is_whole) = outcome.answer(number, window, self.format).unwrap_or_else(|error| {
            let done = format!("the call was made, and is held as reply {number}; do not send it again. But");
            (self.format.failure(&Error::new(ErrorKind::Decode, format!("{done} {error}"))), false)
        });
        if !is_whole {
            self.replies.insert(number, outcome.body.as_ref().map_or(0, |body| body.text().len()), outcome);
        }
        answer
    }

    /// More of a held outcome of the operation or tool with this name.
    pub fn answer_again(&self, number: u64, name: &str, window: &Window) -> Result<Answer, Error> {
        let held = self.replies.get(number).filter(|held| held.name == name);
        let gone = || Error::refused(format!("no reply {number} of {name} is held, and nothing was sent"));
        Ok(held.ok_or_else(gone)?.answer(number, window, self.format)?.0)
    }

    pub fn redactor(&self, operation: Arc<Descriptor>) -> Redactor {
        Redactor::of(&self.registry, operation, self.shows_secrets)
    }

    /// Waits for a place among the calls under way, but not so long that the client would give up during the call.
    pub async fn turn(&self, cancelled: &CancellationToken) -> Result<SemaphorePermit<'_>, Error> {
        let busy = || format!("the server is busy with {MOST_CALLS} other calls; ask again when some have ended");
        let (kind, why) = tokio::select! {
            biased;
            stopped = self.time_up(cancelled) => stopped,
            Ok(turn) = self.turns.acquire() => return Ok(turn),
            () = tokio::time::sleep(self.deadline / 4) => (ErrorKind::Refused, busy()),
        };
        Err(Error::new(kind, format!("nothing was sent, since {why}")))
    }

    /// Ends when a request may wait no longer, and says why.
    pub async fn time_up(&self, cancelled: &CancellationToken) -> (ErrorKind, String) {
        tokio::select! {
            () = tokio::time::sleep(self.deadline) => {
                (ErrorKind::Timeout, format!("timed out at the server's deadline of {} s", self.deadline.as_secs()))
            }
            () = cancelled.cancelled() => (ErrorKind::Cancelled, "the client cancelled".into()),
            () = self.closing.cancelled() => (ErrorKind::Cancelled, why_closing(&self.stopping).into()),
        }
    }
}

pub fn why_closing(stopping: &CancellationToken) -> &'static str {
    if stopping.is_cancelled() { "the server is stopping" } else { "the client closed its connection" }
}
