//! Writes `areas/` and the SDK's features from the platform's API description, or a plugin's module from its own.

mod built_in;
mod emit;
mod facts;
mod layout;
mod names;
mod output;
mod overrides;
mod plugin;
mod run;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;

use crate::run::Run;

/// Generate Cordboard operations from a Swagger 2.0 or OpenAPI 3 description.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// With --into, your own description, in JSON or YAML. Otherwise the folder with swagger.json.gz and supplement.json
    spec: PathBuf,
    /// Write the module `generated` into this crate, which `cordboard new-area` makes
    #[arg(long, value_name = "CRATE")]
    into: Option<PathBuf>,
    /// The API is a service of its own, with its own host and credentials, and not part of the platform
    #[arg(long, requires = "into")]
    service: bool,
    /// Count the operations that cannot be declared, instead of naming each
    #[arg(long, requires = "into")]
    skip_unsupported: bool,
    /// Change nothing, and fail if the committed code is stale
    #[arg(long)]
    check: bool,
}

fn main() -> ExitCode {
    let outcome = generate(&Arguments::parse());
    outcome.inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn generate(arguments: &Arguments) -> Result<()> {
    let (root, run) = match &arguments.into {
        Some(root) => {
            (root.as_path(), plugin::run(&arguments.spec, root, arguments.service, arguments.skip_unsupported)?)
        }
        None => {
            ensure!(!arguments.spec.is_file(), "to generate from a file of your own, name your crate: --into CRATE");
            let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("the generator sits in the workspace")?;
            (root, built_in::run(&arguments.spec, root)?)
        }
    };
    let Run { changes, notes, counts } = run;
    notes.iter().for_each(|note| eprintln!("note: {note}"));
    if arguments.check && !changes.is_empty() {
        let paths: Vec<String> = changes.keys().take(10).map(|path| path.display().to_string()).collect();
        bail!("{} generated files are stale, among them:\n  {}", changes.len(), paths.join("\n  "));
    }
    output::apply(root, &changes)?;
    println!("{counts}, {} files changed", changes.len());
    Ok(())
}
