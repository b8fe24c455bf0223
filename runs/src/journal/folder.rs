//! The folder of journals: a file a run, named by when it began.

use std::fs::{File, TryLockError};
use std::io::{self, BufReader};
use std::path::PathBuf;
use std::time::Duration;

use cordboard_executor::{Client, Error};
use sha2::{Digest, Sha256};

use super::entry::Heading;
use super::file::{Journal, failure, read_heading};
use super::summary::{RunSummary, summarise};
use crate::org::Org;

/// The journals in one folder, which is made when the first is.
#[derive(Clone, Debug)]
pub struct Journals {
    pub(crate) folder: PathBuf,
    pub(crate) label: Option<String>,
}

impl Journals {
    /// The journals in this folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), label: None }
    }

    /// The same, where each new plan and run has this label, by which [`Self::named`] finds the run.
    pub fn labelling(self, label: Option<String>) -> Self {
        Self { label, ..self }
    }

    /// The run with this id, or else the newest of the client's org that has this label. An older one is never
    /// meant, even once the newest has been undone.
    pub async fn named(&self, client: &Client, name: &str) -> Result<RunSummary, Error> {
        let has_label =
            |theirs: &Heading| theirs.label.as_ref().is_some_and(|own| own.to_lowercase() == name.to_lowercase());
        if self.find(Some(name)).is_ok() || !self.headings()?.any(|(_, theirs)| theirs.is_ok_and(|own| has_label(&own)))
        {
            return self.get(Some(name));
        }
        let org = Org::of(client).await?;
        let is_meant = |theirs: &Heading| has_label(theirs) && theirs.org.is(&org);
        match self.headings()?.find(|(_, theirs)| theirs.as_ref().is_ok_and(is_meant)) {
            Some((id, _)) => self.get(Some(&id)),
            None => Err(Error::refused(format!("only runs on other orgs have the label `{name}`. This is {org}"))),
        }
    }

    /// Refuses if another process with these journals is at the same `work` on the client's org, and keeps others
    /// from it until the result is dropped.
    pub async fn alone(&self, client: &Client, work: &str) -> Result<File, Error> {
        let org = Org::of(client).await?;
        let digest = Sha256::digest(format!("{} {:?} {work}", org.api, org.id));
        let path = self.folder.join(hex::encode(&digest[..8]) + ".lock");
        let file =
            cordboard_files::create_private_folder(&self.folder).and_then(|()| cordboard_files::open_to_lock(&path));
        let file = file.map_err(|cause| failure("write", &path, cause))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(Error::refused(format!("another {work} is running on {org}"))),
            Err(TryLockError::Error(cause)) => Err(failure("lock", &path, cause)),
        }
    }

    /// The runs, newest first. Each is read as it is reached, and a damaged one fails alone.
    pub fn list(&self) -> Result<impl Iterator<Item = Result<RunSummary, Error>> + use<>, Error> {
        let journals = self.clone();
        Ok(self.ids()?.into_iter().map(move |id| journals.get(Some(&id))))
    }

    /// As [`Self::list`], without the runs of other orgs than the client's.
    pub async fn of_org(
        &self,
        client: &Client,
    ) -> Result<impl Iterator<Item = Result<RunSummary, Error>> + use<>, Error> {
        self.list_of(Org::of(client).await?)
    }

    pub(crate) fn list_of(&self, org: Org) -> Result<impl Iterator<Item = Result<RunSummary, Error>> + use<>, Error> {
        let is_anothers = move |run: &RunSummary| (&run.api_url, &run.org_id) != (&org.api, &org.id);
        Ok(self.list()?.filter(move |run| !run.as_ref().is_ok_and(&is_anothers)))
    }

    /// One run, or with `None` the newest.
    pub fn get(&self, id: Option<&str>) -> Result<RunSummary, Error> {
        let (id, path) = self.find(id)?;
        summarise(id, &path).map_err(|cause| failure("read", &path, cause))
    }

    pub(crate) fn open(&self, id: &str) -> Result<Journal, Error> {
        Journal::open(id, self.find(Some(id))?.1)
    }

    pub(crate) fn peek(&self, id: &str) -> Result<Journal, Error> {
        Journal::peek(id, self.find(Some(id))?.1)
    }

    /// Each run's id and heading, newest first.
    pub(crate) fn headings(&self) -> Result<impl Iterator<Item = (String, Result<Heading, Error>)>, Error> {
        Ok(self.ids()?.into_iter().map(|id| {
            let path = self.path(&id);
            let heading = File::open(&path).and_then(|file| read_heading(&mut BufReader::new(file)));
            (id, heading.map(|(heading, _)| heading).map_err(|cause| failure("read", &path, cause)))
        }))
    }

    /// The readable journals of an org that have been written within `age`.
    pub(crate) fn recent(&self, org: &Org, age: Duration) -> Vec<Journal> {
        let is_recent = |id: &String| {
            let written = self.path(id).metadata().and_then(|file| file.modified());
            written.is_ok_and(|written| written.elapsed().unwrap_or_default() < age)
        };
        let recent = self.ids().unwrap_or_default().into_iter().filter(is_recent);
        let journals = recent.filter_map(|id| Journal::peek(&id, self.path(&id)).ok());
        journals.filter(|journal| journal.heading.org.is(org)).collect()
    }

    /// Keeps other runs from starting until the result is dropped.
    pub(crate) fn lock(&self) -> Result<FolderLock, Error> {
        let lock = || -> io::Result<FolderLock> {
            cordboard_files::create_private_folder(&self.folder)?;
            // Windows cannot lock a folder.
            let file = if cfg!(unix) {
                File::open(&self.folder)
            } else {
                cordboard_files::open_to_lock(&self.folder.join("lock"))
            }?;
            file.lock()?;
            Ok(FolderLock(file))
        };
        lock().map_err(|cause| failure("write", &self.folder, cause).during("nothing was sent"))
    }

    pub(super) fn path(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.jsonl"))
    }

    fn find(&self, id: Option<&str>) -> Result<(String, PathBuf), Error> {
        let id = match id {
            Some(id) => id.to_owned(),
            None => self.ids()?.into_iter().next().ok_or_else(|| Error::refused("no run has been journaled yet"))?,
        };
        let (is_plain, path) =
            (id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-'), self.path(&id));
        if !is_plain || !path.is_file() {
            return Err(Error::refused(format!("there is no run `{}`; the history lists them", id.escape_debug())));
        }
        Ok((id, path))
    }

    fn ids(&self) -> Result<Vec<String>, Error> {
        let entries = match std::fs::read_dir(&self.folder) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|cause| failure("list", &self.folder, cause))?,
        };
        let id = |entry: std::fs::DirEntry| Some(entry.file_name().to_str()?.strip_suffix(".jsonl")?.to_owned());
        let mut ids: Vec<String> = entries.flatten().filter_map(id).collect();
        ids.sort_unstable_by(|left, right| right.cmp(left));
        Ok(ids)
    }
}

pub struct FolderLock(File);

/// Closing the file is not enough while a child process that is being started shares it.
impl Drop for FolderLock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
