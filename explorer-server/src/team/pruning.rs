//! Keeps what is held in each person's folder within its bounds.

use std::fs;
use std::path::Path;

use crate::files::{MOST_BYTES, MOST_FILES, RETENTION};

pub const FILES: &str = "files";
pub const RECORDS: &str = "records";
pub const LOCKS: &str = "locks";

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Keeps the newest files that fit.
pub fn prune(folder: &Path, most_bytes: usize) {
    let measure = |entry: fs::DirEntry| {
        let metadata = entry.metadata().ok()?;
        Some((metadata.modified().ok()?.elapsed().unwrap_or_default(), metadata.len(), entry.path()))
    };
    let mut files: Vec<_> = entries(folder).filter_map(measure).collect();
    files.sort();
    let mut total = 0;
    for (index, (age, length, path)) in files.into_iter().enumerate() {
        total += length;
        if age > RETENTION || index >= MOST_FILES || (index > 0 && total > most_bytes as u64) {
            // Another replica may have been first.
            let _ = fs::remove_file(path);
        }
    }
}

pub fn sweep(data: &Path) {
    let people = entries(&data.join("people")).flat_map(|org| entries(&org.path()));
    let folders = people.flat_map(|person| [FILES, RECORDS, LOCKS].map(|folder| person.path().join(folder)));
    folders.for_each(|folder| prune(&folder, MOST_BYTES));
}
