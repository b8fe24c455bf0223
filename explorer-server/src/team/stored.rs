//! Writes the small files that replicas share.

use std::io::{self, Write};
use std::path::Path;

use cordboard_executor::Error;
use cordboard_files::{LockedFile, PendingFile, create_private_folder};
use serde::Serialize;

use crate::blocking;

fn in_its_folder<T>(path: &Path, work: impl FnOnce() -> io::Result<T>) -> Result<T, Error> {
    let work = || path.parent().map_or(Ok(()), create_private_folder).and_then(|()| work());
    blocking::in_place(work).map_err(|cause| Error::file("write", path, cause))
}

pub fn locked(path: &Path) -> Result<LockedFile, Error> {
    in_its_folder(path, || LockedFile::wait(path))
}

/// A reader sees the old content or the new, never a part.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    in_its_folder(path, || {
        let mut file = PendingFile::create(path)?;
        file.make_private();
        file.write_all(bytes)?;
        file.finish().map(drop)
    })
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), Error> {
    write(path, &serde_json::to_vec_pretty(value).map_err(|cause| Error::file("write", path, cause))?)
}
