//! Lets one process at a time read, change and replace a file, so that no change is lost.
//!
//! The lock is on an empty file beside the data. The data itself is replaced at each change, and on Windows a lock on it
//! would also keep readers out.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::private::{create_private_folder, private_options, write_private};

/// A change takes milliseconds, so a holder that takes this long has been suspended.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
const ASK_EVERY: Duration = Duration::from_millis(2);

/// Opens the empty file that stands for a lock, and makes it if need be.
pub fn open_to_lock(path: &Path) -> io::Result<File> {
    private_options().write(true).create(true).truncate(false).open(path)
}

/// The sole right to change a file, until this is dropped or the process dies. Read the file only after taking it.
///
/// Those who only read need no lock: they see the old content or the new, never a part.
#[derive(Debug)]
pub struct LockedFile {
    path: PathBuf,
    _lock: File,
}

impl LockedFile {
    /// Waits for the lock of `NAME.EXT`, which is `NAME.lock`. A missing folder is created.
    pub fn wait(path: &Path) -> io::Result<Self> {
        path.parent().map(create_private_folder).transpose()?;
        let (lock_path, started) = (path.with_extension("lock"), Instant::now());
        loop {
            if let Some(locked) = Self::try_with(path, &lock_path)? {
                return Ok(locked);
            }
            if started.elapsed() > LONGEST_WAIT {
                let (lock_path, seconds) = (lock_path.display(), LONGEST_WAIT.as_secs());
                let cause = format!("another process has held {lock_path} for {seconds} s");
                return Err(io::Error::new(io::ErrorKind::TimedOut, cause));
            }
            std::thread::sleep(ASK_EVERY);
        }
    }

    /// Takes the lock at `lock_path` if it is free.
    pub fn try_with(path: &Path, lock_path: &Path) -> io::Result<Option<Self>> {
        let lock = open_to_lock(lock_path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path: path.to_owned(), _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => Err(cause),
        }
    }

    /// Where the data is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the data in one step, by a file that only its owner can read.
    pub fn replace(&self, content: &[u8]) -> io::Result<()> {
        write_private(&self.path, content)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn changes_made_at_once_are_all_kept() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("new/tally.txt");
        let add_one = || {
            let file = LockedFile::wait(&path).unwrap();
            file.replace(&[fs::read(file.path()).unwrap_or_default(), b"|".to_vec()].concat()).unwrap();
        };
        std::thread::scope(|scope| {
            for _ in 0..24 {
                scope.spawn(add_one);
            }
        });
        assert_eq!(fs::read(&path).unwrap().len(), 24);
    }

    #[test]
    fn a_lock_outlasts_a_replacement_and_ends_with_its_holder() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("state.json");
        let is_free = || LockedFile::try_with(&path, &home.path().join("state.lock")).unwrap().is_some();
        let held = LockedFile::wait(&path).unwrap();
        held.replace(b"{}").unwrap();
        assert!(!is_free());
        drop(held);
        assert!(is_free());
    }
}
