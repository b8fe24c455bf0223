//! The audit log: lines of JSON that are only ever appended.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use cordboard_executor::{Error, ErrorKind};
use cordboard_files::LockedFile;
use cordboard_registry::Json;
use prometheus_client::metrics::counter::Counter;

use super::membership::Person;
use crate::blocking;
use crate::mutex::lock;

const VERSION: u64 = 1;

pub struct AuditLog {
    path: PathBuf,
    is_failing: AtomicBool,
    /// This process's threads queue here, so that only other replicas wait for the file's lock.
    turn: Mutex<()>,
    failures: Counter,
    warn: fn(&str),
}

#[derive(Clone)]
pub struct Line(Vec<(&'static str, Json)>);

impl Line {
    pub fn new(event: &str, org: Option<&str>, person: Option<&Person>) -> Self {
        let person = person.and_then(|person| Json::encode(person).ok());
        Self(vec![("event", event.into()), ("org", org.into()), ("person", person.into())])
    }

    /// Nothing is added for `None`.
    pub fn with(mut self, key: &'static str, value: impl Into<Json>) -> Self {
        self.0.extend(Some((key, value.into())).filter(|(_, value)| !value.view().is_null()));
        self
    }

    pub fn with_person(self, key: &'static str, person: &Person) -> Self {
        self.with(key, Json::encode(person).ok())
    }

    pub fn failed(self, outcome: &str, error: &Error) -> Self {
        self.with("outcome", outcome)
            .with("status", error.status().map(|status| status.as_u16()))
            .with("correlationId", error.correlation_id())
            .with("error", error.message())
    }

    pub fn text(self) -> String {
        let opening = [("version", VERSION.into()), ("time", format!("{:.3}", jiff::Timestamp::now()).into())];
        format!("{}\n", Json::object(opening.into_iter().chain(self.0)).view().compact())
    }
}

impl AuditLog {
    pub fn open(path: PathBuf, failures: Counter, warn: fn(&str)) -> Result<Self, Error> {
        let log = Self { path, is_failing: false.into(), turn: Mutex::default(), failures, warn };
        log.file().map_err(|cause| Error::new(ErrorKind::File, log.fault(&cause)).with_source(cause))?;
        Ok(log)
    }

    /// Opened for each line, so a log that is rotated or removed is never written into the void.
    fn file(&self) -> io::Result<File> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(&self.path)
    }

    fn fault(&self, cause: &io::Error) -> String {
        format!("cannot write the audit log {}: {cause}", self.path.display())
    }

    /// For what must not wait for the disk, and goes on even if it cannot be logged.
    pub fn try_append(&self, line: Line) {
        let _ = self.append(&line.text(), false);
    }

    /// For what has already happened, and so must be told somewhere.
    pub fn append_or_warn(&self, line: Line) {
        let text = line.text();
        if self.append(&text, false).is_err() {
            (self.warn)(&format!("this is missing from the audit log: {}", text.trim_end()));
        }
    }

    /// Returns once the line is on disk.
    pub fn append_durably(&self, line: Line) -> io::Result<()> {
        blocking::in_place(|| self.append(&line.text(), true))
    }

    /// For what gives access, and so must not happen unless it is logged.
    pub fn append_or_refuse(&self, line: Line) -> Result<(), Error> {
        let unlogged = "the audit log cannot be written, so nothing was done; tell whoever runs this server";
        self.append_durably(line).map_err(|cause| Error::new(ErrorKind::File, unlogged).with_source(cause))
    }

    /// After a failure it tries a line of its own, or a replica that is sent no work could never recover.
    pub fn check(&self) -> io::Result<()> {
        if self.is_failing.load(Ordering::Relaxed) {
            self.append_durably(Line::new("log_resumed", None, None))
        } else {
            self.file().map(drop)
        }
    }

    pub fn flush(&self) -> io::Result<()> {
        sync(&self.file()?)
    }

    fn append(&self, text: &str, is_durable: bool) -> io::Result<()> {
        let outcome = self.file().and_then(|mut file| {
            self.write_line(&mut file, text)?;
            if is_durable { sync(&file) } else { Ok(()) }
        });
        match (&outcome, self.is_failing.swap(outcome.is_err(), Ordering::Relaxed)) {
            (Err(cause), false) => (self.warn)(&format!("{}; no write is sent until it can be", self.fault(cause))),
            (Ok(()), true) => (self.warn)("the audit log can be written again"),
            _ => {}
        }
        outcome.inspect_err(|_| {
            self.failures.inc();
        })
    }

    fn write_line(&self, file: &mut File, text: &str) -> io::Result<()> {
        let _turn = lock(&self.turn);
        // `/dev/stdout` is a link, and may lead to a file, but no lock belongs beside it.
        let is_on_disk = self.path.is_file();
        let can_lock = is_on_disk && !self.path.is_symlink();
        // The log may be writable where its folder is not. A line is one write, so lines do not mix even then.
        let _lock = can_lock.then(|| LockedFile::wait(&self.path).ok());
        // A crash or a full disk may have left half a line, of this replica's or of another's.
        if is_on_disk && self.last_byte().is_some_and(|byte| byte != b'\n') {
            file.write_all(b"\n")?;
        }
        file.write_all(text.as_bytes())
    }

    fn last_byte(&self) -> Option<u8> {
        let (mut file, mut byte) = (File::open(&self.path).ok()?, [0]);
        file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut byte)).ok()?;
        Some(byte[0])
    }
}

/// A pipe or a terminal has no disk to wait for.
fn sync(file: &File) -> io::Result<()> {
    if file.metadata()?.is_file() { file.sync_data() } else { Ok(()) }
}
