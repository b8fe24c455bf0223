//! Finds the operation, and refuses params that must not be sent.

use cordboard_registry::{Descriptor, Effect, Json, Params, REDACTED, Registry, count_redacted};
use http::Method;
use tower::ServiceExt;

use super::{Checked, CheckedCall};
use crate::layer::{Inner, layer};
use crate::slips::{refuse_misspellings, refuse_times_without_zone};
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
        // A task's bodies are its author's, and often hold what the platform gave.
        if !call.context.mode.allow_unknown_keys && call.context.task.is_none() {
            refuse_misspellings(&descriptor, &checked.violations, None)?;
            // A PUT sends back the times that it has read.
            if descriptor.effect_of(&checked.params) != Effect::Read && descriptor.method != Some(Method::PUT) {
                refuse_times_without_zone(&checked.violations, None, None)?;
            }
        }
        if !call.context.mode.plan && !call.context.mode.dry_run {
            refuse_markers(&descriptor, &checked.params)?;
        }
        violations.chain(checked.notes).for_each(|warning| call.context.warn(warning));
    }
    call.params = checked.params;
    inner.oneshot(Box::new(CheckedCall { call, descriptor })).await
}

/// A marker that was copied from a preview or a redacted reply would replace the real secret.
fn refuse_markers(descriptor: &Descriptor, params: &Params) -> Result<(), Error> {
    const STAND_IN: &str = "cordboard-stand-in";
    for (key, value) in params.iter().filter(|(_, value)| count_redacted(value.text()) > 0) {
        // Redaction tells whether the marker is where a secret goes, but only of a value that it changes.
        let probe = Json::parse(&value.text().replace(REDACTED, STAND_IN)).unwrap_or_default();
        if descriptor.secrets(&Params::new().with(key, probe)).iter().any(|secret| secret.contains(STAND_IN)) {
            return Err(Error::refused(format!("{REDACTED} in {key} stands for a hidden secret; give the real value")));
        }
    }
    Ok(())
}
