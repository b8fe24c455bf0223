//! One run's journal, open and locked against other processes.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use cordboard_executor::Error;
use cordboard_registry::Json;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Event, Heading, VERSION};
use super::history::History;
use super::version_1;
use crate::plan::Step;
use crate::sync::lock;

pub struct Journal {
    pub id: String,
    pub heading: Heading,
    path: PathBuf,
    open: Mutex<(File, History)>,
}

pub fn failure(action: &str, path: &Path, cause: io::Error) -> Error {
    Error::file(&format!("{action} the journal"), path, cause)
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

impl Journal {
    /// The file takes its name only once it has its heading and is locked, and only its owner can read it.
    pub fn create(folder: &Path, mut heading: Heading) -> Result<Self, Error> {
        let now = jiff::Timestamp::now();
        heading.started = format!("{now:.3}");
        let id = format!("{}{:02x}", now.strftime("%Y%m%d-%H%M%S-%3f"), fastrand::u8(..));
        let path = folder.join(format!("{id}.jsonl"));
        let start = || -> io::Result<(File, History)> {
            cordboard_files::create_private_folder(folder)?;
            let mut draft = tempfile::Builder::new().append(true).tempfile_in(folder)?;
            let line = serde_json::to_string(&heading)? + "\n";
            draft.write_all(line.as_bytes())?;
            draft.as_file().lock()?;
            let file = draft.persist_noclobber(&path)?;
            #[cfg(unix)]
            File::open(folder)?.sync_all()?;
            Ok((file, History { length: line.len() as u64, ..History::default() }))
        };
        let open = start().map_err(|cause| failure("write", &path, cause).during("nothing was sent"))?;
        Ok(Self { id, heading, path, open: open.into() })
    }

    pub fn open(id: &str, path: PathBuf) -> Result<Self, Error> {
        let file =
            File::options().read(true).append(true).open(&path).map_err(|cause| failure("open", &path, cause))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                return Err(Error::refused(format!("the run {id} is going on; wait for it to end")));
            }
            Err(TryLockError::Error(cause)) => return Err(failure("lock", &path, cause)),
        }
        let read = || -> io::Result<(Heading, History)> {
            let mut lines = BufReader::new(&file);
            let (heading, offset) = read_heading(&mut lines)?;
            let history = History::read(lines, offset)?;
            file.set_len(history.length)?;
            Ok((heading, history))
        };
        let (heading, history) = read().map_err(|cause| failure("read", &path, cause))?;
        Ok(Self { id: id.to_owned(), heading, path, open: (file, history).into() })
    }

    pub fn history<T>(&self, look: impl FnOnce(&History) -> T) -> T {
        look(&lock(&self.open).1)
    }

    /// What precedes a write is on the disk itself before this returns. The rest need only outlive the process.
    pub fn append<Data: Serialize>(&self, entry: &Entry<Data>) -> Result<(), Error> {
        let (file, history) = &mut *lock(&self.open);
        let mut write = || -> io::Result<usize> {
            let line = serde_json::to_string(entry)?.replace(['\n', '\r'], " ") + "\n";
            file.write_all(line.as_bytes())?;
            if matches!(entry.event, Event::Sending | Event::Undoing | Event::End) {
                file.sync_data()?;
            }
            Ok(line.len())
        };
        let length = write().map_err(|cause| {
            // Part of a line, as on a full disk, would spoil the next one.
            let _ = file.set_len(history.length);
            failure("write", &self.path, cause)
        })?;
        history.note(entry, length);
        Ok(())
    }

    /// `is_whole` is `None` after an undo, which leaves that as it was.
    pub fn end(&self, is_whole: Option<bool>, called: impl IntoIterator<Item = String>) -> Result<(), Error> {
        let counts = {
            let history = &mut lock(&self.open).1;
            history.is_whole = is_whole.unwrap_or(history.is_whole);
            history.called.extend(called);
            history.counts()
        };
        let ended = self.append(&Entry { event: Event::End, step: None, row: None, more: false, data: Some(counts) });
        self.unlock();
        ended
    }

    /// Closing the file is not enough while a child process that is being started shares it.
    fn unlock(&self) {
        let _ = lock(&self.open).0.unlock();
    }

    /// The step that the entry at an offset holds.
    pub fn step(&self, at: u64) -> Result<Step, Error> {
        let data: Json = self.data(at)?.ok_or_else(|| Error::refused("the journal has no record of this write"))?;
        let step = match version_1::is_record(data.view()) {
            true => data.decode::<version_1::Record>().map(Step::from),
            false => data.decode(),
        };
        // The parser's error could quote personal data.
        step.map_err(|_| failure("read", &self.path, io::Error::other("a record is damaged")))
    }

    /// The data of the entry at an offset.
    pub fn data<Data: DeserializeOwned>(&self, at: u64) -> Result<Option<Data>, Error> {
        let read = || -> io::Result<Option<Data>> {
            let (mut line, file) = (Vec::new(), &mut lock(&self.open).0);
            file.seek(SeekFrom::Start(at))?;
            BufReader::new(file).read_until(b'\n', &mut line)?;
            let entry: Entry<Data> =
                serde_json::from_slice(&line).map_err(|_| io::Error::other("a record is damaged"))?;
            Ok(entry.data)
        };
        read().map_err(|cause| failure("read", &self.path, cause))
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.unlock();
    }
}
