//! What one call would change.

use cordboard_registry::Json;
use cordboard_runs::{Plan, Step};

use crate::api::posted::PostedCall;
use crate::api::run::Warnings;
use crate::api::state::Target;
use crate::respond::{Answer, ok};

/// Gives `{writes, warnings}`.
pub async fn of_call(Target(org): Target, PostedCall { mut call, .. }: PostedCall) -> Answer {
    let warnings = Warnings::of(&mut call);
    call.upload = None;
    let mut writes = Plan::of(&org.client, call).await?.steps;
    for write in writes.iter_mut().filter(|_| org.journals.is_none()) {
        write.irreversible.get_or_insert("there is no home folder to keep a journal in".into());
    }
    ok(&Json::object([("writes", Json::array(writes.iter().map(Step::to_json))), ("warnings", warnings.take().into())]))
}
