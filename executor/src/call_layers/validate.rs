//! Finds the operation, and refuses params that must not be sent.

use cordboard_registry::Registry;
use tower::ServiceExt;

use super::{Checked, CheckedCall};
use crate::layer::{Inner, layer};
use crate::{Call, Error, Reply};

layer!(ValidateLayer(Registry) makes Validate: Call => Checked => Reply);

async fn run(registry: Registry, inner: impl Inner<Checked, Reply>, mut call: Call) -> Result<Reply, Error> {
    let descriptor = call.descriptor(&registry)?;
    let checked = descriptor.check(std::mem::take(&mut call.params))?;
    if !call.internal.is_follow_up {
        let violations = checked.violations.iter().map(ToString::to_string);
        if call.context.mode.strict && !checked.violations.is_empty() {
            return Err(Error::refused(format!(
                "{} was refused as strict: {}",
                call.name,
                Vec::from_iter(violations).join("; ")
            )));
        }
        violations.chain(checked.notes).for_each(|warning| call.context.warn(warning));
    }
    call.params = checked.params;
    inner.oneshot(Box::new(CheckedCall { call, descriptor })).await
}
