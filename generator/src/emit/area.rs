//! Writes one crate: its manifest, its root and its modules.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::source::Source;
use crate::layout::SHARED;
use crate::output::{Files, MARK};

const OPERATIONS: &str = "The requests.";
const MODELS: &str = "The objects in requests and replies.";
const ENUMS: &str = "The known words of the models' fields.";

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
        let modules = Root { folder: folder.join("src"), path: "crate" };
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
            modules.write("operations", OPERATIONS, self.operations, false, files);
        }
        for (name, title) in &self.titles {
            root += &format!("cordboard_registry::area!({name:?}, {title:?});\n");
        }
        files.insert(folder.join("src/lib.rs"), root);
        modules.write("models", MODELS, self.models, !is_shared, files);
        modules.write("enums", ENUMS, self.enums, !is_shared, files);
    }

    /// Writes it as one module of a plugin's crate, which names the area itself.
    pub fn write_as_module(self, folder: &Path, service: Option<&str>, files: &mut Files) {
        let mut root = format!("// {MARK}\n\n//! The operations of the API description.\n\n");
        root += "// The names and the words are the description's.\n#![allow(missing_docs, clippy::all)]\n\n";
        root += "pub mod enums;\npub mod models;\nmod operations;\n\npub use self::operations::*;\n";
        root.extend(service.map(|function| format!("\n{function}")));
        files.insert(folder.join("mod.rs"), root);
        let modules = Root { folder: folder.to_owned(), path: "super::super" };
        modules.write("operations", OPERATIONS, self.operations, false, files);
        modules.write("models", MODELS, self.models, false, files);
        modules.write("enums", ENUMS, self.enums, false, files);
    }
}

/// Where the three modules of a crate, or of a plugin's module, go.
struct Root {
    folder: PathBuf,
    /// How the files in those modules name it.
    path: &'static str,
}

impl Root {
    fn write(
        &self,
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
        let folder = self.folder.join(name);
        files.insert(folder.join("mod.rs"), text);
        files.extend(
            sources.into_iter().map(|(stem, source)| (folder.join(format!("{stem}.rs")), source.finish(self.path))),
        );
    }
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
bench = false

[dependencies]
{shared}cordboard-registry.workspace = true
"#
    )
}
