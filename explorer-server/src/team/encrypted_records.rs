//! A person's held plans and reports, encrypted in the data folder, where any replica finds them.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cordboard_executor::{Error, ErrorKind};

use super::common::Common;
use super::pruning::{LOCKS, RECORDS, prune};
use crate::blocking;
use crate::files::{MOST_BYTES, RETENTION};
use crate::records::{Lock, Records};

pub struct EncryptedRecords {
    records: PathBuf,
    locks: PathBuf,
    owner: String,
    common: Arc<Common>,
}

impl EncryptedRecords {
    pub(super) fn new(home: &Path, owner: &str, common: Arc<Common>) -> Self {
        Self { records: home.join(RECORDS), locks: home.join(LOCKS), owner: owner.to_owned(), common }
    }

    fn place(&self, name: &str) -> String {
        format!("record {} {name}", self.owner)
    }

    /// A name may come from a request, so the file is named by its hash.
    fn path(&self, folder: &Path, name: &str) -> PathBuf {
        folder.join(self.common.config.vault.name(&self.place(name)))
    }

    fn failure(&self, cause: io::Error) -> Error {
        (self.common.warn)(&format!("cannot write in {}: {cause}", self.common.config.data.display()));
        Error::new(ErrorKind::File, "the server cannot write in its data folder; tell whoever runs it")
            .with_source(cause)
    }
}

impl Records for EncryptedRecords {
    fn put(&self, name: &str, bytes: Vec<u8>) -> Result<(), Error> {
        blocking::in_place(|| {
            let sealed = self.common.config.vault.seal(&self.place(name), &[&bytes])?;
            let put = || -> io::Result<()> {
                cordboard_files::create_private_folder(&self.records)?;
                prune(&self.records, MOST_BYTES.saturating_sub(bytes.len()));
                // Not synced: a record that a power cut takes is only unknown, and the journal says what was applied.
                let mut file = tempfile::NamedTempFile::new_in(&self.records)?;
                file.write_all(&sealed)?;
                // Unlike `persist`, this replaces a record that a reader has open on Windows.
                fs::rename(file.into_temp_path().keep()?, self.path(&self.records, name))
            };
            put().map_err(|cause| self.failure(cause))
        })
    }

    fn get(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.path(&self.records, name);
        blocking::in_place(|| {
            let age = fs::metadata(&path).ok()?.modified().ok()?.elapsed().unwrap_or_default();
            self.common.config.vault.open(&self.place(name), (age <= RETENTION).then(|| fs::read(&path).ok())??)
        })
    }

    fn remove(&self, name: &str) -> bool {
        fs::remove_file(self.path(&self.records, name)).is_ok()
    }

    fn try_lock(&self, name: &str) -> Result<Option<Lock>, Error> {
        let file = cordboard_files::create_private_folder(&self.locks)
            .and_then(|()| File::create(self.path(&self.locks, name)));
        let file = file.map_err(|cause| self.failure(cause))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Box::new(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => Err(self.failure(cause)),
        }
    }

    fn is_locked(&self, name: &str) -> bool {
        let file = File::open(self.path(&self.locks, name));
        file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}
