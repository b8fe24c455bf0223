//! Puts each step in the journal before its requests leave, and then its outcome.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use cordboard_executor::internal::{Caller, Next, SendHook};
use cordboard_executor::{Error, ErrorKind, Progress, Reply};
use cordboard_registry::Json;
use tokio::sync::OnceCell;

use super::entry::{Entry, Event, Heading, Org};
use super::file::Journal;
use super::folder::Journals;
use crate::plan::Step;
use crate::sync::lock;

/// Writes one run's journal, which begins with its first step.
pub struct JournalWriter {
    journals: Journals,
    heading: Heading,
    journal: OnceCell<Arc<Journal>>,
    next_number: AtomicUsize,
}

/// A step whose requests are under way.
pub struct OpenStep {
    journal: Arc<Journal>,
    number: usize,
    row: Option<u64>,
    /// Until the first attempt has written it.
    step: Mutex<Option<Json>>,
    /// Whether an attempt has left, and has no answer yet.
    is_pending: AtomicBool,
    /// Whether the platform took one of its requests.
    is_applied: AtomicBool,
}

impl JournalWriter {
    pub fn new(journals: Journals, heading: Heading) -> Self {
        Self { journals, heading, journal: OnceCell::new(), next_number: AtomicUsize::new(0) }
    }

    pub fn continuing(journals: Journals, journal: Journal) -> Self {
        let next_number = journal.history(|past| past.steps.last_key_value().map_or(0, |(last, _)| last + 1)).into();
        Self { journals, heading: journal.heading.clone(), journal: OnceCell::from(Arc::new(journal)), next_number }
    }

    pub async fn open_step(&self, caller: &dyn Caller, row: Option<u64>, step: &Step) -> Result<Arc<OpenStep>, Error> {
        let begin = async || {
            let heading = Heading { org: Org::of(caller).await?, ..self.heading.clone() };
            Journal::create(&self.journals.folder, heading).map(Arc::new)
        };
        let encoded = Json::encode(step)
            .map_err(|cause| Error::refused(format!("the write cannot be journaled: {cause}")).with_source(cause))?;
        Ok(Arc::new(OpenStep {
            journal: self.journal.get_or_try_init(begin).await?.clone(),
            number: self.next_number.fetch_add(1, Ordering::Relaxed),
            row,
            step: Some(encoded).into(),
            is_pending: AtomicBool::new(false),
            is_applied: AtomicBool::new(false),
        }))
    }

    /// If this entry is lost, those of the row's steps settle it.
    pub fn end_row(&self, row: u64, failure: Option<&Error>) {
        let event = if failure.is_some() { Event::RowFailed } else { Event::RowDone };
        let entry = Entry { event, step: None, row: Some(row), more: false, data: failure.map(Error::to_string) };
        let _ = self.journal.get().map(|journal| journal.append(&entry));
    }

    /// A journal that cannot take its last line reads as interrupted, which loses nothing.
    pub fn finish(&self, is_whole: bool, called: impl IntoIterator<Item = String>) -> Option<String> {
        let journal = self.journal.get()?;
        let _ = journal.end(Some(is_whole), called);
        Some(journal.id.clone())
    }
}

impl OpenStep {
    /// Sends one of its requests.
    pub async fn send(self: &Arc<Self>, next: Next<'_>) -> Result<Reply, Error> {
        let outcome = next.with_hook(self.clone()).send().await;
        match &outcome {
            // A layer or a supervisor answered in the platform's place.
            _ if !self.is_pending.load(Ordering::Relaxed) => {}
            Ok(_) => {
                self.is_pending.store(false, Ordering::Relaxed);
                self.is_applied.store(true, Ordering::Relaxed);
            }
            Err(error)
                if error.kind() == ErrorKind::Api && error.status().is_some_and(|status| status.is_client_error()) =>
            {
                self.not_applied()
            }
            Err(_) => {}
        }
        outcome
    }

    /// Records that it was applied, with the object as it was left. `more` says that its row has further steps.
    /// While a request has no answer, the step stays of unknown outcome.
    pub fn close(&self, caller: &dyn Caller, left: Option<Json>, more: bool) {
        if self.is_applied.load(Ordering::Relaxed) && !self.is_pending.load(Ordering::Relaxed) {
            let entry = Entry { event: Event::Applied, step: Some(self.number), row: None, more, data: left };
            // The write is done, so this must not fail it. The next one is stopped by its own entry.
            if let Err(error) = self.journal.append(&entry) {
                caller.report(Progress::Warning(error.to_string()));
            }
        }
    }
}

impl SendHook for OpenStep {
    fn before_send(&self) -> Result<(), Error> {
        let mut step = lock(&self.step);
        let entry =
            Entry { event: Event::Sending, step: Some(self.number), row: self.row, more: false, data: step.as_ref() };
        self.journal.append(&entry).map_err(|error| error.during("the write was not sent"))?;
        *step = None;
        self.is_pending.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// If this entry is lost the step reads as of unknown outcome, which is the safe side.
    fn not_applied(&self) {
        self.is_pending.store(false, Ordering::Relaxed);
        if !self.is_applied.load(Ordering::Relaxed) {
            let _ = self.journal.append(&Entry::of_step(Event::NotApplied, self.number));
        }
    }
}
