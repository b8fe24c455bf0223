//! A run in brief, as the history lists it.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::Serialize;

use super::entry::{Counts, Entry, Event, Heading};
use super::file::{lock_of, read_heading};
use super::history::History;
use crate::org::Org;

/// Room for a journal's last line.
const TAIL: u64 = 16 << 10;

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
    /// What its user called it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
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
    /// The address of each other service that it writes to.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub services: BTreeMap<String, String>,
    /// How far it got.
    pub state: RunState,
    /// The writes that the platform took.
    pub applied: u64,
    /// The writes whose outcome is unknown.
    pub unknown: u64,
    /// The writes that have been undone.
    pub undone: u64,
    /// Whether undoing it could reverse anything.
    pub can_undo: bool,
    /// Whether its journal has its plan, and some of that is left to send.
    pub can_resume: bool,
    /// The operations that it called, reads and look-ups too. A run that was killed has only its own.
    pub called: Vec<String>,
    /// Whether an undo of it has been applied.
    #[serde(skip)]
    pub(crate) has_undoing: bool,
    #[serde(skip)]
    pub(crate) not_seen: u64,
}

impl RunSummary {
    /// The org that it ran on.
    pub fn org(&self) -> Org {
        let (api, id, name) = (self.api_url.clone(), self.org_id.clone(), self.org_name.clone());
        Org { api, id, name, services: self.services.clone(), ..Org::default() }
    }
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

pub fn summarise(id: String, path: &Path) -> io::Result<RunSummary> {
    let file = File::open(path)?;
    let held = lock_of(path, &file)?;
    let mut lines = BufReader::new(&file);
    let (Heading { started, org, operation, source, rows, label, .. }, offset) = read_heading(&mut lines)?;
    let is_running = matches!(held.try_lock_shared(), Err(TryLockError::WouldBlock));
    // Let go at once, so that looking does not keep an undo out. Should that fail, closing the file does it.
    let _ = held.unlock();
    let counts = match last_counts(&mut lines)? {
        Some(counts) => counts,
        None => {
            lines.seek(SeekFrom::Start(offset))?;
            History::read(lines, offset)?.counts()
        }
    };
    let Counts { is_whole, applied, unknown, undone, not_seen, undoable, has_undoing, can_resume, mut called } = counts;
    let can_undo = !is_running && undoable.unwrap_or((applied + unknown).saturating_sub(undone)) > 0;
    let state = match undone {
        _ if is_running => RunState::Running,
        0 if is_whole => RunState::Finished,
        0 => RunState::Interrupted,
        _ if undone < applied + unknown => RunState::PartlyUndone,
        _ => RunState::Undone,
    };
    if called.is_empty() {
        called.push(operation.clone());
    }
    let Org { api: api_url, id: org_id, name: org_name, services, .. } = org;
    Ok(RunSummary {
        id,
        started,
        operation,
        label,
        source,
        rows,
        api_url,
        org_id,
        org_name,
        services,
        state,
        applied,
        unknown,
        undone,
        can_undo,
        can_resume: can_resume && !is_running,
        called,
        has_undoing,
        not_seen,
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
