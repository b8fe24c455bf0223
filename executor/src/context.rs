//! What a call carries besides its params, and hands on to every call made on its behalf.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use cordboard_registry::{Auth, Descriptor, Effect};
use tokio_util::sync::CancellationToken;

use crate::exchange::{Exchange, Request, Style};
use crate::lookup::LookupCache;
use crate::max_changes::MaxChanges;
use crate::progress::{self, Monitor};
use crate::supervisor::{Intent, Supervisor, Supervisors};
use crate::{Error, Identity, Observer, Progress};

/// Who makes a call, and under which restrictions. What it leaves unset comes from the client's own context.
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
    /// The most objects that a task may remove only because its input lacks them. The default is a tenth of those in
    /// scope, or five if that is more. Where the writes are planned first, it limits all of them.
    pub max_changes: Option<MaxChanges>,
    /// Stops the call, with its waits, pages and polls.
    pub cancellation: Option<CancellationToken>,
    /// Receives warnings and progress. Without one, warnings go to `tracing`.
    pub progress: Option<Observer>,
    /// Remembers what names were found to mean. Without one, each call looks its own up.
    #[doc(hidden)]
    pub lookups: Option<LookupCache>,
    /// Where tasks save their files. Without one they offer them in [`Reply::files`](crate::Reply::files).
    pub download_folder: Option<Arc<PathBuf>>,
    /// The caller's IANA zone, which a task gets as `timeZone` if it takes that and is given none.
    pub time_zone: Option<String>,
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
    /// Send a body's key though it looks like a misspelling of a known one. Either the client or the call may allow it.
    pub allow_unknown_keys: bool,
    /// Send only look-ups, and answer with `{method, url, headers, body}`, secrets redacted.
    pub dry_run: bool,
    /// Send reads, and answer each write with a placeholder. Read-only mode allows this, since no write is sent.
    pub plan: bool,
}

impl CallContext {
    /// Tells the observer.
    pub fn report(&self, progress: Progress) {
        progress::report(self.progress.as_ref(), progress);
    }

    /// Puts every call of this context under a supervisor, which no call or later context can remove. It sees a
    /// call after those added before it, and before those that the context inherits.
    #[doc(hidden)]
    pub fn supervise(&mut self, supervisor: Arc<dyn Supervisor>) {
        self.supervisors.extend(&[supervisor]);
    }

    /// Makes its calls count as those of this operation with logic, whose planned writes they are.
    #[doc(hidden)]
    pub fn within_task(&mut self, name: &str) {
        self.task = Some(name.into());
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
        fill(&mut self.max_changes, &parent.max_changes);
        fill(&mut self.cancellation, &parent.cancellation);
        fill(&mut self.progress, &parent.progress);
        fill(&mut self.lookups, &parent.lookups);
        fill(&mut self.download_folder, &parent.download_folder);
        fill(&mut self.time_zone, &parent.time_zone);
        fill(&mut self.task, &parent.task);
        self.supervisors.extend(parent.supervisors.all());
        self.depth = self.depth.max(parent.depth);
        self.mode.plan |= parent.mode.plan;
        self.mode.read_only |= parent.mode.read_only;
        self.mode.strict |= parent.mode.strict;
        self.mode.allow_unknown_keys |= parent.mode.allow_unknown_keys;
        self.mode.dry_run |= parent.mode.dry_run;
    }

    pub(crate) fn monitor(&self) -> Monitor {
        Monitor { observer: self.progress.clone(), cancellation: self.cancellation.clone() }
    }

    pub(crate) async fn sleep(&self, delay: Duration) -> Result<(), Error> {
        self.monitor().sleep(delay).await
    }

    /// Gives the lower stack what it needs to send `request` for this caller.
    pub(crate) fn attach(&self, request: &mut Request, auth: Auth, resend_safe: bool, style: Style) {
        Exchange { monitor: self.monitor(), auth, resend_safe, style }.attach(request);
        if let Some(identity) = &self.identity {
            request.extensions_mut().insert(identity.clone());
        }
    }
}
