//! Formats generated files, and compares them with what is on disk.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Text by path, relative to the workspace.
pub type Files = BTreeMap<PathBuf, String>;
/// The new text of each file that differs, or `None` for one that must go.
pub type Changes = BTreeMap<PathBuf, Option<String>>;

/// The first line of every generated file, after its comment sign.
pub const MARK: &str = "Generated: change the generator or its overrides, never this file.";

pub fn format(files: Files, root: &Path) -> Result<Files> {
    let scratch = tempfile::tempdir()?;
    files.iter().try_for_each(|(path, text)| write(&scratch.path().join(path), text))?;
    let crate_roots = files.keys().filter(|path| path.ends_with("lib.rs") || path.ends_with("areas.rs"));
    let status = Command::new("rustfmt")
        .args(["--edition", "2024", "--config-path"])
        .arg(root.join("rustfmt.toml"))
        .args(crate_roots.map(|path| scratch.path().join(path)))
        .status();
    ensure!(status.context("cannot run rustfmt")?.success(), "rustfmt refused the generated code");
    files.into_keys().map(|path| Ok((path.clone(), fs::read_to_string(scratch.path().join(path))?))).collect()
}

pub fn changes(root: &Path, files: Files) -> Result<Changes> {
    let mut changes = Changes::new();
    for path in files_below(&root.join("areas"))? {
        let relative = path.strip_prefix(root)?;
        let is_ours =
            || fs::read_to_string(&path).is_ok_and(|text| text.lines().next().is_some_and(|line| line.ends_with(MARK)));
        if !files.contains_key(relative) && is_ours() {
            changes.insert(relative.to_owned(), None);
        }
    }
    let differs = |(path, text): &(PathBuf, String)| fs::read_to_string(root.join(path)).ok().as_ref() != Some(text);
    changes.extend(files.into_iter().filter(differs).map(|(path, text)| (path, Some(text))));
    Ok(changes)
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
