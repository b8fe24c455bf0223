//! Refuses what the call's mode or supervisors forbid. It goes by the operation's effect, not its method.

use tower::ServiceExt;

use super::Checked;
use crate::layer::{Inner, layer};
use crate::{Error, Reply};

layer!(PolicyLayer(()) makes Policy: Checked => Reply);

async fn run((): (), inner: impl Inner<Checked, Reply>, checked: Checked) -> Result<Reply, Error> {
    checked.call.context.permit(&checked.descriptor, checked.effect())?;
    inner.oneshot(checked).await
}
