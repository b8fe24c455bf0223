//! The id that each name in the policy stood for when it was first looked up. Whoever can name a group could
//! otherwise take another's rights.

use std::fmt;
use std::io;
use std::path::Path;

use cordboard_executor::Error;
use cordboard_files::LockedFile;
use serde::{Deserialize, Serialize};

use super::rule::{Holders, NameKind, is_id};
use crate::team::membership::Membership;

const FILE_NAME: &str = "pins.json";
const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pins {
    version: u32,
    pub pins: Vec<Pin>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pin {
    pub org: String,
    pub kind: NameKind,
    /// In lower case.
    pub name: String,
    /// Of all that had the name. With any number but one, the name is refused, and stands for nothing.
    pub ids: Vec<String>,
}

impl Pin {
    pub fn is_refused(&self) -> bool {
        self.ids.len() != 1
    }

    /// For whoever runs the server.
    pub fn warning(&self) -> String {
        format!("{self}, so the name allows nothing. Give an id in the policy, or mend it and run `serve unpin`")
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { org, kind, name, ids } = self;
        match ids.as_slice() {
            [] => write!(formatter, "no {kind} is called `{name}` in the org {org}"),
            [id] => write!(formatter, "the {kind} `{name}` is {id} in the org {org}"),
            _ => write!(formatter, "{} {kind}s are called `{name}` in the org {org} ({})", ids.len(), ids.join(", ")),
        }
    }
}

impl Pins {
    /// A damaged file is an error, since starting afresh would resolve every name again.
    pub fn read(data: &Path) -> Result<Self, Error> {
        let path = data.join(FILE_NAME);
        let bytes = match std::fs::read(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                return Ok(Self { version: VERSION, pins: Vec::new() });
            }
            bytes => bytes.map_err(|cause| Error::file("read", &path, cause))?,
        };
        let pins = serde_json::from_slice(&bytes).ok().filter(|pins: &Self| pins.version == VERSION);
        pins.ok_or_else(|| Error::refused(format!("{} is damaged, or is from a newer Cordboard", path.display())))
    }

    /// Under a lock, since replicas share the file.
    pub fn change(data: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, Error> {
        let path = data.join(FILE_NAME);
        let failed = |cause: io::Error| Error::file("write", &path, cause);
        let file =
            cordboard_files::create_private_folder(data).and_then(|()| LockedFile::wait(&path)).map_err(failed)?;
        let mut pins = Self::read(data)?;
        change(&mut pins);
        let text = serde_json::to_vec_pretty(&pins).map_err(io::Error::from);
        text.and_then(|text| file.replace(&text)).map_err(failed)?;
        Ok(pins)
    }

    pub fn get(&self, org: &str, kind: NameKind, name: &str) -> Option<&Pin> {
        self.pins.iter().find(|pin| pin.kind == kind && pin.name == name && pin.org == org)
    }

    /// Whether a name or an id in the policy means the object with this id.
    pub fn means(&self, org: &str, kind: NameKind, given: &str, id: &str) -> bool {
        let pin = || self.get(org, kind, given).filter(|pin| !pin.is_refused());
        given.eq_ignore_ascii_case(id) || (!is_id(given) && pin().is_some_and(|pin| pin.ids[0] == id))
    }

    pub fn include(&self, org: &str, holders: &Holders, membership: &Membership) -> bool {
        holders.all().any(|(kind, given)| {
            let held = if kind == NameKind::Role { &membership.roles } else { &membership.groups };
            held.iter().any(|held| self.means(org, kind, given, &held.id))
        })
    }
}
