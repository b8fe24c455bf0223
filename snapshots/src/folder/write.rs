//! Writes a snapshot's files. Nothing in the folder changes until every new file is whole.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use cordboard_executor::Error;
use cordboard_registry::Json;
use serde::Serialize;

use super::file_name::{MARK, folded, stem_of, stems};
use super::manifest::{Manifest, Written};
use super::typed::Typing;
use crate::layout::{Layout, Layouts, first_key};
use crate::object::{Object, Snapshot, Unread};
use crate::options::Options;
use crate::variables;
use crate::yaml::{self, Value};

/// What taking a snapshot did.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Taken {
    /// How many kinds were read.
    pub kinds: u64,
    /// How many objects they have.
    pub objects: u64,
    /// How many files are new or have changed.
    pub written: u64,
    /// How many were removed, since their objects are gone.
    pub removed: u64,
    /// The kinds that could not be read or written, or not all of them. Their old files stay.
    pub unread: Vec<Unread>,
}

/// Asked before the org is read, which may take long.
pub fn check_is_writable(folder: &Path) -> Result<(), Error> {
    Manifest::read(folder)?;
    let tried = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    tried.map(drop).map_err(|cause| Error::refused(format!("cannot write in the folder {}: {cause}", folder.display())))
}

/// An object's files: its own, and those beside it.
fn files_of(layout: &Layout, object: &Object, stem: &str) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let (mut fields, mut files) = (object.fields.clone(), Vec::new());
    for (field, ending) in layout.long_texts() {
        let Some(text) = field.get(object.fields.view()).and_then(|text| text.as_str()) else { continue };
        let content = match &object.audio {
            Some(path) => fs::read(path).map_err(|cause| Error::file("read", path, cause))?,
            None => variables::escape(&text).into_bytes(),
        };
        let name = format!("{stem}{MARK}{ending}");
        fields = field.set(fields.view(), &Json::object([("file", Json::from(&name))])).unwrap_or(fields);
        files.push((name, content));
    }
    files.push((format!("{stem}.yaml"), variables::escape(&yaml::document(fields.view())).into_bytes()));
    Ok(files)
}

struct Staging<'a> {
    root: &'a Path,
    folder: tempfile::TempDir,
    /// Each new file, and where it goes.
    moves: Vec<(PathBuf, PathBuf)>,
    stale: Vec<PathBuf>,
    unread: Vec<Unread>,
}

impl Staging<'_> {
    /// `kept` are the old files of objects that were not asked for.
    fn add_kind(
        &mut self,
        layout: &Layout,
        objects: &[Object],
        old: &Written,
        kept: BTreeSet<String>,
    ) -> Result<Written, Error> {
        let (kind, mut written) = (&layout.kind.name, Written::default());
        let endings = Vec::from_iter(layout.long_texts().into_iter().map(|(_, ending)| ending));
        let names = Vec::from_iter(objects.iter().map(|object| layout.lenient_name_parts(object.fields.view())));
        let stems = stems(&names, &Vec::from_iter(kept.iter().map(|file| stem_of(file, &endings))));
        let old_folded = BTreeSet::from_iter(old.files.iter().map(|name| folded(name)));
        for (object, stem) in objects.iter().zip(stems) {
            if object.is_incomplete && old.files.contains(&format!("{stem}.yaml")) {
                let own = endings.iter().map(|ending| format!("{stem}{MARK}{ending}")).chain([format!("{stem}.yaml")]);
                written.files.extend(own.filter(|name| old.files.contains(name)));
                continue;
            }
            for (name, content) in files_of(layout, object, &stem)? {
                let path = self.root.join(kind).join(&name);
                // Where case is ignored, the old file of a renamed object answers to the new name too.
                let is_renamed = !old.files.contains(&name) && old_folded.contains(&folded(&name));
                match fs::read(&path) {
                    Ok(there) if there == content && !is_renamed => {}
                    Ok(_) if !old.files.contains(&name) && !is_renamed => {
                        let cause = format!("no snapshot wrote {}, so it was not replaced", path.display());
                        self.unread.push(Unread::new(kind, cause));
                        continue;
                    }
                    _ => self.stage(path, &content)?,
                }
                written.files.insert(name);
            }
        }
        written.files.extend(kept);
        self.stale.extend(old.files.difference(&written.files).map(|name| self.root.join(kind).join(name)));
        Ok(written)
    }

    fn stage(&mut self, path: PathBuf, content: &[u8]) -> Result<(), Error> {
        let staged = self.folder.path().join(self.moves.len().to_string());
        fs::write(&staged, content).map_err(|cause| Error::file("write", &path, cause))?;
        self.moves.push((staged, path));
        Ok(())
    }
}

/// The old files that stay where only some names were read: all but those of the objects that match.
fn not_asked_for(
    layouts: &Layouts,
    layout: &Layout,
    folder: &Path,
    old: &Written,
    options: &Options,
) -> BTreeSet<String> {
    let endings = Vec::from_iter(layout.long_texts().into_iter().map(|(_, ending)| ending));
    let typing = Typing { layouts, variables: &options.variables, is_snapshot: true };
    let name_in = |file: &str| {
        let text = fs::read_to_string(folder.join(format!("{}.yaml", stem_of(file, &endings)))).ok()?;
        let Value::Map(mut members) = yaml::documents(&text).ok()?.pop()?.value else { return None };
        members.retain(|(key, _)| layout.naming.iter().any(|path| first_key(path) == key));
        Some(layout.lenient_name_parts(typing.object(layout, &members).ok()?.view()).join("/"))
    };
    let stays = |file: &&String| !options.names.is_empty() && name_in(file).is_none_or(|name| !options.has_name(&name));
    old.files.iter().filter(stays).cloned().collect()
}

pub fn write(layouts: &Layouts, root: &Path, snapshot: &Snapshot, options: &Options) -> Result<Taken, Error> {
    let old = Manifest::read(root)?.unwrap_or_default();
    let folder = tempfile::Builder::new().prefix(".snapshot-").tempdir_in(root);
    let folder = folder.map_err(|cause| Error::file("write in", root, cause))?;
    let mut staging = Staging { root, folder, moves: Vec::new(), stale: Vec::new(), unread: snapshot.unread.clone() };
    let by_kind = snapshot.objects.chunk_by(|left, right| left.kind == right.kind);
    let by_kind = BTreeMap::from_iter(by_kind.map(|objects| (&objects[0].kind, objects)));
    let (mut new, mut both) = (old.clone(), old.clone());
    for kind in snapshot.kinds.keys() {
        let (layout, before) = (layouts.of(kind)?, old.kinds.get(kind).cloned());
        let is_partial = !options.names.is_empty() && before.as_ref().is_none_or(|before| before.partial);
        let before = before.unwrap_or_default();
        let kept = not_asked_for(layouts, &layout, &root.join(kind), &before, options);
        let written = staging.add_kind(&layout, by_kind.get(kind).copied().unwrap_or_default(), &before, kept)?;
        let meanwhile = both.kinds.entry(kind.clone()).or_insert(Written { partial: true, ..Written::default() });
        meanwhile.files.extend(written.files.iter().cloned());
        new.kinds.insert(kind.clone(), Written { partial: is_partial, ..written });
    }
    // If the process dies from here on, the next snapshot still knows each file for its own.
    both.write(root)?;
    let mut removed = 0;
    for path in &staging.stale {
        match fs::remove_file(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            outcome => outcome.map(|()| removed += 1).map_err(|cause| Error::file("remove", path, cause))?,
        }
        // It goes only once it is empty.
        let _ = path.parent().map(fs::remove_dir);
    }
    for (staged, path) in &staging.moves {
        let moved = fs::rename(staged, path);
        let moved =
            moved.or_else(|_| path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(staged, path)));
        moved.map_err(|cause| Error::file("write", path, cause))?;
    }
    new.write(root)?;
    let (kinds, objects, written) =
        (snapshot.kinds.len() as u64, snapshot.objects.len() as u64, staging.moves.len() as u64);
    Ok(Taken { kinds, objects, written, removed, unread: staging.unread })
}
