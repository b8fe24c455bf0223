//! Writes the `cordboard` crate's features and modules: one for each tag, with every operation that has it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};

use crate::layout::Layout;
use crate::output::{Files, MARK};
use cordboard_spec::{Spec, names};

const MANIFEST: &str = "sdk/Cargo.toml";
const DIVIDER: &str = "# The generator writes everything below this line.\n";

/// A tag's title, and its operations' type names by the crate that holds them.
#[derive(Default)]
struct Tag<'a> {
    title: &'a str,
    crates: BTreeMap<&'a str, Vec<String>>,
}

pub fn write(spec: &Spec, layout: &Layout, root: &Path, files: &mut Files) -> Result<()> {
    let mut tags: BTreeMap<String, Tag> = BTreeMap::new();
    for operation in &spec.operations {
        for title in &operation.tags {
            let tag = tags.entry(names::area(title)).or_default();
            tag.title = title;
            let home = layout.operations[&operation.name].area.as_str();
            tag.crates.entry(home).or_default().push(names::upper_first(&operation.name));
        }
    }
    let old = std::fs::read_to_string(root.join(MANIFEST)).with_context(|| format!("cannot read {MANIFEST}"))?;
    let (written_by_hand, _) = old.split_once(DIVIDER).with_context(|| format!("{MANIFEST} lacks: {DIVIDER}"))?;
    files.insert(MANIFEST.into(), format!("{written_by_hand}{DIVIDER}{}", manifest_tail(&tags)));
    let modules: String = tags.iter().map(|(name, tag)| module(name, tag)).collect();
    files.insert("sdk/src/areas.rs".into(), format!("// {MARK}\n\n{modules}"));
    Ok(())
}

fn manifest_tail(tags: &BTreeMap<String, Tag>) -> String {
    let crates: BTreeSet<&str> = tags.values().flat_map(|tag| tag.crates.keys().copied()).collect();
    let mut text = String::new();
    for area in crates {
        text += &format!(
            "cordboard-{area} = {{ path = \"../areas/{area}\", version = \"{}\", optional = true }}\n",
            env!("CARGO_PKG_VERSION")
        );
    }
    text += "\n[features]\nredis = [\"cordboard-executor/redis\"]\nchanges = [\"dep:cordboard-runs\"]\n";
    text +=
        "testing = [\"changes\", \"dep:cordboard-sandbox\", \"dep:http\", \"dep:tempfile\", \"dep:tower\"]\nfull = [\n";
    text.extend(tags.keys().map(|name| format!("    \"{name}\",\n")));
    text += "]\n";
    for (name, tag) in tags {
        let needs: Vec<String> = tag.crates.keys().map(|area| format!("dep:cordboard-{area}")).collect();
        text += &format!("{name} = {needs:?}\n");
    }
    text
}

/// Naming a crate here is also what links it, and so registers its operations.
fn module(name: &str, tag: &Tag) -> String {
    let path = |area: &str| format!("cordboard_{}", area.replace('-', "_"));
    let mut text = format!("/// {}.\n#[cfg(feature = \"{name}\")]\npub mod {} {{\n", tag.title, name.replace('-', "_"));
    for (area, operations) in &tag.crates {
        let items = if *area == name { "*".to_owned() } else { format!("{{{}}}", operations.join(", ")) };
        text += &format!("pub use {}::{items};\n", path(area));
    }
    for (module, about) in
        [("models", "The objects in requests and replies."), ("enums", "The known words of the models' fields.")]
    {
        let imports: String = tag.crates.keys().map(|area| format!("pub use {}::{module}::*;\n", path(area))).collect();
        text += &format!("\n/// {about}\n#[allow(unused_imports)]\npub mod {module} {{\n{imports}}}\n");
    }
    text + "}\n\n"
}
