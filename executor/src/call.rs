//! The request of the upper stack.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use cordboard_registry::{Descriptor, Operation, Params, Registry};
use tower::util::BoxCloneSyncService;

use crate::send_hook::SendHooks;
use crate::{CallContext, Error, Reply};

/// The upper stack, which a call layer wraps.
pub type CallService = BoxCloneSyncService<Call, Reply, Error>;

/// One operation to run, by name.
#[derive(Clone)]
#[non_exhaustive]
pub struct Call {
    /// The operation's name.
    pub name: String,
    /// Its params.
    pub params: Params,
    /// Who calls, and how.
    pub context: CallContext,
    /// Query parameters that the description lacks.
    pub query: Vec<(String, String)>,
    /// Headers that the description lacks.
    pub headers: Vec<(String, String)>,
    /// A file to send to the link that the operation answers with.
    pub upload: Option<PathBuf>,
    /// The most items that a page walk or a job's results may give.
    pub limit: Option<u64>,
    /// How long to wait for a job. Without one it is an hour.
    pub deadline: Option<Duration>,
    pub(crate) internal: Internal,
}

#[derive(Clone, Default)]
pub(crate) struct Internal {
    /// Set in advance for a route that no linked crate declares.
    pub descriptor: Option<Arc<Descriptor>>,
    /// A later page or a poll: its names are ids already, and its warnings have been given.
    pub is_follow_up: bool,
    /// The reply's body is to be streamed.
    pub is_transfer: bool,
    pub hooks: Option<SendHooks>,
}

impl Call {
    /// A call by name.
    pub fn new(name: impl Into<String>, params: Params) -> Self {
        Self {
            name: name.into(),
            params,
            context: CallContext::default(),
            query: Vec::new(),
            headers: Vec::new(),
            upload: None,
            limit: None,
            deadline: None,
            internal: Internal::default(),
        }
    }

    /// The call that a typed request makes.
    pub fn of<O: Operation>(operation: &O) -> Result<Self, Error> {
        Ok(Self::new(O::NAME, operation.to_params()?))
    }

    pub(crate) fn described(descriptor: Arc<Descriptor>, params: Params, context: &CallContext) -> Self {
        let mut call = Self::new(&descriptor.name, params);
        call.context = context.clone();
        call.internal = Internal { descriptor: Some(descriptor), is_follow_up: true, ..Internal::default() };
        call
    }

    pub(crate) fn descriptor(&self, registry: &Registry) -> Result<Arc<Descriptor>, Error> {
        // A layer may have renamed the call since its descriptor was set.
        let preset = self.internal.descriptor.clone().filter(|descriptor| descriptor.name == self.name);
        preset.map_or_else(|| Ok(registry.get(&self.name)?), Ok)
    }

    /// This call again, with the params that its first request was sent with.
    pub(crate) fn follow_up(&self, params: Params) -> Self {
        let mut call = Self { params, upload: None, ..self.clone() };
        call.internal.is_follow_up = true;
        call
    }
}

/// Only names are shown: which values are secret is the descriptor's to say.
impl fmt::Debug for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let params: Vec<&str> = self.params.iter().map(|(key, _)| key).collect();
        formatter.debug_struct("Call").field("name", &self.name).field("params", &params).finish_non_exhaustive()
    }
}
