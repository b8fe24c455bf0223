//! Keeps an org in one JSON file, which is only ever replaced whole.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use cordboard_files::{LockedFile, decode_utf8};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Org;
use crate::error::SandboxError;

const FORMAT: &str = "cordboard-sandbox";
const VERSION: u64 = 1;

pub struct DataFile {
    file: LockedFile,
    /// The org's revision when it was last written.
    pub saved_revision: u64,
}

#[derive(Deserialize)]
struct Heading {
    format: Option<Value>,
    version: Option<Value>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Contents<Text: Ord, Object> {
    format: Text,
    version: u64,
    /// As text, since tools that read numbers as doubles would round it.
    random: String,
    collections: BTreeMap<Text, Vec<(Text, Object)>>,
}

impl DataFile {
    /// Takes the file for this sandbox, and reads its org if it exists.
    pub fn open(given: &Path) -> Result<(Self, Option<Org>), SandboxError> {
        let failed = |source| SandboxError::Io { path: given.to_owned(), source };
        // A save must replace a link's target, not the link.
        let path = fs::canonicalize(given).or_else(|_| std::path::absolute(given)).map_err(failed)?;
        if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
            return Err(SandboxError::Unreadable { path, problem: "is not a regular file".into() });
        }
        let file = LockedFile::try_with(&path, &path.with_added_extension("lock")).map_err(failed)?;
        let file = file.ok_or_else(|| SandboxError::InUse { path: given.to_owned() })?;
        let unreadable = |problem| SandboxError::Unreadable { path: given.to_owned(), problem };
        let org = match fs::read(&path) {
            Ok(bytes) => Some(decode(&bytes).map_err(unreadable)?),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(failed(error)),
        };
        let saved_revision = org.as_ref().map_or(0, |org| org.revision);
        Ok((Self { file, saved_revision }, org))
    }

    pub fn write(&mut self, encoded: &[u8], revision: u64) -> Result<(), SandboxError> {
        self.file.replace(encoded).map_err(|source| SandboxError::Io { path: self.file.path().to_owned(), source })?;
        self.saved_revision = revision;
        Ok(())
    }
}

pub fn encode(org: &Org) -> Vec<u8> {
    let collections = org.collections.iter().map(|(path, objects)| (path.as_str(), objects.entries().collect()));
    let random = org.random.get_seed().to_string();
    let contents = Contents { format: FORMAT, version: VERSION, random, collections: collections.collect() };
    serde_json::to_vec(&contents).expect("text keys and raw JSON always encode")
}

fn decode(bytes: &[u8]) -> Result<Org, String> {
    let text = decode_utf8(bytes).filter(|text| !text.contains('\0'));
    let text = text.ok_or("is not UTF-8 text; save it as UTF-8")?;
    if text.trim().is_empty() {
        return Err("is empty; delete it to start a new org".into());
    }
    let damaged = |error: serde_json::Error| format!("is damaged or is not a sandbox's: {error}");
    let heading: Heading = serde_json::from_str(text).map_err(damaged)?;
    if heading.format != Some(FORMAT.into()) {
        return Err(format!("is not a sandbox's: it lacks \"format\": \"{FORMAT}\""));
    }
    if heading.version != Some(VERSION.into()) {
        let found = heading.version.unwrap_or_default();
        return Err(format!("has format version {found}, and this Cordboard reads only version {VERSION}"));
    }
    let contents: Contents<String, &serde_json::value::RawValue> = serde_json::from_str(text).map_err(damaged)?;
    let mut org = Org::new(contents.random.parse().map_err(|_| "is damaged: \"random\" is not a whole number")?);
    for (path, objects) in contents.collections {
        for (id, object) in objects {
            let object = serde_json::from_str(object.get()).ok().filter(Value::is_object);
            let object = object.ok_or_else(|| format!("is damaged: \"{id}\" in {path} is not an object"))?;
            if org.put(&path, &id, &object).is_some() {
                return Err(format!("is damaged: \"{id}\" appears twice in {path}"));
            }
        }
    }
    Ok(org)
}
