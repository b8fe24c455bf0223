//! One call, be it a single write or a task, planned or journaled. Its writes are sent as they are given.

use std::sync::Arc;

use cordboard_executor::{Call, Client, Error, Reply};
use cordboard_registry::Effect;

use crate::context::RunContext;
use crate::journal::{Heading, JournalWriter, Journals};
use crate::plan::Plan;
use crate::recorder::StepRecorder;
use crate::sync::lock;

impl Plan {
    /// Reads what a call would change, and sends no write. Read-only mode allows it.
    pub async fn of(client: &Client, call: Call) -> Result<Self, Error> {
        let (context, client) = RunContext::start(client, true);
        let recorder = StepRecorder::new(context, None, None, true);
        recorder.recording(&client).execute(call).await?;
        Ok(Self { steps: recorder.take_steps() })
    }
}

/// A call's outcome, and its journal.
#[derive(Debug)]
#[non_exhaustive]
pub struct Recorded {
    /// The reply.
    pub outcome: Result<Reply, Error>,
    /// The run, if a write was sent. A task that failed part way has one too.
    pub run: Option<String>,
}

/// A run whose journal begins with its first write.
pub struct Recording {
    client: Client,
    context: Arc<RunContext>,
    journal: Arc<JournalWriter>,
}

impl Recording {
    /// The client whose writes are journaled.
    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Ends the run, and gives its id if a write was sent.
    pub fn finish(self) -> Option<String> {
        self.journal.finish(true, lock(&self.context.called).clone())
    }
}

impl std::fmt::Debug for Recording {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Recording").finish_non_exhaustive()
    }
}

impl Journals {
    /// Starts a run that [`Journals::list`] shows under this operation's name.
    pub fn record(&self, client: &Client, operation: &str) -> Recording {
        let (context, client) = RunContext::start(client, false);
        let journal = Arc::new(JournalWriter::new(self.clone(), Heading::of(operation)));
        let client = StepRecorder::new(context.clone(), Some(journal.clone()), None, true).recording(&client);
        Recording { client, context, journal }
    }

    /// Runs one call, and journals its writes. The call itself is sent as it is given.
    pub async fn execute(&self, client: &Client, call: Call) -> Recorded {
        let only_reads = |name: &str| {
            client.registry().get(name).is_ok_and(|found| found.effect == Effect::Read && found.effect_when.is_none())
        };
        if only_reads(&call.name) {
            return Recorded { outcome: client.execute(call).await, run: None };
        }
        let recording = self.record(client, &call.name);
        let outcome = recording.client.execute(call).await;
        Recorded { outcome, run: recording.finish() }
    }
}
