//! Refuses what the call's mode forbids. It goes by the operation's effect, not its method.

use cordboard_registry::Effect;
use tower::ServiceExt;

use super::{Checked, CheckedCall};
use crate::layer::{Inner, layer};
use crate::{Error, Reply};

layer!(PolicyLayer(()) makes Policy: Checked => Reply);

async fn run((): (), inner: impl Inner<Checked, Reply>, checked: Checked) -> Result<Reply, Error> {
    let CheckedCall { call, descriptor } = &*checked;
    if call.context.mode.read_only {
        // The same parameter could be slipped in as an extra one, past the params.
        let slipped_in =
            descriptor.effect_when.as_ref().filter(|when| call.query.iter().any(|(key, _)| *key == when.param));
        let effect = slipped_in.map_or_else(|| descriptor.effect_of(&call.params), |when| when.effect);
        if effect != Effect::Read {
            return Err(Error::refused(format!(
                "{} is a {effect}, and read-only mode allows only reads",
                descriptor.name
            )));
        }
    }
    inner.oneshot(checked).await
}
