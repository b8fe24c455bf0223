//! When a write last went to each API address without a journal, so that an undo never reverses an older run in its
//! place. That is the time of an empty file: a plain call sends one request, and so cannot ask which org it is on.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use cordboard_executor::internal::{Next, Step as Request, Supervisor};
use cordboard_executor::{CallContext, Client, Error, ErrorKind, Reply};
use cordboard_registry::{Effect, Remedy};
use futures_util::future::BoxFuture;
use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::folder::Journals;
use super::summary::RunSummary;

struct Noting(Journals);

impl Journals {
    /// The same client, whose writes are noted as sent without a journal.
    pub fn noting_writes(&self, client: &Client) -> Client {
        let mut context = CallContext::default();
        context.supervise(Arc::new(Noting(self.clone())));
        client.with_context(context)
    }

    /// Notes a write that has no journal, unless its outcome shows that it changed nothing.
    pub fn note_unjournaled(&self, api_url: &str, outcome: &Result<Reply, Error>) {
        if outcome.as_ref().is_err_and(|error| error.kind() != ErrorKind::UnknownOutcome && !error.was_applied()) {
            return;
        }
        // Without the folder there is no run to undo, and where it cannot be written no undo can begin.
        let _ = File::create(self.mark_of(api_url)).and_then(|file| file.set_modified(SystemTime::now()));
    }

    /// Refuses to take a run for the last change if such a write has followed it.
    pub(crate) fn check_is_last_change(&self, run: &RunSummary) -> Result<(), Error> {
        let written = self.mark_of(&run.api_url).metadata().and_then(|file| file.modified()).ok();
        let written = written.and_then(|time| Timestamp::try_from(time).ok());
        match written.filter(|written| run.started.parse().is_ok_and(|started: Timestamp| started < *written)) {
            Some(written) => Err(Error::refused(format!(
                "the last change was a plain call at {written:.0}, which has no journal and cannot be undone. The run \
                 {} ({}) is older",
                run.id, run.operation
            ))
            .with_remedy(Remedy::NameRun(run.id.clone()))),
            None => Ok(()),
        }
    }

    fn mark_of(&self, api_url: &str) -> PathBuf {
        let hash = hex::encode(&Sha256::digest(api_url)[..8]);
        self.folder.join(format!(".unjournaled-{hash}"))
    }
}

impl Supervisor for Noting {
    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        if request.effect == Effect::Read || request.is_preview {
            return next.send();
        }
        Box::pin(async move {
            let outcome = next.send().await;
            self.0.note_unjournaled(request.caller().api_url(), &outcome);
            outcome
        })
    }
}
