//! Turns `name:Support` and `email:ana@example.com` into ids, wherever look-up metadata says that an id goes.
//! It sits inside the policy, so a refused write causes no look-up.

use cordboard_registry::{Descriptor, Json, JsonRef, Lookup, Params, Shape};
use futures_util::future::BoxFuture;
use tower::ServiceExt;

use super::{Checked, CheckedCall};
use crate::client::WeakClient;
use crate::layer::{Inner, layer};
use crate::lookup::{Finder, Key};
use crate::{Call, Client, Error, Reply};

layer!(NamesLayer(WeakClient) makes Names: Checked => Reply);

async fn run(client: WeakClient, inner: impl Inner<Checked, Reply>, mut checked: Checked) -> Result<Reply, Error> {
    let CheckedCall { call, descriptor } = &mut *checked;
    resolve_names(&client.upgrade(&call.context)?, call, descriptor).await?;
    inner.oneshot(checked).await
}

impl Client {
    /// The params as a call would send them: checked, by wire name, and with ids for names. Only look-ups are sent.
    pub async fn resolve(&self, name: &str, params: Params) -> Result<Params, Error> {
        let descriptor = self.registry().get(name)?;
        let mut call = Call::new(name, descriptor.check(params)?.params);
        call.context.inherit(&self.context);
        resolve_names(self, &mut call, &descriptor).await?;
        Ok(call.params)
    }
}

async fn resolve_names(client: &Client, call: &mut Call, descriptor: &Descriptor) -> Result<(), Error> {
    let mut has_changed = false;
    // Path parameters are declared outermost first, so a nested list has its parent's id by then.
    for param in &descriptor.params {
        let Some(value) = call.params.get(&param.key).filter(|_| !call.internal.is_follow_up) else { continue };
        if may_hold_a_name(value.view())
            && let Some(resolved) =
                resolve(client, call, &param.key, value.view(), &param.shape, param.lookup.as_ref()).await?
        {
            call.params.set(&param.key, resolved);
            has_changed = true;
        }
    }
    if has_changed {
        // What followed `id:` has not been checked, and may be empty.
        call.params = descriptor.check(std::mem::take(&mut call.params))?.params;
    }
    Ok(())
}

fn may_hold_a_name(value: JsonRef<'_>) -> bool {
    ["\"name:", "\"email:", "\"id:"].iter().any(|prefix| value.text().contains(prefix))
}

/// The value with its names turned into ids, or `None` if it has none. All else keeps its text and order.
fn resolve<'a>(
    client: &'a Client,
    call: &'a Call,
    key: &'a str,
    value: JsonRef<'a>,
    shape: &'a Shape,
    lookup: Option<&'a Lookup>,
) -> BoxFuture<'a, Result<Option<Json>, Error>> {
    Box::pin(async move {
        if !may_hold_a_name(value) {
            return Ok(None);
        }
        if let (Some(text), Some(lookup)) = (value.as_str(), lookup) {
            let Some(name) = Key::of(&text) else { return Ok(text.strip_prefix("id:").map(Into::into)) };
            let id = Finder { client, lookup, params: &call.params, context: &call.context }.id_of(name).await;
            return Ok(Some(id.map_err(|error| error.during(format!("{key}={text}")))?.into()));
        }
        let mut has_changed = false;
        let mut keep = |resolved: Option<Json>, given: JsonRef<'_>| {
            has_changed |= resolved.is_some();
            resolved.unwrap_or_else(|| given.to_owned())
        };
        let mut items = Vec::new();
        for item in value.items().unwrap_or_default() {
            items.push(keep(resolve(client, call, key, item, shape.item(), lookup).await?, item));
        }
        let mut members = Vec::new();
        for (name, member) in value.members().unwrap_or_default() {
            let own = lookup.filter(|_| name == "id").or_else(|| shape.property(&name)?.lookup.as_ref());
            let resolved = match shape.member(&name) {
                Some(shape) => resolve(client, call, &format!("{key}.{name}"), member, shape, own).await?,
                None => None,
            };
            members.push((name, keep(resolved, member)));
        }
        Ok(has_changed.then(|| if items.is_empty() { Json::object(members) } else { items.into() }))
    })
}
