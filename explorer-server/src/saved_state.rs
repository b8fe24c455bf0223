//! The file of favourites and recent runs. It is read afresh for each use, since several explorers may share it.

use std::fs;
use std::io;
use std::path::Path;

use cordboard_executor::{Error, ErrorKind};
use cordboard_files::LockedFile;
use cordboard_registry::Json;
use serde::{Deserialize, Serialize};

const FILE_NAME: &str = "explorer.json";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct SavedState {
    version: u64,
    /// Operation names.
    pub favourites: Vec<String>,
    /// Newest first.
    pub runs: Vec<RecentRun>,
    /// Newest first. A file from before the object pages has none.
    #[serde(default)]
    pub objects: Vec<RecentObject>,
}

#[derive(Serialize, Deserialize)]
pub struct RecentObject {
    #[serde(default)]
    pub org: String,
    pub kind: String,
    pub id: String,
    pub parents: Vec<String>,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub struct RecentRun {
    pub org: String,
    pub operation: String,
    /// With secrets redacted.
    pub params: Json,
    pub failed: bool,
    /// Milliseconds since 1970.
    pub at: u64,
}

impl SavedState {
    pub fn read(home: &Path) -> Result<Self, Error> {
        let path = home.join(FILE_NAME);
        let left_alone = |reason: &str| {
            let path = path.display();
            Error::new(ErrorKind::File, format!("{path} {reason}, so it is left alone; move it away to start afresh"))
        };
        let text = match fs::read_to_string(&path) {
            Ok(text) => text,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                return Ok(Self { version: VERSION, favourites: Vec::new(), runs: Vec::new(), objects: Vec::new() });
            }
            Err(cause) => return Err(left_alone(&format!("cannot be read ({cause})")).with_source(cause)),
        };
        let json = Json::parse(&text).map_err(|_| left_alone("is damaged"))?;
        match json.view().at("version").and_then(|version| version.as_u64()) {
            Some(VERSION) => json.decode().map_err(|_| left_alone("is damaged")),
            Some(newer) if newer > VERSION => Err(left_alone("is from a newer Cordboard")),
            _ => Err(left_alone("is damaged")),
        }
    }

    /// Reads, changes and replaces the file under a lock. A reader sees the old content or the new, never a part.
    pub fn change(home: &Path, change: impl FnOnce(&mut Self)) -> Result<(), Error> {
        let path = home.join(FILE_NAME);
        let failed = |cause: io::Error| Error::file("write", &path, cause);
        let file = LockedFile::wait(&path).map_err(failed)?;
        let mut state = Self::read(home)?;
        change(&mut state);
        let replace = || file.replace(Json::encode(&state)?.text().as_bytes());
        replace().map_err(failed)
    }
}
