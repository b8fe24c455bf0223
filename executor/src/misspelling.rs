//! Refuses a misspelt key, which the platform would pass over: nothing would change, or nothing be filtered.

use cordboard_registry::{Descriptor, FieldPath, JsonRef, Remedy, SchemaViolation, ViolationKind};

use crate::Error;

/// A key that the platform itself gave is no slip: one that its reply declares, or that `original` has.
pub fn refuse_misspellings(
    descriptor: &Descriptor,
    violations: &[SchemaViolation],
    original: Option<JsonRef<'_>>,
) -> Result<(), Error> {
    let is_the_platforms = |violation: &&SchemaViolation| {
        let path = FieldPath::parse(violation.path.strip_prefix("body").unwrap_or(&violation.path));
        let is_in_reply = descriptor.output.as_ref().is_some_and(|reply| path.shape(reply).is_some());
        (descriptor.is_edit() && is_in_reply) || original.is_some_and(|original| path.get(original).is_some())
    };
    let misspelt = violations.iter().filter(|violation| violation.kind == ViolationKind::Misspelt);
    let misspelt = Vec::from_iter(misspelt.filter(|violation| !is_the_platforms(violation)).map(ToString::to_string));
    if misspelt.is_empty() {
        return Ok(());
    }
    let cause = format!("{} Nothing was sent, since the platform would pass it over", misspelt.join(" "));
    Err(Error::refused(cause).with_remedy(Remedy::AllowUnknownKeys))
}
