//! Turns `name:Support` and `email:ana@example.com` into ids, wherever the table of kinds says that an id goes.
//! It sits inside the policy, so a refused write causes no look-up.

use cordboard_registry::Effect;
use tower::ServiceExt;

use super::{Checked, CheckedCall};
use crate::client::WeakClient;
use crate::layer::{Inner, layer};
use crate::lookup::resolve_names;
use crate::{Error, Reply};

layer!(NamesLayer(WeakClient) makes Names: Checked => Reply);

async fn run(client: WeakClient, inner: impl Inner<Checked, Reply>, mut checked: Checked) -> Result<Reply, Error> {
    let CheckedCall { call, descriptor } = &mut *checked;
    resolve_names(|context| client.upgrade(context), call, descriptor).await?;
    let is_sent_write = descriptor.effect != Effect::Read && !call.context.mode.plan && !call.context.mode.dry_run;
    let cache = call.context.lookups.clone().filter(|cache| is_sent_write && !cache.is_empty());
    let outdated = cache.and_then(|cache| {
        let (kind, role) = client.upgrade(&call.context).ok()?.registry().kinds().of_operation(descriptor)?;
        cache.is_outdated_by(&kind, role, &call.params).then_some((cache, kind))
    });
    let reply = inner.oneshot(checked).await;
    if let Some((cache, kind)) = outdated {
        cache.forget(&kind.name);
    }
    reply
}
