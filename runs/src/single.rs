//! One call, be it a single write or a task, previewed or journaled.

use std::sync::Arc;

use cordboard_executor::{Call, Client, Error, Reply};
use cordboard_registry::{Effect, Json};
use serde::Serialize;

use super::journal::{Heading, Recorder};
use super::state::State;
use super::witness::Witness;
use super::{Journals, Write};

/// What a call would do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Preview {
    /// Its writes, in order.
    pub writes: Vec<Write>,
    /// What a task would answer. It is null for any other operation.
    pub result: Json,
}

/// Reads what a call would change, and sends no write. Read-only mode allows it.
pub async fn preview(client: &Client, call: Call) -> Result<Preview, Error> {
    let has_logic = client.registry().get(&call.name)?.has_logic();
    let (state, client) = State::start(client, true);
    let witness = Arc::new(Witness::new(state, None));
    let reply = witness.watching(&client).execute(call).await?;
    Ok(Preview { writes: witness.take_writes(), result: if has_logic { reply.json()? } else { Json::null() } })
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
    recorder: Arc<Recorder>,
}

impl Recording {
    /// The client whose writes are journaled.
    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Ends the run, and gives its id if a write was sent.
    pub fn finish(self) -> Option<String> {
        self.recorder.finish(true)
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
        let (state, client) = State::start(client, false);
        let recorder = Arc::new(Recorder::new(self.clone(), Heading::of(operation), state.clone()));
        Recording { client: Arc::new(Witness::new(state, Some(recorder.clone()))).watching(&client), recorder }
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
