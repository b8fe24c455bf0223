//! Refuses the slips in a body that the platform would take without a word, and get wrong.

use cordboard_registry::{Descriptor, FieldPath, JsonRef, Remedy, SchemaViolation, ViolationKind};

use crate::Error;

/// It would pass over a misspelt key: nothing would change, or nothing be filtered.
///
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

/// It would take a time with no offset for UTC. One that is as `original` has it is the platform's own.
pub fn refuse_times_without_zone(
    violations: &[SchemaViolation],
    body: Option<JsonRef<'_>>,
    original: Option<JsonRef<'_>>,
) -> Result<(), Error> {
    let is_the_platforms = |violation: &&SchemaViolation| {
        let path = FieldPath::parse(violation.path.strip_prefix("body").unwrap_or(&violation.path));
        let [given, earlier] = [body, original].map(|it| path.get(it?).map(JsonRef::text));
        earlier.is_some() && given == earlier
    };
    let mut times = violations.iter().filter(|violation| violation.kind == ViolationKind::NoZone);
    let first = times.find(|violation| !is_the_platforms(violation));
    first.map_or(Ok(()), |time| Err(Error::refused(format!("{time}. Nothing was sent"))))
}
