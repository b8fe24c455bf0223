//! Scripts. Publishing copies the editable script to the published ones, under the same id.

use serde_json::Value;

use crate::call::Call;
use crate::collections::{PUBLISHED_SCRIPTS, SCRIPTS};
use crate::error::Answer;
use crate::generic::objects;
use crate::store::Address;
use crate::time;
use crate::value::ValueExt;

pub fn publish(call: &mut Call<'_>) -> Answer {
    let id = call.body["scriptId"].plain();
    let mut script = call.org().require(SCRIPTS, &id)?;
    script.set("publishedDate", time::format(time::now()));
    call.state.org.put(SCRIPTS, &id, &script);
    let address = Address::new(PUBLISHED_SCRIPTS, &id);
    script.set("selfUri", address.path());
    call.save(&address, &script);
    Ok(objects::present(call, &address, script))
}

pub fn unpublish(call: &mut Call<'_>, script: &Address, _: &Value) {
    call.state.org.remove(&Address::new(PUBLISHED_SCRIPTS, &script.id));
}
