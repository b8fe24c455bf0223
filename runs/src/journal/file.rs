//! One run's journal, open and locked against other processes.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use cordboard_executor::Error;
use cordboard_registry::Json;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Event, Heading, VERSION};
use super::history::{History, StepRecord};
use super::version_1;
use crate::plan::{Plan, Step};
use crate::sync::lock;

/// Whoever lists the runs holds each lock for a moment.
const TRIES_AT_THE_LOCK: u32 = 5;

pub struct Journal {
    pub id: String,
    pub heading: Heading,
    path: PathBuf,
    open: Mutex<(File, History)>,
    /// `None` if it is only read.
    held: Option<File>,
    next_number: AtomicUsize,
}

pub fn failure(action: &str, path: &Path, cause: io::Error) -> Error {
    Error::file(&format!("{action} the journal"), path, cause)
}

/// What is locked while a journal's run goes on. On Windows a lock keeps readers out too, so it is on a file beside it.
pub fn lock_of(path: &Path, journal: &File) -> io::Result<File> {
    if cfg!(windows) { cordboard_files::open_to_lock(&path.with_extension("lock")) } else { journal.try_clone() }
}

/// The heading, and its length.
pub fn read_heading(lines: &mut impl BufRead) -> io::Result<(Heading, u64)> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let mut line = Vec::new();
    lines.read_until(b'\n', &mut line)?;
    let damaged = |_| io::Error::other("its first line is damaged");
    match serde_json::from_slice(&line).map_err(damaged)? {
        Versioned { version: 1..=VERSION } => Ok((serde_json::from_slice(&line).map_err(damaged)?, line.len() as u64)),
        Versioned { version } => {
            Err(io::Error::other(format!("it has format version {version}; upgrade Cordboard to read it")))
        }
    }
}

fn line_of<Data: Serialize>(entry: &Entry<Data>) -> io::Result<String> {
    Ok(serde_json::to_string(entry)?.replace(['\n', '\r'], " ") + "\n")
}

impl Journal {
    /// The file takes its name only once it has its heading and its plan and is locked. Only its owner can read it.
    pub fn create(folder: &Path, mut heading: Heading, plan: Option<&Plan>) -> Result<Self, Error> {
        let now = jiff::Timestamp::now();
        heading.started = format!("{now:.3}");
        let id = format!("{}{:02x}", now.strftime("%Y%m%d-%H%M%S-%3f"), now.subsec_microsecond() % 1000 / 4);
        let path = folder.join(format!("{id}.jsonl"));
        let start = || -> io::Result<(File, File, History)> {
            cordboard_files::create_private_folder(folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            let first = serde_json::to_string(&heading)? + "\n";
            draft.write_all(first.as_bytes())?;
            let mut history = History { length: first.len() as u64, ..History::default() };
            if plan.is_some() {
                let entry = Entry::new(Event::Plan, plan);
                let line = line_of(&entry)?;
                draft.write_all(line.as_bytes())?;
                history.note(&entry, line.len());
            }
            let held = lock_of(&path, draft.as_file())?;
            held.lock()?;
            draft.as_file().sync_data()?;
            let file = draft.persist_noclobber(&path)?;
            #[cfg(unix)]
            File::open(folder)?.sync_all()?;
            Ok((file, held, history))
        };
        let (file, held, history) =
            start().map_err(|cause| failure("write", &path, cause).during("nothing was sent"))?;
        Ok(Self { id, heading, path, open: (file, history).into(), held: Some(held), next_number: 0.into() })
    }

    /// Opens it to add to it.
    pub fn open(id: &str, path: PathBuf) -> Result<Self, Error> {
        // Windows cannot shorten a file that is opened for appending.
        let file = File::options().read(true).write(true).open(&path).map_err(|cause| failure("open", &path, cause))?;
        let held = lock_of(&path, &file).map_err(|cause| failure("lock", &path, cause))?;
        for tries in 1.. {
            match held.try_lock() {
                Ok(()) => break,
                Err(TryLockError::WouldBlock) if tries < TRIES_AT_THE_LOCK => {
                    std::thread::sleep(Duration::from_millis(2));
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(Error::refused(format!("the run {id} is going on; wait for it to end")));
                }
                Err(TryLockError::Error(cause)) => return Err(failure("lock", &path, cause)),
            }
        }
        let journal = Self::read(id, path, file, Some(held))?;
        let trimmed = {
            let (file, history) = &*lock(&journal.open);
            file.set_len(history.length)
        };
        trimmed.map_err(|cause| failure("write", &journal.path, cause))?;
        Ok(journal)
    }

    /// Opens it only to read what it has so far. Its run may be going on.
    pub fn peek(id: &str, path: PathBuf) -> Result<Self, Error> {
        let file = File::open(&path).map_err(|cause| failure("open", &path, cause))?;
        Self::read(id, path, file, None)
    }

    fn read(id: &str, path: PathBuf, file: File, held: Option<File>) -> Result<Self, Error> {
        let read = || -> io::Result<(Heading, History)> {
            let mut lines = BufReader::new(&file);
            let (heading, offset) = read_heading(&mut lines)?;
            Ok((heading, History::read(lines, offset)?))
        };
        let (heading, history) = read().map_err(|cause| failure("read", &path, cause))?;
        let next_number = history.steps.last_key_value().map_or(0, |(last, _)| last + 1).into();
        Ok(Self { id: id.to_owned(), heading, path, open: (file, history).into(), held, next_number })
    }

    pub fn history<T>(&self, look: impl FnOnce(&History) -> T) -> T {
        look(&lock(&self.open).1)
    }

    pub fn next_number(&self) -> usize {
        self.next_number.fetch_add(1, Ordering::Relaxed)
    }

    /// What precedes a write is on the disk itself before this returns. The rest need only outlive the process.
    pub fn append<Data: Serialize>(&self, entries: &[Entry<Data>]) -> Result<(), Error> {
        let (file, history) = &mut *lock(&self.open);
        let mut write = || -> io::Result<Vec<String>> {
            let lines = entries.iter().map(line_of).collect::<io::Result<Vec<_>>>()?;
            file.seek(SeekFrom::Start(history.length))?;
            file.write_all(lines.concat().as_bytes())?;
            if entries.iter().any(|entry| matches!(entry.event, Event::Sending | Event::End)) {
                file.sync_data()?;
            }
            Ok(lines)
        };
        let lines = write().map_err(|cause| {
            // Part of a line, as on a full disk, would spoil the next one.
            let _ = file.set_len(history.length);
            failure("write", &self.path, cause)
        })?;
        entries.iter().zip(lines).for_each(|(entry, line)| history.note(entry, line.len()));
        Ok(())
    }

    /// An undo leaves the run as whole as it was.
    pub fn end(&self, is_whole: Option<bool>, has_retries: bool, called: impl IntoIterator<Item = String>) {
        let counts = {
            let history = &mut lock(&self.open).1;
            history.is_whole = is_whole.unwrap_or(history.is_whole);
            history.has_retries = has_retries;
            history.called.extend(called);
            history.counts()
        };
        // A journal that cannot take its last line reads as interrupted, which loses nothing.
        let _ = self.append(&[Entry::new(Event::End, Some(counts))]);
        self.unlock();
    }

    /// Closing the file is not enough while a child process that is being started shares it.
    fn unlock(&self) {
        let _ = self.held.as_ref().map(File::unlock);
    }

    /// The plan that it applies. A journal of version 1 has none, and nor has that of a write sent as it was given.
    pub fn plan(&self) -> Result<Option<Plan>, Error> {
        let Some(at) = self.history(|history| history.plan_at) else { return Ok(None) };
        self.data::<Plan>(at)?.filter(Plan::is_consistent).map(Some).ok_or_else(|| self.damaged())
    }

    /// A step as it was sent, and its object as it was left.
    pub fn step(&self, record: &StepRecord) -> Result<(Step, Option<Json>), Error> {
        let data: Json = self.data(record.step_at)?.ok_or_else(|| self.damaged())?;
        let step = match version_1::is_record(data.view()) {
            true => data.decode::<version_1::Record>().map(Step::from),
            false => data.decode(),
        };
        let left = record.reply_at.map(|at| self.data(at)).transpose()?.flatten();
        Ok((step.map_err(|_| self.damaged())?, left))
    }

    /// The data of the entry at an offset.
    pub fn data<Data: DeserializeOwned>(&self, at: u64) -> Result<Option<Data>, Error> {
        let read = || -> io::Result<Vec<u8>> {
            let (mut line, file) = (Vec::new(), &mut lock(&self.open).0);
            file.seek(SeekFrom::Start(at))?;
            BufReader::new(file).read_until(b'\n', &mut line)?;
            Ok(line)
        };
        let line = read().map_err(|cause| failure("read", &self.path, cause))?;
        Ok(serde_json::from_slice::<Entry<Data>>(&line).map_err(|_| self.damaged())?.data)
    }

    /// The parser's own error could quote personal data.
    fn damaged(&self) -> Error {
        failure("read", &self.path, io::Error::other("a record is damaged"))
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.unlock();
    }
}
