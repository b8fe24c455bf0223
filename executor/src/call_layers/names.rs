//! Turns `name:Support` and `email:ana@example.com` into ids. It sits inside the policy, so a refused write
//! causes no look-up.

use cordboard_registry::{Json, JsonRef, Param};
use tower::ServiceExt;

use super::Checked;
use crate::layer::{Inner, layer};
use crate::lookup::{Finder, Key};
use crate::{Call, Error, Reply};

layer!(NamesLayer(()) makes Names: Checked => Reply);

async fn run((): (), inner: impl Inner<Checked, Reply>, mut checked: Checked) -> Result<Reply, Error> {
    let Checked { call, descriptor } = &mut checked;
    if !call.internal.is_follow_up && resolve_all(call, &descriptor.params).await? {
        // What followed `id:` has not been checked, and may be empty.
        call.params = descriptor.check(std::mem::take(&mut call.params))?.params;
    }
    inner.oneshot(checked).await
}

/// Whether anything changed. Path parameters are declared outermost first, so a nested list has its parent's id.
async fn resolve_all(call: &mut Call, params: &[Param]) -> Result<bool, Error> {
    let mut changed = false;
    for param in params {
        let (Some(lookup), Some(value), Some(client)) =
            (&param.lookup, call.params.get(&param.key), &call.internal.client)
        else {
            continue;
        };
        let items = value.view().items();
        let given: Vec<JsonRef<'_>> = items.clone().unwrap_or_else(|| vec![value.view()]);
        if !given
            .iter()
            .filter_map(|item| item.as_str())
            .any(|text| text.starts_with("id:") || Key::of(&text).is_some())
        {
            continue;
        }
        let finder = Finder { client, lookup, params: &call.params, context: &call.context };
        let mut ids = Vec::new();
        for text in given.iter().filter_map(|item| item.as_scalar()) {
            ids.push(match Key::of(&text) {
                Some(key) => finder.id_of(key).await.map_err(|error| error.during(format!("{}={text}", param.key)))?,
                None => text.strip_prefix("id:").unwrap_or(&text).to_owned(),
            });
        }
        let resolved: Json = if items.is_some() { ids.into() } else { ids.pop().into() };
        call.params.set(&param.key, resolved);
        changed = true;
    }
    Ok(changed)
}
