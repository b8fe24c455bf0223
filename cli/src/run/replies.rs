//! Sees to it that the secrets in a run's replies are kept, and kept private.

use anyhow::Result;
use cordboard::Registry;
use cordboard::registry::Descriptor;
use cordboard_runs::{is_confidential, issued_secrets};

use crate::exit::refused;
use crate::output::OutputOptions;

/// Refuses a run whose output could lose a secret that is shown only once. No journal holds one.
///
/// Only lines can be written as they come, so that a kill loses none that has arrived.
pub fn prepare_output(registry: &Registry, operation: &str, output: &mut OutputOptions) -> Result<()> {
    let operation = registry.get(operation)?;
    output.is_private = is_confidential(&operation);
    let Some(field) = issued_secrets(registry, &operation).pop() else { return Ok(()) };
    if !output.is_whole_lines() {
        return Err(would_lose(&operation, &field, "use --out FILE.jsonl or -o jsonl, with no --jq"));
    }
    output.keep_new_secrets()
}

/// The same for one call, whose reply may have any format. A filter is taken to say what is wanted.
pub fn prepare_call_output(registry: &Registry, operation: &Descriptor, output: &mut OutputOptions) -> Result<()> {
    let Some(field) = issued_secrets(registry, operation).pop() else { return Ok(()) };
    if !output.shows_whole(&field) {
        return Err(would_lose(operation, &field, "leave out --columns and -o table"));
    }
    output.keep_new_secrets()
}

fn would_lose(operation: &Descriptor, field: &str, advice: &str) -> anyhow::Error {
    let name = &operation.name;
    refused(format!(
        "{name} shows each new {field} only once, and this output could lose it, so nothing was sent; {advice}"
    ))
}
