//! Sends writes, each with its record put in the journal first.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use cordboard_executor::internal::{Next, SendHook, Step};
use cordboard_executor::{Error, ErrorKind, Progress, Reply};
use cordboard_registry::Json;
use tokio::sync::OnceCell;

use super::entry::{Entry, Event, Heading, Org};
use super::{Journal, Journals};
use crate::handling::{Handling, WayBack};
use crate::state::{State, lock};
use crate::write::Record;

pub struct Recorder {
    journals: Journals,
    heading: Heading,
    state: Arc<State>,
    journal: OnceCell<Arc<Journal>>,
    next_write: AtomicUsize,
}

struct Attempts {
    journal: Arc<Journal>,
    write: usize,
    row: Option<u64>,
    /// Until the first attempt has written it.
    record: Mutex<Option<Json>>,
    may_be_applied: AtomicBool,
}

impl Recorder {
    pub fn new(journals: Journals, heading: Heading, state: Arc<State>) -> Self {
        Self { journals, heading, state, journal: OnceCell::new(), next_write: AtomicUsize::new(0) }
    }

    pub fn continuing(journals: Journals, journal: Arc<Journal>, state: Arc<State>) -> Self {
        let next_write = journal.past(|past| past.writes.last_key_value().map_or(0, |(last, _)| last + 1)).into();
        Self { journals, heading: journal.heading.clone(), state, journal: OnceCell::from(journal), next_write }
    }

    pub async fn send(
        &self,
        step: &Step,
        row: Option<u64>,
        record: &Record,
        handling: &Handling,
        next: Next<'_>,
    ) -> Result<Reply, Error> {
        let begin = async || {
            let heading = Heading { org: Org::of(step.caller()).await?, ..self.heading.clone() };
            Journal::create(&self.journals.folder, heading).map(Arc::new)
        };
        let encoded =
            Json::encode(record).map_err(|cause| Error::refused(format!("the write cannot be journaled: {cause}")))?;
        let attempts = Arc::new(Attempts {
            journal: self.journal.get_or_try_init(begin).await?.clone(),
            write: self.next_write.fetch_add(1, Ordering::Relaxed),
            row,
            record: Some(encoded).into(),
            may_be_applied: AtomicBool::new(false),
        });
        let outcome = next.with_hook(attempts.clone()).send().await;
        match &outcome {
            // A layer or a supervisor answered in the platform's place.
            _ if !attempts.may_be_applied.load(Ordering::Relaxed) => {}
            Ok(reply) => {
                let left = left_by(reply, handling).filter(|_| record.can_be_undone());
                let data = left
                    .map(|left| step.descriptor.output.as_ref().map_or(left.clone(), |own| own.redact(left.view())));
                let entry = Entry { event: Event::Applied, write: Some(attempts.write), row: None, data };
                // The write is done, so this must not fail it. The next one is stopped by its own record.
                if let Err(error) = attempts.journal.append(&entry) {
                    step.caller().report(Progress::Warning(error.to_string()));
                }
            }
            Err(error)
                if error.kind() == ErrorKind::Api && error.status().is_some_and(|status| status.is_client_error()) =>
            {
                attempts.not_applied()
            }
            Err(_) => {}
        }
        outcome
    }

    /// A row whose note is lost is settled by its writes' own.
    pub fn end_row(&self, row: u64, failure: Option<&Error>) {
        let event = if failure.is_some() { Event::RowFailed } else { Event::RowDone };
        let entry = Entry { event, write: None, row: Some(row), data: failure.map(Error::to_string) };
        let _ = self.journal.get().map(|journal| journal.append(&entry));
    }

    /// A journal that cannot take its last line reads as interrupted, which loses nothing.
    pub fn finish(&self, is_whole: bool) -> Option<String> {
        let journal = self.journal.get()?;
        let _ = journal.end(Some(is_whole), lock(&self.state.called).clone());
        Some(journal.id.clone())
    }
}

/// The object as the platform says that the write left it.
fn left_by(reply: &Reply, handling: &Handling) -> Option<Json> {
    let reader = match &handling.way_back {
        WayBack::Restore => handling.reader.as_ref()?,
        WayBack::Delete(created) => &created.reader,
        WayBack::Members(_) | WayBack::None(_) => return None,
    };
    Some(reader.redact(&reader.as_body(&reply.as_json()?.to_owned())))
}

impl SendHook for Attempts {
    fn before_send(&self) -> Result<(), Error> {
        let mut record = lock(&self.record);
        let entry = Entry { event: Event::Sending, write: Some(self.write), row: self.row, data: record.as_ref() };
        self.journal.append(&entry).map_err(|error| error.during("the write was not sent"))?;
        *record = None;
        self.may_be_applied.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// If this note is lost the write reads as of unknown fate, which is the safe side.
    fn not_applied(&self) {
        self.may_be_applied.store(false, Ordering::Relaxed);
        let _ = self.journal.append(&Entry::of_write(Event::NotApplied, self.write));
    }
}
