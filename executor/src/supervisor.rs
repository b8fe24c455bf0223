//! The hook through which a policy, an audit log or a journal sees every call of a context.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect, Params};
use futures_util::future::BoxFuture;

use crate::caller::Caller;
use crate::send_hook::{SendHook, SendHooks};
use crate::{Error, Reply};

/// Sees each call made in a [`CallContext`](crate::CallContext): look-ups, pages and a task's own calls
/// too. Unlike a layer it belongs to one caller, and it sees params that are checked and have ids for names.
pub trait Supervisor: Send + Sync + 'static {
    /// Refuses a call by returning an error. It is asked before any look-up is sent for the call.
    fn permit(&self, _intent: &Intent<'_>) -> Result<(), Error> {
        Ok(())
    }

    /// Refuses a whole plan before its first write, so that none stops half-way at a write that is not allowed. It is
    /// the `Plan` of `cordboard-runs`, which this crate cannot name.
    fn permit_plan<'a>(&'a self, _plan: &'a (dyn Any + Send + Sync)) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(async { Ok(()) })
    }

    /// Whether any call of this operation could be permitted. Asking is not an attempt, and is not logged.
    fn offers(&self, _descriptor: &Descriptor) -> bool {
        true
    }

    /// Whether a form may be uploaded though it is no call, and so is never shown to this supervisor. Only one that
    /// decides nothing, or whose owner journals the upload, says so.
    fn allows_forms(&self) -> bool {
        false
    }

    /// Runs before and after the call; use `next` to send it.
    fn around<'a>(&'a self, _step: &'a Step, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        next.send()
    }
}

/// What a call would do.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Intent<'a> {
    /// The operation.
    pub descriptor: &'a Descriptor,
    /// Its effect with this call's params.
    pub effect: Effect,
    /// The outermost operation with logic that is making the call, if one is.
    pub task: Option<&'a str>,
}

/// A call that is about to be sent.
#[non_exhaustive]
pub struct Step {
    /// The operation.
    pub descriptor: Arc<Descriptor>,
    /// The params as they will be sent, secrets included.
    pub params: Params,
    /// Its effect with these params.
    pub effect: Effect,
    /// Whether it will be answered here, in a dry run or a plan, and not sent.
    pub is_preview: bool,
    /// The outermost operation with logic that is making the call, if one is.
    pub task: Option<Arc<str>>,
    /// The context's label for the run.
    pub run: Option<String>,
    pub(crate) caller: Box<dyn Caller>,
}

impl Step {
    /// Makes further calls as the same caller. Its reads are sent even in a dry run.
    pub fn caller(&self) -> &dyn Caller {
        &*self.caller
    }
}

type Sender<'a> = Box<dyn FnOnce(SendHooks) -> BoxFuture<'static, Result<Reply, Error>> + Send + 'a>;

/// The remaining supervisors, and then the rest of the stack.
pub struct Next<'a> {
    pub(crate) step: &'a Step,
    pub(crate) supervisors: &'a [Arc<dyn Supervisor>],
    pub(crate) hooks: SendHooks,
    pub(crate) sender: Sender<'a>,
}

impl<'a> Next<'a> {
    /// Calls `hook` at each attempt.
    pub fn with_hook(mut self, hook: Arc<dyn SendHook>) -> Self {
        self.hooks.0.push(hook);
        self
    }

    /// Sends the call.
    pub fn send(self) -> BoxFuture<'a, Result<Reply, Error>> {
        match self.supervisors.split_first() {
            Some((first, supervisors)) => first.around(self.step, Self { supervisors, ..self }),
            None => (self.sender)(self.hooks),
        }
    }
}

/// A context's supervisors, its own before those that it inherits.
#[derive(Clone, Default)]
pub(crate) struct Supervisors(Option<Arc<[Arc<dyn Supervisor>]>>);

impl Supervisors {
    pub fn all(&self) -> &[Arc<dyn Supervisor>] {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn extend(&mut self, more: &[Arc<dyn Supervisor>]) {
        let is_new = |one: &&Arc<dyn Supervisor>| !self.all().iter().any(|known| Arc::ptr_eq(known, one));
        if more.iter().any(|one| is_new(&one)) {
            self.0 = Some(self.all().iter().chain(more.iter().filter(is_new)).cloned().collect());
        }
    }
}

impl fmt::Debug for Supervisors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.all().len().fmt(formatter)
    }
}

/// The params are left out, since they may hold secrets.
impl fmt::Debug for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Step").field("operation", &self.descriptor.name).finish_non_exhaustive()
    }
}

impl fmt::Debug for Next<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Next").finish_non_exhaustive()
    }
}
