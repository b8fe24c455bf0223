//! Replaces a file in one step: a reader sees the old content or the new, never a part.
//!
//! The new content is written to a file with no name, which the system removes however the process ends. Linux can
//! then give that file a name. Elsewhere it is copied, and only a kill during that copy can leave a part behind.

use std::fs::{self, File, Permissions};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

/// A file that takes its name only at [`Self::finish`]. Dropped before that, it leaves nothing behind.
#[derive(Debug)]
pub struct PendingFile {
    file: File,
    /// A device or a pipe cannot be replaced, and is written directly.
    is_direct: bool,
    /// `None` for those of any new file.
    permissions: Option<Permissions>,
    path: PathBuf,
}

impl PendingFile {
    /// Starts a file beside `path`, so a folder that is missing or read-only shows before any work is done.
    ///
    /// It keeps the permissions of the file that it replaces, and follows a symbolic link.
    pub fn create(path: &Path) -> io::Result<Self> {
        let Ok(existing) = fs::metadata(path) else { return Self::beside(path, None) };
        if !existing.is_file() {
            return Ok(Self { file: File::create(path)?, is_direct: true, permissions: None, path: path.to_owned() });
        }
        // Windows cannot replace a sheet that Excel has open, which would otherwise show only once the work is done.
        #[cfg(windows)]
        File::options().write(true).open(path)?;
        Self::beside(&path.canonicalize()?, Some(existing.permissions()))
    }

    pub(crate) fn beside(path: &Path, permissions: Option<Permissions>) -> io::Result<Self> {
        let path = std::path::absolute(path)?;
        // Asked first, since the library's error for a missing folder names a temporary file.
        fs::metadata(folder_of(&path))?;
        Ok(Self { file: tempfile::tempfile_in(folder_of(&path))?, is_direct: false, permissions, path })
    }

    /// Lets only its owner read it, unless it replaces a file, whose permissions it keeps.
    pub fn make_private(&mut self) {
        #[cfg(unix)]
        self.permissions.get_or_insert(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    }

    /// Gives the file its name.
    pub fn finish(self) -> io::Result<()> {
        let path = self.path.clone();
        self.finish_as(&path)
    }

    /// Gives the file another name, such as one that marks it incomplete.
    pub fn finish_as(mut self, path: &Path) -> io::Result<()> {
        if self.is_direct {
            return Ok(());
        }
        let path = std::path::absolute(path)?;
        // A link cannot replace a file, so both ways go by a temporary name.
        let named = match self.link_in(folder_of(&path))? {
            Some(linked) => linked,
            None => self.copy_in(folder_of(&path))?,
        };
        // On Windows only the standard library's rename replaces a file that a reader has open.
        let named = named.keep()?;
        fs::rename(&named, path).inspect_err(|_| drop(fs::remove_file(&named)))
    }

    /// `None` if the file system cannot, or `/proc` is not there.
    #[cfg(target_os = "linux")]
    fn link_in(&self, folder: &Path) -> io::Result<Option<TempPath>> {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, linkat};

        if self.set_permissions(&self.file).is_err() {
            return Ok(None);
        }
        self.file.sync_data()?;
        let source = format!("/proc/self/fd/{}", self.file.as_raw_fd());
        let link = |name: &Path| linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW).map_err(io::Error::from);
        Ok(temporary_names().make_in(folder, link).ok().map(|linked| linked.into_temp_path()))
    }

    #[cfg(not(target_os = "linux"))]
    fn link_in(&self, _: &Path) -> io::Result<Option<TempPath>> {
        Ok(None)
    }

    fn copy_in(&mut self, folder: &Path) -> io::Result<TempPath> {
        let mut options = File::options();
        options.write(true).create_new(true);
        // Set at creation too, or another user could open a private file before its mode is changed.
        #[cfg(unix)]
        if let Some(permissions) = &self.permissions {
            use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
            options.mode(permissions.mode() & 0o777);
        }
        let (mut copy, name) = temporary_names().make_in(folder, |name| options.open(name))?.into_parts();
        // Some file systems refuse. It then has at most those that it was created with.
        let _ = self.set_permissions(&copy);
        self.file.rewind()?;
        io::copy(&mut self.file, &mut copy)?;
        copy.sync_data()?;
        Ok(name)
    }

    fn set_permissions(&self, file: &File) -> io::Result<()> {
        self.permissions.clone().map_or(Ok(()), |permissions| file.set_permissions(permissions))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn temporary_names() -> Builder<'static, 'static> {
    let mut names = Builder::new();
    names.prefix(".cordboard-").suffix(".part");
    names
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
        let pending = start();
        // Windows lists the file until it is closed.
        #[cfg(unix)]
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        pending.finish().unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_new_file_has_the_usual_permissions_whether_it_is_linked_or_copied() {
        let folder = tempfile::tempdir().unwrap();
        let [usual, finished] = ["usual", "finished"].map(|name| folder.path().join(name));
        fs::write(&usual, "new").unwrap();
        let mut pending = PendingFile::create(&finished).unwrap();
        pending.write_all(b"new").unwrap();
        let copied = pending.copy_in(folder.path()).unwrap();
        pending.finish().unwrap();
        let seen = |path: &Path| (fs::read(path).unwrap(), fs::metadata(path).unwrap().permissions());
        assert_eq!([seen(&finished), seen(&copied)], [seen(&usual), seen(&usual)]);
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
