//! The one folder where secrets rest: tokens between runs, and profiles' client secrets.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cordboard_files::{LockedFile, write_private};
use futures_util::future::BoxFuture;
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{StoredToken, TokenStore};
use crate::Error;

const VERSION: u32 = 1;

/// Named by a hash of its key, so that no name reveals or can escape anything.
fn file_for(home: &Path, key: &[&str]) -> PathBuf {
    let digest = Sha256::digest(key.join("\0"));
    let name = hex::encode(&digest[..16]);
    home.join("tokens").join(name + ".json")
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

pub(crate) struct TokenCache {
    path: PathBuf,
    /// The system frees this lock if the process dies, so it needs no lease.
    lock: Mutex<Option<(String, LockedFile)>>,
}

impl TokenCache {
    pub fn new(home: &Path, key: &[&str]) -> Self {
        Self { path: file_for(home, key), lock: Mutex::default() }
    }

    /// Waits for a renewal that is under way, which would bring the token back.
    pub fn remove_in_turn(&self) -> Result<(), Error> {
        let lock = self.path.exists().then(|| LockedFile::wait(&self.path)).transpose();
        let _lock = lock.map_err(|cause| Error::file("remove", &self.path, cause))?;
        self.remove()
    }

    pub fn remove(&self) -> Result<(), Error> {
        let remove = |path: &Path| remove_if_present(path).map_err(|cause| Error::file("remove", path, cause));
        remove(&self.path).and_then(|()| remove(&self.path.with_extension("lock")))
    }

    fn held(&self) -> MutexGuard<'_, Option<(String, LockedFile)>> {
        self.lock.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take_lock(&self, holder: &str) -> io::Result<bool> {
        let mut held = self.held();
        if let Some((known, _)) = &*held {
            return Ok(known == holder);
        }
        // Without a token there is nothing to spend twice, and a failed login should leave no file.
        if !self.path.exists() {
            return Ok(true);
        }
        let file = LockedFile::try_with(&self.path, &self.path.with_extension("lock"))?;
        *held = file.map(|file| (holder.to_owned(), file));
        Ok(held.is_some())
    }
}

impl TokenStore for TokenCache {
    /// A file that cannot be read only costs a sign-in.
    fn load(&self) -> BoxFuture<'_, Result<Option<StoredToken>, Error>> {
        Box::pin(async { Ok(std::fs::read(&self.path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok())) })
    }

    fn save(&self, token: StoredToken) -> BoxFuture<'_, Result<(), Error>> {
        let write = move || write_private(&self.path, &serde_json::to_vec(&token)?);
        Box::pin(async move { write().map_err(|cause| Error::file("write", &self.path, cause)) })
    }

    fn clear(&self) -> BoxFuture<'_, Result<(), Error>> {
        Box::pin(async { self.remove() })
    }

    fn try_lock<'a>(&'a self, holder: &'a str, _: Duration) -> BoxFuture<'a, Result<bool, Error>> {
        Box::pin(async { self.take_lock(holder).map_err(|cause| Error::file("lock", &self.path, cause)) })
    }

    fn unlock<'a>(&'a self, holder: &'a str) -> BoxFuture<'a, Result<(), Error>> {
        self.held().take_if(|(known, _)| known == holder);
        Box::pin(async { Ok(()) })
    }
}

/// A profile's client secret, kept apart so that the profiles file can be shown and shared.
pub(crate) struct SecretStore(PathBuf);

#[derive(Serialize, Deserialize)]
struct StoredSecret {
    version: u32,
    client_secret: String,
}

impl SecretStore {
    pub fn new(home: &Path, profile: &str) -> Self {
        Self(file_for(home, &["client secret", profile]))
    }

    pub fn of_service(home: &Path, profile: &str, service: &str) -> Self {
        Self(file_for(home, &["service secret", profile, service]))
    }

    pub fn load(&self) -> Option<SecretString> {
        let stored: StoredSecret = serde_json::from_slice(&std::fs::read(&self.0).ok()?).ok()?;
        (stored.version == VERSION).then(|| stored.client_secret.into())
    }

    pub fn save(&self, secret: Option<&str>) -> io::Result<()> {
        let Some(secret) = secret else { return remove_if_present(&self.0) };
        write_private(&self.0, &serde_json::to_vec(&StoredSecret { version: VERSION, client_secret: secret.into() })?)
    }
}
