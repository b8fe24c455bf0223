//! Turns the description into files.

mod area;
mod attribute;
mod model;
mod operation;
mod sdk;
mod source;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};

use self::area::AreaCrate;
use self::model::ModelWriter;
use self::operation::OperationWriter;
use crate::facts::Summaries;
use crate::layout::Layout;
use crate::lock::Lock;
use crate::memory::Merged;
use crate::names;
use crate::output::{Files, MARK};
use crate::overrides::Overrides;
use crate::spec::Spec;

pub fn workspace(merged: &Merged, overrides: &Overrides, lock: &mut Lock, root: &Path) -> Result<Files> {
    let layout = Layout::new(&merged.whole, overrides, lock)?;
    let mut files = Files::new();
    crates(merged, overrides, &layout, lock)?.into_iter().for_each(|(name, area)| area.write(&name, &mut files));
    let spec = &merged.whole;
    sdk::write(spec, &layout, root, &mut files)?;
    files.insert("tests/src/every_model.rs".into(), every_model(&layout));
    Ok(files)
}

/// A plugin's module, in this folder of its crate.
pub fn module(merged: &Merged, overrides: &Overrides, lock: &mut Lock, folder: &Path) -> Result<Files> {
    let layout = Layout::new(&merged.whole, overrides, lock)?;
    let mut files = Files::new();
    crates(merged, overrides, &layout, lock)?.into_values().for_each(|area| area.write_as_module(folder, &mut files));
    Ok(files)
}

fn crates(
    merged: &Merged,
    overrides: &Overrides,
    layout: &Layout,
    lock: &mut Lock,
) -> Result<BTreeMap<String, AreaCrate>> {
    let Merged { whole: spec, described } = merged;
    let mut crates = empty_crates(spec, layout);
    // Every problem at once: a new description usually brings several.
    let mut problems = Vec::new();

    let writer =
        OperationWriter { spec, described, overrides, layout, summaries: Summaries::new(spec, &overrides.wording) };
    for operation in &spec.operations {
        let home = &layout.operations[&operation.name];
        let source = crates.entry(home.area.clone()).or_default().operations.entry(home.resource.clone()).or_default();
        problems.extend(writer.write(operation, &home.area, lock, source).err());
    }
    for (name, model) in &spec.models {
        let home = &layout.models[name];
        lock.models.insert(name.clone(), home.area.clone());
        let area = crates.entry(home.area.clone()).or_default();
        let models = area.models.entry(home.resource.clone()).or_default();
        let enums = area.enums.entry(home.resource.clone()).or_default();
        problems.extend(ModelWriter { spec, overrides, lock, models, enums }.write(name, model).err());
    }
    if !problems.is_empty() {
        bail!("{}", problems.iter().map(|problem| format!("{problem:#}")).collect::<Vec<_>>().join("\n"));
    }
    Ok(crates)
}

/// Crates that know their titles, and what each file will declare.
fn empty_crates(spec: &Spec, layout: &Layout) -> BTreeMap<String, AreaCrate> {
    let mut crates: BTreeMap<String, AreaCrate> = BTreeMap::new();
    let mut titles = BTreeMap::new();
    for operation in &spec.operations {
        let home = &layout.operations[&operation.name].area;
        crates.entry(home.clone()).or_default();
        for title in &operation.tags {
            titles.entry(names::area(title)).or_insert((title, home));
        }
    }
    for (name, (title, first_home)) in titles {
        let home = if crates.contains_key(&name) { &name } else { first_home };
        crates.entry(home.clone()).or_default().titles.insert(name, title.clone());
    }
    for (name, home) in &layout.models {
        let source = crates.entry(home.area.clone()).or_default().models.entry(home.resource.clone()).or_default();
        source.declared.insert(name.clone());
    }
    crates
}

/// The list of types for the test that every model survives decoding and encoding.
fn every_model(layout: &Layout) -> String {
    let path = |area: &str| if area == crate::layout::SHARED { "users".to_owned() } else { area.replace('-', "_") };
    let lines: String =
        layout.models.iter().map(|(name, home)| format!("    {}::{name},\n", path(&home.area))).collect();
    format!("// {MARK}\n\nevery_model! {{\n{lines}}}\n")
}
