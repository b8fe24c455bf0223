//! The folder of journals: a file a run, named by when it began.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;

use cordboard_executor::Error;
use serde::Serialize;

use super::entry::{Counts, Entry, Event, Heading, Org};
use super::file::{Journal, failure, read_heading};
use super::history::History;

/// Room for a journal's last line.
const TAIL: u64 = 16 << 10;

/// The journals in one folder, which is made when the first is.
#[derive(Clone, Debug)]
pub struct Journals {
    pub(crate) folder: PathBuf,
}

/// A journaled run.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RunSummary {
    /// What `undo` takes.
    pub id: String,
    /// When it began, in RFC 3339.
    pub started: String,
    /// The operation that was asked for.
    pub operation: String,
    /// A bulk run's file name.
    pub source: Option<String>,
    /// A bulk run's count of rows.
    pub rows: Option<u64>,
    /// The API's address.
    pub api_url: String,
    /// The organisation's id, if the token could ask.
    pub org_id: Option<String>,
    /// Its name.
    pub org_name: Option<String>,
    /// How far it got.
    pub state: RunState,
    /// The writes that the platform took.
    pub applied: u64,
    /// The writes whose outcome is unknown.
    pub unknown: u64,
    /// The writes that have been undone.
    pub undone: u64,
    /// The operations that it called, reads and look-ups too. A run that was killed has only its own.
    pub called: Vec<String>,
}

/// How far a run got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RunState {
    /// A process is working on it.
    Running,
    /// It stopped before every row had its turn.
    Interrupted,
    /// Every row had its turn.
    Finished,
    /// Some of its writes have been undone.
    PartlyUndone,
    /// All of them have.
    Undone,
}

impl Journals {
    /// The journals in this folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The runs, newest first. Each is read as it is reached, and a damaged one fails alone.
    pub fn list(&self) -> Result<impl Iterator<Item = Result<RunSummary, Error>> + use<>, Error> {
        let journals = self.clone();
        Ok(self.ids()?.into_iter().map(move |id| journals.get(Some(&id))))
    }

    /// One run, or with `None` the newest.
    pub fn get(&self, id: Option<&str>) -> Result<RunSummary, Error> {
        let (id, path) = self.find(id)?;
        summarise(id, File::open(&path)).map_err(|cause| failure("read", &path, cause))
    }

    pub(crate) fn open(&self, id: Option<&str>) -> Result<Journal, Error> {
        let (id, path) = self.find(id)?;
        Journal::open(&id, path)
    }

    /// Newest first. A file that has no readable heading is not known to be any sheet's.
    pub(crate) fn headings(&self) -> Result<impl Iterator<Item = (String, Heading)>, Error> {
        Ok(self.ids()?.into_iter().filter_map(|id| {
            let mut lines = BufReader::new(File::open(self.path(&id)).ok()?);
            Some((id, read_heading(&mut lines).ok()?.0))
        }))
    }

    fn path(&self, id: &str) -> PathBuf {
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

fn summarise(id: String, file: io::Result<File>) -> io::Result<RunSummary> {
    let file = file?;
    let mut lines = BufReader::new(&file);
    let (Heading { started, org, operation, source, rows, .. }, offset) = read_heading(&mut lines)?;
    let (counts, is_running) = match last_counts(&mut lines)? {
        Some(counts) => (counts, false),
        None => {
            // Let go at once, so that looking does not keep an undo out.
            let is_running =
                file.try_lock_shared().and_then(|()| file.unlock().map_err(std::fs::TryLockError::Error)).is_err();
            lines.seek(SeekFrom::Start(offset))?;
            (History::read(lines, offset)?.counts(), is_running)
        }
    };
    let Counts { is_whole, applied, unknown, undone, mut called } = counts;
    let state = match undone {
        _ if is_running => RunState::Running,
        0 if is_whole => RunState::Finished,
        0 => RunState::Interrupted,
        _ if undone < applied => RunState::PartlyUndone,
        _ => RunState::Undone,
    };
    if called.is_empty() {
        called.push(operation.clone());
    }
    let Org { api: api_url, id: org_id, name: org_name } = org;
    Ok(RunSummary {
        id,
        started,
        operation,
        source,
        rows,
        api_url,
        org_id,
        org_name,
        state,
        applied,
        unknown,
        undone,
        called,
    })
}

/// A run that ended says how in its last line, so the rest need not be read.
fn last_counts(file: &mut (impl Read + Seek)) -> io::Result<Option<Counts>> {
    let length = file.seek(SeekFrom::End(0))?;
    file.seek(SeekFrom::Start(length.saturating_sub(TAIL)))?;
    let mut tail = Vec::new();
    file.read_to_end(&mut tail)?;
    let last = tail.strip_suffix(b"\n").and_then(|tail| tail.rsplit(|byte| *byte == b'\n').next());
    let entry = last.and_then(|line| serde_json::from_slice::<Entry<Counts>>(line).ok());
    Ok(entry.filter(|entry| entry.event == Event::End).and_then(|entry| entry.data))
}
