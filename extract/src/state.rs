//! Where an extract has got to. It is kept in its folder, and replaced after each step.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use cordboard_executor::Error;
use cordboard_files::LockedFile;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::table_file::{Format, failure};

const VERSION: u32 = 1;
/// Hidden, so that a pattern over the folder finds only tables.
const FILE: &str = ".cordboard-extract";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DayState {
    /// The moment up to which the platform's answer went.
    #[serde(with = "as_text")]
    pub as_of: Timestamp,
    /// Whether a job has covered it, which also shows the older conversations that were active in it.
    pub had_job: bool,
    /// Whether some conversation is open, has changed since, or was missing from a job.
    pub needs_query: bool,
}

/// For each table of names and each id, the other cells as they were last known.
pub type Known = BTreeMap<String, BTreeMap<String, Vec<Option<String>>>>;

#[derive(Serialize, Deserialize)]
pub struct State {
    version: u32,
    pub org: String,
    pub format: Format,
    #[serde(with = "as_text")]
    pub from: Date,
    /// By the name of each source, and then by date.
    pub days: BTreeMap<String, BTreeMap<String, DayState>>,
    pub names: Known,
}

/// The sole right to change a folder's tables.
pub struct StateFile(LockedFile);

impl StateFile {
    pub fn lock(folder: &Path) -> Result<Self, Error> {
        let lock = || {
            std::fs::create_dir_all(folder)?;
            LockedFile::try_with(&folder.join(FILE), &folder.join(format!("{FILE}.lock")))
        };
        let busy =
            || Error::refused(format!("another extract is at work on {}, so this one did nothing", folder.display()));
        lock().map_err(|cause| failure(folder, cause))?.map(Self).ok_or_else(busy)
    }

    pub fn read(&self) -> Result<Option<State>, Error> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let path = self.0.path();
        let unusable = |why: &str| Error::refused(format!("{} {why}", path.display()));
        let bytes = match std::fs::read(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes.map_err(|cause| unusable(&format!("cannot be read: {cause}")))?,
        };
        let damaged = |cause| unusable(&format!("is damaged ({cause}); delete it to fetch every day again"));
        if serde_json::from_slice::<Versioned>(&bytes).map_err(damaged)?.version != VERSION {
            return Err(unusable("was written by a newer Cordboard"));
        }
        serde_json::from_slice(&bytes).map(Some).map_err(damaged)
    }

    pub fn write(&self, state: &State) -> Result<(), Error> {
        let bytes = serde_json::to_vec(state).map_err(io::Error::from);
        bytes.and_then(|bytes| self.0.replace(&bytes)).map_err(|cause| failure(self.0.path(), cause))
    }
}

impl State {
    pub fn new(org: String, format: Format, from: Date) -> Self {
        Self { version: VERSION, org, format, from, days: BTreeMap::new(), names: Known::new() }
    }
}

mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(value: &impl Display, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(value)
    }

    pub fn deserialize<'a, T: FromStr<Err: Display>, D: Deserializer<'a>>(input: D) -> Result<T, D::Error> {
        String::deserialize(input)?.parse().map_err(de::Error::custom)
    }
}
