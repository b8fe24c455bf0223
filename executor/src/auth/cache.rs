//! The one folder where secrets rest: tokens between runs, and profiles' client secrets.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Token;
use crate::private_file;

const VERSION: u32 = 1;

/// Named by a hash of its key, so that no name reveals or can escape anything.
fn file_for(home: &Path, key: &[&str]) -> PathBuf {
    let digest = Sha256::digest(key.join("\0"));
    let name: String = digest[..16].iter().map(|byte| format!("{byte:02x}")).collect();
    home.join("tokens").join(name + ".json")
}

#[derive(Clone, Debug)]
pub(crate) struct TokenCache(PathBuf);

#[derive(Serialize, Deserialize)]
struct StoredToken {
    version: u32,
    access_token: String,
    refresh_token: Option<String>,
    /// Seconds since 1970.
    saved_at: i64,
    expires_at: Option<i64>,
}

impl TokenCache {
    pub fn new(home: &Path, key: &[&str]) -> Self {
        Self(file_for(home, key))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A file that cannot be read only costs a sign-in.
    pub fn load(&self) -> Option<Token> {
        let stored: StoredToken = serde_json::from_slice(&std::fs::read(&self.0).ok()?).ok()?;
        let until_end =
            |from: i64| Some(Duration::from_secs(stored.expires_at?.saturating_sub(from).max(0).unsigned_abs()));
        let (left, lifetime) = (until_end(jiff::Timestamp::now().as_second()), until_end(stored.saved_at));
        (stored.version == VERSION).then(|| {
            Token::expiring(&stored.access_token, stored.refresh_token.as_deref(), left, lifetime.unwrap_or_default())
        })
    }

    pub fn save(&self, token: &Token) -> io::Result<()> {
        let now = jiff::Timestamp::now().as_second();
        let stored = StoredToken {
            version: VERSION,
            access_token: token.expose().to_owned(),
            refresh_token: token.refresh.as_ref().map(|refresh| refresh.expose_secret().to_owned()),
            saved_at: now,
            expires_at: token.left().map(|left| now.saturating_add_unsigned(left.as_secs())),
        };
        private_file::write(&self.0, &serde_json::to_string(&stored)?)
    }

    pub fn clear(&self) -> io::Result<()> {
        private_file::remove(&self.0)
    }

    /// Keeps other processes from spending the same refresh token. If it cannot be had in time, go on without.
    pub async fn lock(&self, patience: Duration) -> Option<File> {
        let folder = self.0.parent()?;
        private_file::create_folder(folder).ok()?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.create(true).append(true).open(self.0.with_extension("lock")).ok()?;
        let acquire = async {
            while matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock)) {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        tokio::time::timeout(patience, acquire).await.ok()?;
        Some(file)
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

    pub fn load(&self) -> Option<SecretString> {
        let stored: StoredSecret = serde_json::from_slice(&std::fs::read(&self.0).ok()?).ok()?;
        (stored.version == VERSION).then(|| stored.client_secret.into())
    }

    pub fn save(&self, secret: Option<&str>) -> io::Result<()> {
        let Some(secret) = secret else { return private_file::remove(&self.0) };
        private_file::write(
            &self.0,
            &serde_json::to_string(&StoredSecret { version: VERSION, client_secret: secret.into() })?,
        )
    }
}
