//! A plugin author's own description, written as a module of their crate.

mod parameters;
mod service;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::overrides::Overrides;
use crate::run::Run;
use cordboard_spec::{Operation, ReadError, Security, Spec};

const CRATE_ROOT: &str = "src/lib.rs";

/// The types that a file of operations names.
const IN_USE: [&str; 9] = ["decimal", "json", "map", "option", "payload", "self", "string", "timestamp", "vec"];

pub fn run(file: &Path, root: &Path, is_service: bool, only_counts: bool) -> Result<Run> {
    let not_a_crate = || format!("{} is not a library crate; `cordboard new-area NAME` writes one", root.display());
    let (area, crate_root) = read_crate(root).with_context(not_a_crate)?;
    let read = File::open(file).map_err(ReadError::Io).and_then(Spec::read);
    let mut spec = read.with_context(|| format!("cannot read {}", file.display()))?;
    // Without the flag, a later run would move the operations to the platform.
    let is_service = is_service || crate_root.contains(service::CALL);
    spec.untype_free_form_models();
    if is_service {
        spec.separate_service();
    }
    let left_out = spec.keep_callable(|operation| adapt(operation, is_service).map_err(|cause| format!("{cause:#}")));
    if spec.operations.is_empty() {
        let causes = left_out.iter().chain(&spec.problems).map(|problem| format!("\n  {problem}"));
        bail!("the description has no operation that can be declared{}", causes.collect::<String>());
    }
    let mut notes = match left_out.len() {
        count @ 1.. if only_counts => vec![format!("left out {count} of the operations")],
        _ => left_out.iter().map(|problem| format!("left out {problem}")).collect(),
    };
    let in_schemas = spec.operations.iter().flat_map(|operation| &operation.schema_problems).chain(&spec.problems);
    notes.extend(in_schemas.map(|problem| format!("left untyped: {problem}")));
    let built_in = include_str!("built_in_names.txt").lines().skip(1);
    // A name that is registered twice would stop the plugin's binary from starting.
    let taken: BTreeSet<&str> = built_in.chain(IN_USE).collect();
    notes.extend(spec.settle_names(&area, |name| taken.contains(name)));
    for operation in &mut spec.operations {
        operation.aliases.retain(|alias| alias.bytes().all(|byte| byte.is_ascii_graphic()));
    }
    if let Some(url) = spec.service.url.as_ref().filter(|_| !is_service) {
        notes
            .push(format!("calls go to the platform's host, with its token, and not to {url}; --service changes that"));
    }
    let mut overrides = Overrides::of_plugin(&root.join("overrides.toml"))?;
    overrides.service = is_service.then(|| service::function(&spec.service));
    let mut run = Run::new(spec, &overrides, root, Some(&area))?;
    run.notes.extend(notes);
    let mut new_root = if is_service { service::declared_in(&crate_root, &area)? } else { crate_root.clone() };
    if !crate_root.lines().any(|line| line.contains("mod generated;")) {
        run.notes.push(format!("{CRATE_ROOT} gains `pub mod generated;`"));
        new_root = format!("{}\n\npub mod generated;\n", new_root.trim_end());
    }
    if new_root != crate_root {
        run.changes.insert(CRATE_ROOT.into(), Some(new_root));
    }
    Ok(run)
}

/// Makes an operation one that a plugin can declare, or says why it cannot be.
fn adapt(operation: &mut Operation, is_service: bool) -> Result<()> {
    parameters::adapt(operation, is_service)?;
    (operation.tags, operation.lifecycle) = (Vec::new(), None);
    // Whatever scheme the file names, or none, the token is its host's. Only an empty list says "no token".
    if operation.security != Security::Public {
        operation.security = Security::Scheme { name: "OAuth".into(), scopes: operation.security.scopes().to_vec() };
    }
    Ok(())
}

/// The package's name, and the text of its root.
fn read_crate(root: &Path) -> Result<(String, String)> {
    let manifest: toml::Table = toml::from_str(&fs::read_to_string(root.join("Cargo.toml")).context("no Cargo.toml")?)?;
    let name = manifest.get("package").and_then(|package| package.get("name")?.as_str()).context("no package name")?;
    Ok((name.to_owned(), fs::read_to_string(root.join(CRATE_ROOT)).context("no src/lib.rs")?))
}
