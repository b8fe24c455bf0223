//! Formats generated files, and compares them with what is on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Text by path, relative to the workspace or to a plugin's crate.
pub type Files = BTreeMap<PathBuf, String>;
/// The new text of each file that differs, or `None` for one that must go.
pub type Changes = BTreeMap<PathBuf, Option<String>>;

/// The first line of every generated file, after its comment sign.
pub const MARK: &str = "Generated: change the generator or its overrides, never this file.";

/// Formats the files as `cargo fmt` would in `root`.
pub fn format(files: Files, root: &Path) -> Result<Files> {
    let scratch = tempfile::tempdir()?;
    files.iter().try_for_each(|(path, text)| write(&scratch.path().join(path), text))?;
    let is_top = |path: &&PathBuf| ["lib.rs", "areas.rs", "generated/mod.rs"].iter().any(|top| path.ends_with(top));
    let root = root.canonicalize()?;
    let settings = root.ancestors().flat_map(|folder| ["rustfmt.toml", ".rustfmt.toml"].map(|name| folder.join(name)));
    let mut rustfmt = Command::new("rustfmt");
    if let Some(settings) = settings.into_iter().find(|path| path.is_file()) {
        rustfmt.arg("--config-path").arg(settings);
    }
    rustfmt.args(["--edition", "2024"]).args(files.keys().filter(is_top).map(|path| scratch.path().join(path)));
    let status = rustfmt.status().context("cannot run rustfmt; `rustup component add rustfmt` installs it")?;
    ensure!(status.success(), "rustfmt refused the generated code");
    files.into_keys().map(|path| Ok((path.clone(), fs::read_to_string(scratch.path().join(path))?))).collect()
}

/// The generated files below a folder of `root`.
pub fn generated(root: &Path, folder: &str) -> Result<BTreeSet<PathBuf>> {
    let is_marked = |text: String| text.lines().next().is_some_and(|line| line.ends_with(MARK));
    let ours =
        files_below(&root.join(folder))?.into_iter().filter(|path| fs::read_to_string(path).is_ok_and(is_marked));
    ours.map(|path| Ok(path.strip_prefix(root)?.to_owned())).collect()
}

pub fn changes(root: &Path, earlier: &BTreeSet<PathBuf>, files: Files) -> Changes {
    let gone = earlier.iter().filter(|path| !files.contains_key(*path));
    let mut changes: Changes = gone.map(|path| (path.clone(), None)).collect();
    let differs = |(path, text): &(PathBuf, String)| fs::read_to_string(root.join(path)).ok().as_ref() != Some(text);
    changes.extend(files.into_iter().filter(differs).map(|(path, text)| (path, Some(text))));
    changes
}

/// Unchanged files are left alone, so Cargo rebuilds only the crates that changed.
pub fn apply(root: &Path, changes: &Changes) -> Result<()> {
    changes.iter().try_for_each(|(path, text)| match text {
        Some(text) => write(&root.join(path), text),
        None => Ok(fs::remove_file(root.join(path))?),
    })
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn files_below(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let nested: Result<Vec<_>> = fs::read_dir(path)?.map(|entry| files_below(&entry?.path())).collect();
    Ok(nested?.concat())
}
