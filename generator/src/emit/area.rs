//! Writes one crate: its manifest, its root and its modules.

use std::collections::BTreeMap;
use std::path::Path;

use super::source::Source;
use crate::layout::SHARED;
use crate::output::{Files, MARK};

/// A crate's files, by stem.
#[derive(Default)]
pub struct AreaCrate {
    /// Titles by name: its own area, and any tag that has no crate of its own.
    pub titles: BTreeMap<String, String>,
    pub operations: BTreeMap<String, Source>,
    pub models: BTreeMap<String, Source>,
    pub enums: BTreeMap<String, Source>,
}

impl AreaCrate {
    pub fn write(self, area: &str, files: &mut Files) {
        let folder = Path::new("areas").join(area);
        let is_shared = area == SHARED;
        let about = match self.titles.get(area) {
            Some(title) => format!("The {title} operations of the Genesys Cloud Platform API"),
            None => "The models that several areas of the Genesys Cloud Platform API use".to_owned(),
        };
        files.insert(folder.join("Cargo.toml"), manifest(area, &about, is_shared));

        let mut root = format!("// {MARK}\n\n//! {about}.\n\n// The names are the platform's.\n");
        root += "#![allow(clippy::enum_variant_names, clippy::module_inception)]\n\npub mod enums;\npub mod models;\n";
        if !is_shared {
            root += "mod operations;\n\npub use operations::*;\n\n";
            write_module(&folder, "operations", "The requests.", self.operations, false, files);
        }
        for (name, title) in &self.titles {
            root += &format!("cordboard_registry::area!({name:?}, {title:?});\n");
        }
        files.insert(folder.join("src/lib.rs"), root);
        write_module(&folder, "models", "The objects in requests and replies.", self.models, !is_shared, files);
        write_module(&folder, "enums", "The known words of the models' fields.", self.enums, !is_shared, files);
    }
}

fn write_module(
    folder: &Path,
    name: &str,
    about: &str,
    mut sources: BTreeMap<String, Source>,
    with_shared: bool,
    files: &mut Files,
) {
    sources.retain(|_, source| !source.items.is_empty());
    let mut text = format!("// {MARK}\n\n//! {about}\n\n");
    text.extend(sources.keys().map(|stem| format!("mod {stem};\n")));
    if with_shared {
        text += &format!("\npub use cordboard_models::{name}::*;\n");
    }
    text += "\n";
    text.extend(sources.keys().map(|stem| format!("pub use self::{stem}::*;\n")));
    files.insert(folder.join(format!("src/{name}/mod.rs")), text);
    files.extend(
        sources.into_iter().map(|(stem, source)| (folder.join(format!("src/{name}/{stem}.rs")), source.finish())),
    );
}

fn manifest(area: &str, about: &str, is_shared: bool) -> String {
    let shared = if is_shared { "" } else { "cordboard-models.workspace = true\n" };
    format!(
        r#"# {MARK}

[package]
name = "cordboard-{area}"
description = "{about}, for Cordboard"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
license.workspace = true

[lib]
test = false
doctest = false

[dependencies]
{shared}cordboard-registry.workspace = true
"#
    )
}
