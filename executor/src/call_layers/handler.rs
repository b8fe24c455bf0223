//! Runs an operation that has logic instead of a route. Its own calls enter again at the top.

use tower::ServiceExt;

use super::Checked;
use crate::client::WeakClient;
use crate::layer::{Inner, layer};
use crate::{Error, Reply, task};

layer!(HandlerLayer(WeakClient) makes Handle: Checked => Reply);

async fn run(client: WeakClient, inner: impl Inner<Checked, Reply>, checked: Checked) -> Result<Reply, Error> {
    if checked.descriptor.has_logic() {
        let client = client.upgrade(&checked.call.context)?;
        Box::pin(task::run(&client, checked.call, checked.descriptor)).await
    } else {
        inner.oneshot(checked).await
    }
}
