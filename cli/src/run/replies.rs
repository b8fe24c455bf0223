//! Sees to it that the secrets in a run's replies are kept, and kept private.

use anyhow::Result;
use cordboard::Registry;
use cordboard_runs::{is_confidential, issued_secrets};

use crate::exit::refused;
use crate::output::OutputOptions;

/// Refuses a run whose output would leave out a secret that is shown only once. No journal holds one.
pub fn prepare_output(registry: &Registry, operation: &str, output: &mut OutputOptions) -> Result<()> {
    let operation = registry.get(operation)?;
    let issued = issued_secrets(registry, &operation);
    output.is_private = !issued.is_empty() || is_confidential(&operation);
    if !issued.is_empty() {
        output.shape_any_file();
    }
    match issued.iter().find(|field| !output.keeps_reply_field(field)) {
        Some(field) => Err(refused(format!(
            "{} shows each new {field} only once, and this output would lose it, so nothing was sent; keep \
             body.{field} with --out FILE.csv, or with -o jsonl",
            operation.name
        ))),
        None => Ok(()),
    }
}
