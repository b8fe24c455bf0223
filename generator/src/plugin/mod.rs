//! A plugin author's own Swagger 2.0 file, written as a module of their crate.

mod document;
mod operations;
mod parameters;
mod schemas;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use self::document::Document;
use self::schemas::Schemas;
use crate::names;
use crate::overrides::Overrides;
use crate::run::Run;
use crate::spec::{Operation, Spec};

const CRATE_ROOT: &str = "src/lib.rs";

/// The types that a file of operations names.
const IN_USE: [&str; 9] = ["decimal", "json", "map", "option", "payload", "self", "string", "timestamp", "vec"];

pub fn run(file: &Path, root: &Path, skip_unsupported: bool) -> Result<Run> {
    let not_a_crate = || format!("{} is not a library crate; `cordboard new-area NAME` writes one", root.display());
    let (area, crate_root) = read_crate(root).with_context(not_a_crate)?;
    let document = Document::read(file).with_context(|| format!("cannot read {}", file.display()))?;

    let mut schemas = Schemas::new(&document)?;
    let (mut operations, mut notes) = operations::read(&document, &mut schemas)?;
    if !notes.is_empty() && !skip_unsupported {
        bail!("these cannot be declared; --skip-unsupported leaves them out:\n  {}", notes.join("\n  "));
    }
    notes.iter_mut().for_each(|problem| problem.insert_str(0, "left out "));
    settle_names(&mut operations, &area, &mut notes)?;
    if let Some(host) = document.top["host"].as_str() {
        notes.push(format!("calls go to the connection's API host, with its token, and not to {host:?}"));
    }

    let mut spec = Spec { operations, models: schemas.finish()?, plugin: Some(area) };
    spec.sort();
    let mut run = Run::new(spec, &Overrides::of_plugin(&root.join("overrides.toml"))?, root)?;
    run.notes.extend(notes);
    if !crate_root.lines().any(|line| line.contains("mod generated;")) {
        run.notes.push(format!("{CRATE_ROOT} gains `pub mod generated;`"));
        run.changes.insert(CRATE_ROOT.into(), Some(format!("{}\n\npub mod generated;\n", crate_root.trim_end())));
    }
    Ok(run)
}

/// The package's name, and the text of its root.
fn read_crate(root: &Path) -> Result<(String, String)> {
    let manifest: toml::Table = toml::from_str(&fs::read_to_string(root.join("Cargo.toml")).context("no Cargo.toml")?)?;
    let name = manifest.get("package").and_then(|package| package.get("name")?.as_str()).context("no package name")?;
    Ok((name.to_owned(), fs::read_to_string(root.join(CRATE_ROOT)).context("no src/lib.rs")?))
}

/// A name that is registered twice would stop the plugin's binary from starting.
fn settle_names(operations: &mut [Operation], area: &str, notes: &mut Vec<String>) -> Result<()> {
    let built_in = include_str!("built_in_names.txt").lines().skip(1);
    let taken: BTreeSet<&str> = built_in.chain(IN_USE).collect();
    for operation in operations.iter_mut() {
        operation.aliases.retain(|alias| !taken.contains(alias.as_str()));
        if taken.contains(operation.name.as_str()) {
            let name = names::camel([names::type_name(area).as_str(), &operation.name].into_iter());
            notes.push(format!("the name {} is taken, so yours is {name}", operation.name));
            operation.name = name;
        }
    }
    for (index, operation) in operations.iter().enumerate() {
        if let Some(first) = operations[..index].iter().find(|first| first.name == operation.name) {
            let [first, second] = [first, operation].map(|one| format!("{} {}", one.method, one.path));
            bail!("{first} and {second} would both be named {}; give each its own operationId", operation.name);
        }
    }
    Ok(())
}
