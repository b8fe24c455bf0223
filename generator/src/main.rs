//! Writes `areas/` and the SDK's features from the API description and `overrides.toml`.

mod emit;
mod facts;
mod layout;
mod lock;
mod names;
mod output;
mod overrides;
#[cfg(test)]
mod regeneration;
mod spec;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Parser;

use crate::lock::Lock;
use crate::overrides::Overrides;
use crate::spec::Spec;

/// Generate the area crates.
#[derive(Parser)]
struct Arguments {
    /// The folder that holds swagger.json.gz and supplement.json
    spec: PathBuf,
    /// Change nothing, and fail if the committed code is stale
    #[arg(long)]
    check: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("the generator sits in the workspace")?;
    let overrides = Overrides::read(&root.join("generator/overrides.toml"))?;
    let spec = Spec::read(&arguments.spec)?;
    overrides.check_against(&spec)?;
    let mut lock = Lock::read(&root.join(lock::PATH))?;

    let mut files = emit::workspace(&spec, &overrides, &mut lock, root)?;
    files.insert(lock::PATH.into(), lock.to_string());
    let changes = output::changes(root, output::format(files, root)?)?;
    if arguments.check && !changes.is_empty() {
        let paths: Vec<String> = changes.keys().take(10).map(|path| path.display().to_string()).collect();
        bail!("{} generated files are stale, among them:\n  {}", changes.len(), paths.join("\n  "));
    }
    output::apply(root, &changes)?;
    println!("{} operations, {} models, {} files changed", spec.operations.len(), spec.models.len(), changes.len());
    Ok(())
}
