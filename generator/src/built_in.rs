//! The platform's description and its supplement, written as the workspace's area crates.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cordboard_spec::{ReadError, Spec};

use crate::overrides::Overrides;
use crate::run::Run;

pub fn run(folder: &Path, root: &Path) -> Result<Run> {
    let mut spec = read(&folder.join("swagger.json.gz"), Spec::read)?;
    read(&folder.join("supplement.json"), |file| spec.add_supplement(file))?;
    spec.check_entries()?;
    // None of the vendor's words may be committed.
    spec.remove_prose();

    let mut problems = spec.problems.clone();
    for operation in &spec.operations {
        problems.extend(
            operation
                .problems
                .iter()
                .chain(&operation.schema_problems)
                .map(|problem| format!("{}: {problem}", operation.name)),
        );
    }
    ensure!(problems.is_empty(), "these cannot be declared:\n  {}", problems.join("\n  "));
    Run::new(spec, &Overrides::read(&root.join("generator/overrides.toml"))?, root, None)
}

fn read<T>(path: &Path, reader: impl FnOnce(File) -> Result<T, ReadError>) -> Result<T> {
    File::open(path).map_err(ReadError::Io).and_then(reader).with_context(|| format!("cannot read {}", path.display()))
}
