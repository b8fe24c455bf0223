//! A snapshot's own record: its format's version, its kinds, and the files that it wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{ErrorKind, Write};
use std::path::Path;

use cordboard_executor::Error;
use cordboard_files::{PendingFile, decode_text};
use serde::{Deserialize, Serialize};

pub const FILE: &str = "snapshot.json";
const FORMAT: &str = "cordboard-snapshot";
const VERSION: u32 = 1;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    format: String,
    version: u32,
    pub kinds: BTreeMap<String, Written>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    /// Whether the org had objects of the kind that have no file.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub partial: bool,
    pub files: BTreeSet<String>,
}

impl Manifest {
    /// `None` if the folder has none.
    pub fn read(folder: &Path) -> Result<Option<Self>, Error> {
        let path = folder.join(FILE);
        let bytes = match std::fs::read(&path) {
            Err(cause) if [ErrorKind::NotFound, ErrorKind::NotADirectory].contains(&cause.kind()) => return Ok(None),
            read => read.map_err(|cause| Error::file("read", &path, cause))?,
        };
        let refuse = |cause: String| Error::refused(format!("{} {cause}", path.display()));
        let text =
            decode_text(&bytes, Default::default()).map_err(|cause| refuse(format!("cannot be read: {cause}")))?;
        let whole: serde_json::Value =
            serde_json::from_str(&text).map_err(|cause| refuse(format!("is damaged at line {}", cause.line())))?;
        if whole["format"] != FORMAT {
            return Err(refuse("is not the record of a snapshot".into()));
        } else if whole["version"] != VERSION {
            return Err(refuse(format!("has format version {}; upgrade Cordboard to read it", whole["version"])));
        }
        let manifest: Self = serde_json::from_value(whole).map_err(|cause| refuse(format!("is damaged: {cause}")))?;
        // Its files are removed by these names.
        let is_foreign = |name: &&String| name.is_empty() || name.starts_with('.') || name.contains(['/', '\\', ':']);
        let foreign =
            manifest.kinds.iter().flat_map(|(kind, own)| own.files.iter().chain([kind])).find(is_foreign).cloned();
        match foreign {
            Some(name) => Err(refuse(format!("is damaged: a snapshot has no file called {name:?}"))),
            None => Ok(Some(manifest)),
        }
    }

    pub fn write(&mut self, folder: &Path) -> Result<(), Error> {
        (self.format, self.version) = (FORMAT.into(), VERSION);
        let (path, text) = (folder.join(FILE), serde_json::to_string_pretty(self).unwrap_or_default() + "\n");
        let write = || {
            let mut file = PendingFile::create(&path)?;
            file.write_all(text.as_bytes())?;
            file.finish()
        };
        let is_so = std::fs::read(&path).is_ok_and(|old| old == text.as_bytes());
        if is_so { Ok(()) } else { write().map_err(|cause| Error::file("write", &path, cause)) }
    }
}
