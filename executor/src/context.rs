//! What a call carries besides its params, and hands on to every call made on its behalf.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use cordboard_registry::{Descriptor, Effect};
use tokio_util::sync::CancellationToken;

use crate::supervisor::Supervisors;
use crate::{Error, Identity, Intent, LookupCache, Supervisor};

/// The setting of a call. What it leaves unset comes from the client's own context.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CallContext {
    /// Who is calling. Each identity has its own token and its own pace.
    pub identity: Option<Identity>,
    /// A label for the organisation, for layers to record.
    pub org: Option<String>,
    /// A label for the run that the call is part of, for layers to record.
    pub run: Option<String>,
    /// What the call may do.
    pub mode: Mode,
    /// Stops the call, with its waits, pages and polls.
    pub cancellation: Option<CancellationToken>,
    /// Hears of warnings and progress. Without one, warnings go to `tracing`.
    pub progress: Option<Observer>,
    /// Remembers what names were found to mean. Without one, each call looks its own up.
    pub lookups: Option<LookupCache>,
    /// Where tasks save their files. Without one they offer them in [`Reply::files`](crate::Reply::files).
    pub download_folder: Option<Arc<PathBuf>>,
    pub(crate) supervisors: Supervisors,
    /// The outermost operation with logic that this is within, and how many there are.
    pub(crate) task: Option<Arc<str>>,
    pub(crate) depth: u8,
}

/// Restrictions on a call. One that the client sets cannot be lifted by a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mode {
    /// Refuse anything but reads.
    pub read_only: bool,
    /// Refuse params that depart from the schema, instead of warning.
    pub strict: bool,
    /// Send only look-ups, and answer with `{method, url, headers, body}`, secrets redacted.
    pub dry_run: bool,
    /// Send reads, and answer each write with a placeholder. Read-only mode allows this, since no write is sent.
    pub plan: bool,
}

/// Something that happened on the way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Progress {
    /// The call goes on, but its caller should know this.
    Warning(String),
    /// An attempt failed or was throttled, and the next comes after a delay.
    #[non_exhaustive]
    Waiting { reason: String, delay: Duration },
    /// A walk has this many items so far.
    #[non_exhaustive]
    Items { done: u64, total: Option<u64> },
    /// A walk has ended though the platform offers more. A warning gives the reason.
    CutShort,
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

/// A function that hears of [`Progress`]. It is called from the call's own task, so it must be quick.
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

impl CallContext {
    /// Tells the observer.
    pub fn report(&self, progress: Progress) {
        match (&self.progress, progress) {
            (Some(Observer(observe)), progress) => observe(progress),
            (None, Progress::Warning(warning)) => tracing::warn!("{warning}"),
            (None, _) => {}
        }
    }

    /// Puts every call of this context under a supervisor, which no call or later context can shed. It sees a
    /// call after those added before it, and before those that the context inherits.
    pub fn supervise(&mut self, supervisor: Arc<dyn Supervisor>) {
        self.supervisors.extend(&[supervisor]);
    }

    pub(crate) fn permit(&self, descriptor: &Descriptor, effect: Effect) -> Result<(), Error> {
        if self.mode.read_only && !self.mode.plan && effect != Effect::Read {
            return Err(Error::refused(format!(
                "{} is a {effect}, and read-only mode allows only reads",
                descriptor.name
            )));
        }
        let intent = Intent { descriptor, effect, task: self.task.as_deref() };
        self.supervisors.all().iter().try_for_each(|supervisor| supervisor.permit(&intent))
    }

    pub(crate) fn warn(&self, warning: impl Into<String>) {
        self.report(Progress::Warning(warning.into()));
    }

    pub(crate) fn inherit(&mut self, parent: &Self) {
        fn fill<T: Clone>(own: &mut Option<T>, inherited: &Option<T>) {
            if own.is_none() {
                own.clone_from(inherited);
            }
        }
        fill(&mut self.identity, &parent.identity);
        fill(&mut self.org, &parent.org);
        fill(&mut self.run, &parent.run);
        fill(&mut self.cancellation, &parent.cancellation);
        fill(&mut self.progress, &parent.progress);
        fill(&mut self.lookups, &parent.lookups);
        fill(&mut self.download_folder, &parent.download_folder);
        fill(&mut self.task, &parent.task);
        self.supervisors.extend(parent.supervisors.all());
        self.depth = self.depth.max(parent.depth);
        self.mode.plan |= parent.mode.plan;
        self.mode.read_only |= parent.mode.read_only;
        self.mode.strict |= parent.mode.strict;
        self.mode.dry_run |= parent.mode.dry_run;
    }

    /// Drops `work` if the call is cancelled first. Work that was never started stays so.
    pub(crate) async fn unless_cancelled<T>(&self, work: impl Future<Output = T>) -> Result<T, Error> {
        match &self.cancellation {
            Some(token) => token.run_until_cancelled(work).await.ok_or_else(Error::cancelled),
            None => Ok(work.await),
        }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancellation.as_ref().is_some_and(CancellationToken::is_cancelled)
    }

    pub(crate) async fn sleep(&self, delay: Duration) -> Result<(), Error> {
        self.unless_cancelled(tokio::time::sleep(delay)).await
    }
}
