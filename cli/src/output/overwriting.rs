//! Keeps a command from writing over a file that it reads, or writing two things to one file.

use std::path::Path;

use anyhow::Result;
use same_file::Handle;

use crate::exit::refused;

/// The file that a value of the form `@file` names.
pub fn at_file(value: &str) -> Option<&Path> {
    value.strip_prefix('@').map(Path::new)
}

/// The files that pairs of the form `NAME=@file` name.
pub fn at_files(pairs: &[String]) -> impl Iterator<Item = &Path> {
    pairs.iter().filter_map(|pair| at_file(pair.split_once('=')?.1))
}

/// `outputs` are flags with their files. Stdin counts as an input, and a link as the file that it leads to.
pub fn check_apart<'a>(outputs: &[(&str, Option<&Path>)], inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let is_file = |path: &&Path| *path != Path::new("-") && (path.is_file() || !path.exists());
    let outputs: Vec<_> = outputs.iter().filter_map(|(flag, path)| Some((flag, path.filter(is_file)?))).collect();
    if outputs.is_empty() {
        return Ok(());
    }
    let inputs: Vec<Handle> = inputs.into_iter().filter_map(handle).chain(Handle::stdin().ok()).collect();
    for (index, (flag, path)) in outputs.iter().enumerate() {
        let (name, own) = (path.display(), handle(path));
        if own.as_ref().is_some_and(|own| inputs.contains(own)) {
            return Err(refused(format!("{flag} {name} would replace a file that this command reads; name another")));
        }
        let is_same = |other: &Path| {
            std::path::absolute(other).ok() == std::path::absolute(path).ok() || own.is_some() && own == handle(other)
        };
        if let Some((other, _)) = outputs[..index].iter().find(|(_, other)| is_same(other)) {
            return Err(refused(format!("{other} and {flag} both name {name}; give each a file of its own")));
        }
    }
    Ok(())
}

/// Opening a pipe would wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}
