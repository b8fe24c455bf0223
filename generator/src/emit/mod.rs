//! Turns the description into files.

mod area;
mod attribute;
mod model;
mod operation;
mod sdk;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, bail};

use self::area::AreaCrate;
use self::model::ModelWriter;
use self::operation::OperationWriter;
use crate::layout::Layout;
use crate::output::{Files, MARK};
use crate::overrides::Overrides;
use cordboard_spec::infer::Summaries;
use cordboard_spec::{Spec, names};

pub fn workspace(spec: &Spec, overrides: &Overrides, root: &Path) -> Result<Files> {
    let layout = Layout::new(spec, overrides, None)?;
    let mut files = Files::new();
    crates(spec, overrides, &layout)?.into_iter().for_each(|(name, area)| area.write(&name, &mut files));
    sdk::write(spec, &layout, root, &mut files)?;
    files.insert("tests/src/every_model.rs".into(), every_model(&layout));
    files.insert("generator/src/plugin/built_in_names.txt".into(), built_in_names(spec));
    Ok(files)
}

/// A plugin's module, in this folder of its crate.
pub fn module(spec: &Spec, overrides: &Overrides, area: &str, folder: &Path) -> Result<Files> {
    let layout = Layout::new(spec, overrides, Some(area))?;
    let mut files = Files::new();
    crates(spec, overrides, &layout)?
        .into_values()
        .for_each(|area| area.write_as_module(folder, overrides.service.as_deref(), &mut files));
    Ok(files)
}

fn crates(spec: &Spec, overrides: &Overrides, layout: &Layout) -> Result<BTreeMap<String, AreaCrate>> {
    let mut crates = empty_crates(spec, layout);
    // Every problem at once: a new description usually brings several.
    let mut problems = Vec::new();

    let writer = OperationWriter { spec, overrides, layout, summaries: Summaries::new(spec, &overrides.wording) };
    for operation in &spec.operations {
        let home = &layout.operations[&operation.name];
        let source = crates.entry(home.area.clone()).or_default().operations.entry(home.resource.clone()).or_default();
        problems.extend(writer.write(operation, &home.area, source).err());
    }
    let enum_names = &mut BTreeSet::new();
    for (name, model) in &spec.models {
        let home = &layout.models[name];
        let area = crates.entry(home.area.clone()).or_default();
        let models = area.models.entry(home.resource.clone()).or_default();
        let enums = area.enums.entry(home.resource.clone()).or_default();
        problems.extend(ModelWriter { overrides, enum_names, models, enums }.write(name, model).err());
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

/// The names that a plugin's operations must avoid. The generator links no area, so it cannot ask the registry.
fn built_in_names(spec: &Spec) -> String {
    let names = spec.operations.iter().flat_map(|operation| operation.aliases.iter().chain([&operation.name]));
    let lines: BTreeSet<String> = names.map(|name| format!("{name}\n")).collect();
    format!("# {MARK}\n{}", String::from_iter(lines))
}
