//! Each person's folder, and the note in it that says whose it is.

use std::fs;
use std::path::{Path, PathBuf};

use cordboard_executor::Error;
use cordboard_executor::internal::safe_file_name;
use serde::{Deserialize, Serialize};

use super::membership::Person;
use super::stored::write_json;

pub const JOURNALS: &str = "journals";
const NOTE: &str = "person.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Note {
    version: u32,
    person: Person,
}

pub fn home(data: &Path, org: &str, person: &Person) -> PathBuf {
    data.join("people").join(org).join(safe_file_name(&person.id))
}

pub fn homes(data: &Path, org: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(data.join("people").join(org)).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn note(home: &Path, person: &Person) -> Result<(), Error> {
    if owner(home) == *person {
        return Ok(());
    }
    write_json(&home.join(NOTE), &Note { version: VERSION, person: person.clone() })
}

/// A folder from before these notes gives only an id, until its owner signs in.
pub fn owner(home: &Path) -> Person {
    let note = fs::read(home.join(NOTE)).ok().and_then(|bytes| serde_json::from_slice::<Note>(&bytes).ok());
    note.filter(|note| note.version == VERSION).map_or_else(
        || {
            let id = home.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Person { name: id.clone(), id, email: None }
        },
        |note| note.person,
    )
}
