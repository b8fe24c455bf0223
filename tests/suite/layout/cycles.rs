//! Finds the groups of files that import each other.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;

use super::modules::Crate;

type Imports<'a> = BTreeMap<&'a Path, BTreeMap<&'a Path, &'a str>>;

/// A line for each group, with its size and one circle in it. Paths are shown from `top`.
pub fn cycles(source: &Crate, top: &Path) -> Vec<String> {
    let imports = source.imports();
    let reached: BTreeMap<&Path, _> = imports.keys().map(|file| (*file, reached_from(file, &imports))).collect();
    let shown = |file: &Path| file.strip_prefix(top).unwrap().display().to_string();
    let (mut lines, mut seen) = (Vec::new(), BTreeSet::new());
    for (&start, importers) in &reached {
        if !importers.contains_key(start) || seen.contains(start) {
            continue;
        }
        let group: Vec<&Path> = importers.keys().copied().filter(|file| reached[file].contains_key(start)).collect();
        let (mut circle, mut file) = (shown(start), start);
        loop {
            let importer = importers[file];
            circle = format!("{} (uses {} of) {circle}", shown(importer), imports[importer][file]);
            file = importer;
            if file == start {
                break;
            }
        }
        lines.push(format!("{} files, such as {circle}", group.len()));
        seen.extend(group);
    }
    lines
}

/// Each file that `start` leads to, with the one before it on the shortest way there.
fn reached_from<'a>(start: &'a Path, imports: &Imports<'a>) -> BTreeMap<&'a Path, &'a Path> {
    let (mut importers, mut waiting) = (BTreeMap::new(), VecDeque::from([start]));
    while let Some(file) = waiting.pop_front() {
        for &imported in imports[file].keys() {
            importers.entry(imported).or_insert_with(|| {
                waiting.push_back(imported);
                file
            });
        }
    }
    importers
}
