//! What the layers below validation pass on.

use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect};

use crate::Call;

/// A call whose operation is known and whose params have passed.
pub(crate) struct CheckedCall {
    pub call: Call,
    pub descriptor: Arc<Descriptor>,
}

impl CheckedCall {
    /// A parameter that changes the effect could be slipped in as an extra one, past the params.
    pub fn effect(&self) -> Effect {
        let Self { call, descriptor } = self;
        let slipped_in =
            descriptor.effect_when.as_ref().filter(|when| call.query.iter().any(|(key, _)| *key == when.param));
        slipped_in.map_or_else(|| descriptor.effect_of(&call.params), |when| when.effect)
    }
}

/// Boxed, since each layer moves it into a future of its own.
pub(crate) type Checked = Box<CheckedCall>;
