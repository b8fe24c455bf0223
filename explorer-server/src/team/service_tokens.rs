//! Tokens for pipelines and MCP clients: a file each, named by the token's hash. The token itself is kept nowhere.

use std::path::{Path, PathBuf};
use std::{fs, io};

use cordboard_executor::Error;
use jiff::{SignedDuration, Timestamp};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

use super::audit::Line;
use super::membership::Person;
use super::stored::{locked, write_json};
use crate::random::random_text;

const VERSION: u32 = 1;
/// It lets a scanner find one that has leaked.
const PREFIX: &str = "cordboard_";
const ID_LENGTH: usize = 12;

#[derive(Clone, Serialize, Deserialize)]
pub struct ServiceToken {
    version: u32,
    /// The start of its hash.
    pub id: String,
    pub name: String,
    pub org: String,
    pub rule: String,
    /// In RFC 3339, as `expires` is.
    pub created: String,
    pub expires: String,
    #[serde(skip)]
    path: PathBuf,
}

fn folder(data: &Path) -> PathBuf {
    data.join("tokens")
}

/// A token has 192 random bits, so a slow hash would add nothing.
fn hash(secret: &str) -> String {
    hex::encode(digest(&SHA256, secret.as_bytes()))
}

fn path(data: &Path, secret: &str) -> PathBuf {
    folder(data).join(format!("{}.json", hash(secret)))
}

impl ServiceToken {
    /// Gives the token too, which cannot be had again. `announce` may stop it from being stored.
    pub fn create(
        data: &Path,
        [name, org, rule]: [&str; 3],
        life: SignedDuration,
        announce: impl FnOnce(&Self) -> Result<(), Error>,
    ) -> Result<(Self, String), Error> {
        let _one_at_a_time = locked(&folder(data).join("names"))?;
        if Self::all(data)?.iter().any(|token| token.name == name) {
            return Err(Error::refused(format!("there is a token called `{name}`; revoke it, or choose another name")));
        }
        let (secret, now) = (format!("{PREFIX}{}", random_text()?), Timestamp::now());
        let token = Self {
            version: VERSION,
            id: hash(&secret)[..ID_LENGTH].into(),
            name: name.into(),
            org: org.into(),
            rule: rule.into(),
            created: format!("{now:.3}"),
            expires: format!("{:.3}", now + life),
            path: path(data, &secret),
        };
        announce(&token)?;
        write_json(&token.path, &token)?;
        Ok((token, secret))
    }

    /// `None` if it is unknown, revoked or expired.
    pub fn find(data: &Path, secret: &str) -> Option<Self> {
        Self::read(path(data, secret)).filter(|token| !token.has_expired())
    }

    fn read(path: PathBuf) -> Option<Self> {
        let token: Self = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
        (token.version == VERSION).then_some(Self { path, ..token })
    }

    /// By name, with those that have expired.
    pub fn all(data: &Path) -> Result<Vec<Self>, Error> {
        let entries = match fs::read_dir(folder(data)) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|cause| Error::file("list", &folder(data), cause))?,
        };
        let mut tokens = Vec::from_iter(entries.flatten().filter_map(|entry| Self::read(entry.path())));
        tokens.sort_by(|left, right| left.name.cmp(&right.name));
        Ok(tokens)
    }

    pub fn has_expired(&self) -> bool {
        !self.expires.parse().is_ok_and(|expires: Timestamp| Timestamp::now() < expires)
    }

    pub fn is_live(&self) -> bool {
        !self.has_expired() && self.path.exists()
    }

    pub fn revoke(&self) -> Result<(), Error> {
        fs::remove_file(&self.path).map_err(|cause| Error::file("remove", &self.path, cause))
    }

    pub fn line(&self, outcome: &str) -> Line {
        let line = Line::new("token", Some(&self.org), Some(&self.person()));
        line.with("rule", &self.rule).with("expires", &self.expires).with("outcome", outcome)
    }

    /// Who it is in the audit log and the history.
    pub fn person(&self) -> Person {
        Person { id: format!("token-{}", self.id), name: format!("Service token {}", self.name), email: None }
    }
}
