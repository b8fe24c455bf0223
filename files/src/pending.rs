//! Replaces a file in one step: a reader sees the old content or the new, never a part.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// A file that takes its name only at [`Self::finish`]. Dropped before that, it leaves nothing behind.
#[derive(Debug)]
pub struct PendingFile {
    file: File,
    /// A device or a pipe cannot be replaced, and is written directly.
    temporary: Option<TempPath>,
    path: PathBuf,
}

impl PendingFile {
    /// Starts a file beside `path`, so a folder that is missing or read-only shows before any work is done.
    ///
    /// It keeps the permissions of the file that it replaces, and follows a symbolic link.
    pub fn create(path: &Path) -> io::Result<Self> {
        let Ok(existing) = fs::metadata(path) else { return Self::beside(path, File::options()) };
        if !existing.is_file() {
            return Ok(Self { file: File::create(path)?, temporary: None, path: path.to_owned() });
        }
        let pending = Self::beside(&path.canonicalize()?, File::options())?;
        pending.file.set_permissions(existing.permissions())?;
        Ok(pending)
    }

    pub(crate) fn beside(path: &Path, mut options: OpenOptions) -> io::Result<Self> {
        let path = std::path::absolute(path)?;
        options.write(true).create_new(true);
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".cordboard-")
            .suffix(".part")
            .make_in(path.parent().unwrap_or(&path), |temporary| options.open(temporary))?
            .into_parts();
        Ok(Self { file, temporary: Some(temporary), path })
    }

    /// Gives the file its name.
    pub fn finish(self) -> io::Result<()> {
        let path = self.path.clone();
        self.finish_as(&path)
    }

    /// Gives the file another name in the same folder, such as one that marks it incomplete.
    pub fn finish_as(self, path: &Path) -> io::Result<()> {
        let Some(temporary) = self.temporary else { return Ok(()) };
        self.file.sync_data()?;
        Ok(temporary.persist(path)?)
    }
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_content_stays_until_the_new_is_finished() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("users.csv");
        fs::write(&path, "old").unwrap();
        let start = || {
            let mut pending = PendingFile::create(&path).unwrap();
            pending.write_all(b"new").unwrap();
            pending
        };
        drop(start());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        let pending = start();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        pending.finish().unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_and_the_permissions_of_its_target_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (target, link) = (folder.path().join("target"), folder.path().join("link"));
        fs::write(&target, "old").unwrap();
        fs::set_permissions(&target, PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&target, &link).unwrap();
        PendingFile::create(&link).unwrap().finish().unwrap();
        let replaced = fs::metadata(&target).unwrap();
        assert_eq!((link.is_symlink(), replaced.len(), replaced.permissions().mode() & 0o777), (true, 0, 0o640));
    }
}
