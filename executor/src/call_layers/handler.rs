//! Runs an operation that has logic instead of a route. Its own calls enter again at the top.

use tower::ServiceExt;

use super::Checked;
use crate::layer::{Inner, layer};
use crate::{Error, Reply, task};

layer!(HandlerLayer(()) makes Handle: Checked => Reply);

async fn run((): (), inner: impl Inner<Checked, Reply>, checked: Checked) -> Result<Reply, Error> {
    if checked.descriptor.has_logic() {
        Box::pin(task::run(checked.call, checked.descriptor)).await
    } else {
        inner.oneshot(checked).await
    }
}
