//! A plugin author's own Swagger 2.0 file, written as a module of their crate.

mod parameters;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::overrides::Overrides;
use crate::run::Run;
use cordboard_spec::{Operation, ReadError, Schema, Security, Spec, names};

const CRATE_ROOT: &str = "src/lib.rs";

/// The types that a file of operations names.
const IN_USE: [&str; 9] = ["decimal", "json", "map", "option", "payload", "self", "string", "timestamp", "vec"];

pub fn run(file: &Path, root: &Path, skip_unsupported: bool) -> Result<Run> {
    let not_a_crate = || format!("{} is not a library crate; `cordboard new-area NAME` writes one", root.display());
    let (area, crate_root) = read_crate(root).with_context(not_a_crate)?;
    let read = File::open(file).map_err(ReadError::Io).and_then(Spec::read);
    let mut spec = read.with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(spec.problems.is_empty(), "cannot read {}:\n  {}", file.display(), spec.problems.join("\n  "));
    untype_free_form_models(&mut spec);

    let mut notes = Vec::new();
    spec.operations.retain_mut(|operation| {
        let problem = adapt(operation).err();
        notes.extend(
            problem
                .iter()
                .map(|problem| format!("{} {}: {problem:#}", operation.method, operation.path.escape_debug())),
        );
        problem.is_none()
    });
    if !notes.is_empty() && !skip_unsupported {
        bail!("these cannot be declared; --skip-unsupported leaves them out:\n  {}", notes.join("\n  "));
    }
    notes.iter_mut().for_each(|problem| problem.insert_str(0, "left out "));
    settle_names(&mut spec.operations, &area, &mut notes)?;
    if let Some(host) = &spec.host {
        notes.push(format!("calls go to the connection's API host, with its token, and not to {host:?}"));
    }

    let mut run = Run::new(spec, &Overrides::of_plugin(&root.join("overrides.toml"))?, root, Some(&area))?;
    run.notes.extend(notes);
    if !crate_root.lines().any(|line| line.contains("mod generated;")) {
        run.notes.push(format!("{CRATE_ROOT} gains `pub mod generated;`"));
        run.changes.insert(CRATE_ROOT.into(), Some(format!("{}\n\npub mod generated;\n", crate_root.trim_end())));
    }
    Ok(run)
}

/// An object with no list of properties is any JSON, which is of more use than a struct with no fields.
fn untype_free_form_models(spec: &mut Spec) {
    let (free_form, typed): (BTreeMap<_, _>, _) =
        std::mem::take(&mut spec.models).into_iter().partition(|(_, model)| model.is_free_form);
    spec.models = typed;
    spec.edit_schemas(&|schema| {
        if let Some(model) = schema.model().and_then(|name| free_form.get(name)) {
            let description = schema.description.take().or_else(|| model.description.clone());
            *schema = Schema { description, read_only: schema.read_only, ..model.clone() };
        }
    });
}

/// Makes an operation one that a plugin can declare, or says why it cannot be.
fn adapt(operation: &mut Operation) -> Result<()> {
    let methods = Operation::METHODS;
    ensure!(methods.contains(&operation.method.as_str()), "the method is not one of {}", methods.join(", "));
    ensure!(operation.problems.is_empty(), "{}", operation.problems.join("; "));
    parameters::adapt(operation)?;

    // `list-pets` is `listPets`, and can be called by either.
    let is_alias = |id: &String| *id != operation.name && id.bytes().all(|byte| byte.is_ascii_graphic());
    operation.aliases = operation.id.clone().into_iter().filter(is_alias).collect();
    (operation.tags, operation.lifecycle) = (Vec::new(), None);
    // Whatever scheme the file names, or none, the token is the platform's. Only an empty list says "no token".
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
