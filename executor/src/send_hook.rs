//! The hook through which a journal or an audit log records that a write is leaving.

use std::sync::Arc;

use crate::Error;

/// Called at each attempt at one request, as late as possible: after pacing, and with the token in hand.
pub trait SendHook: Send + Sync + 'static {
    /// The request is about to be sent. An error keeps it from being sent.
    fn before_send(&self) -> Result<(), Error>;

    /// That attempt was surely not applied: it was throttled, its token was rejected, or no connection was made.
    fn not_applied(&self) {}
}

#[derive(Clone, Default)]
pub(crate) struct SendHooks(pub Vec<Arc<dyn SendHook>>);
