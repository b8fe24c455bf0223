//! Puts steps in the journal before their request leaves, and then their outcome.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cordboard_executor::internal::{Next, SendHook, Step as Request, Supervisor};
use cordboard_executor::{CallContext, Client, Error, ErrorKind, Reply};
use cordboard_registry::{Effect, Json};
use futures_util::future::BoxFuture;

use super::entry::{Entry, Event};
use super::file::Journal;
use crate::clock;
use crate::plan::Step;
use crate::sync::lock;

/// Why a step is sent.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    /// Its place in the journal's plan.
    pub planned: Option<usize>,
    /// The journaled step that it reverses.
    pub undoes: Option<usize>,
}

/// What an applied step left. The fields are those of its entry.
#[derive(Clone, Default)]
pub struct Taken {
    pub left: Option<Json>,
    pub id: Option<String>,
    pub object: Option<String>,
    pub is_partial: bool,
    pub is_unproven: bool,
}

/// One try at the steps that share a request, or at one step with several requests.
pub struct Attempt {
    journal: Arc<Journal>,
    /// Each step's number in the journal.
    pub numbers: Vec<usize>,
    /// They lose their data once it is written.
    entries: Mutex<Vec<Entry<Json>>>,
    /// Whether a request has left, and has no answer yet.
    is_pending: AtomicBool,
    /// Whether the platform took one of its requests.
    is_applied: AtomicBool,
}

struct Journaled(Arc<Attempt>);

impl Attempt {
    pub fn new<'a>(journal: &Arc<Journal>, steps: impl IntoIterator<Item = (Origin, &'a Step)>) -> Arc<Self> {
        let entry = |(Origin { planned, undoes }, step): (Origin, &Step)| Entry {
            step: Some(journal.next_number()),
            planned,
            undoes,
            row: step.row,
            permanent: !step.can_be_undone(),
            ..Entry::new(Event::Sending, Json::encode(step).ok())
        };
        let entries: Vec<_> = steps.into_iter().map(entry).collect();
        let numbers = entries.iter().filter_map(|entry| entry.step).collect();
        let (is_pending, is_applied) = Default::default();
        Arc::new(Self { journal: journal.clone(), numbers, entries: entries.into(), is_pending, is_applied })
    }

    /// A client whose writes are this attempt's requests.
    pub fn client(self: &Arc<Self>, client: &Client) -> Client {
        let mut context = CallContext::default();
        context.supervise(Arc::new(Journaled(self.clone())));
        client.with_context(context)
    }

    /// Sends one of its requests.
    pub async fn send(self: &Arc<Self>, next: Next<'_>) -> Result<Reply, Error> {
        let outcome = next.with_hook(self.clone()).send().await;
        match &outcome {
            // A layer or a supervisor answered in the platform's place.
            _ if !self.is_in_doubt() => {}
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

    /// Whether a request has left without an answer that tells its fate.
    pub fn is_in_doubt(&self) -> bool {
        self.is_pending.load(Ordering::Relaxed)
    }

    pub fn is_applied(&self) -> bool {
        self.is_applied.load(Ordering::Relaxed)
    }
}

impl Journal {
    /// If this entry is lost, the step reads as of unknown outcome, and the next write is stopped by its own entry.
    pub fn note_applied(&self, number: usize, taken: &Taken) {
        let Taken { left, id, object, is_partial: partial, is_unproven: unproven } = taken.clone();
        let (step, at) = (Some(number), Some(clock::now()));
        let _ = self.append(&[Entry { step, at, id, object, partial, unproven, ..Entry::new(Event::Applied, left) }]);
    }
}

impl SendHook for Attempt {
    fn before_send(&self) -> Result<(), Error> {
        let mut entries = lock(&self.entries);
        let now = Some(clock::now());
        entries.iter_mut().for_each(|entry| entry.at = now);
        self.journal.append(&entries).map_err(|error| error.during("the write was not sent"))?;
        entries.iter_mut().for_each(|entry| entry.data = None);
        self.is_pending.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// If this entry is lost the step reads as of unknown outcome, which is the safe side.
    fn not_applied(&self) {
        self.is_pending.store(false, Ordering::Relaxed);
        if !self.is_applied() {
            let entries: Vec<_> = self.numbers.iter().map(|step| Entry::of_step(Event::NotApplied, *step)).collect();
            let _ = self.journal.append(&entries);
        }
    }
}

impl Supervisor for Journaled {
    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        if request.effect == Effect::Read { next.send() } else { Box::pin(self.0.send(next)) }
    }
}
