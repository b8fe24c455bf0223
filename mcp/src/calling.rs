//! The tool that runs an operation, within the deadline.

use std::num::NonZeroUsize;
use std::time::Duration;

use cordboard_executor::{Call, CancellationToken, Error, ErrorKind, MaxChanges};
use cordboard_registry::{Descriptor, Effect};
use cordboard_runs::Safeguards;
use serde::Deserialize;

use crate::answer::Answer;
use crate::cut::Window;
use crate::invocation::{FetchMode, Invocation};
use crate::outcome::Outcome;
use crate::server::Server;
use crate::stdin::read_params;

/// How long a call that was told to stop has to say how far it got.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Arguments {
    name: String,
    /// JSON text; see [`crate::stdin`].
    #[serde(default)]
    params: String,
    #[serde(default)]
    all: bool,
    #[serde(default)]
    fields: Vec<String>,
    limit: Option<NonZeroUsize>,
    #[serde(default)]
    offset: usize,
    #[serde(default)]
    part: String,
    reply: Option<u64>,
    #[serde(default)]
    dry_run: bool,
    #[serde(default)]
    replace: bool,
    max_changes: Option<MaxChanges>,
    #[serde(default)]
    allow_unknown_keys: bool,
}

impl Server {
    pub async fn call(&self, arguments: Arguments, cancelled: &CancellationToken) -> Result<Answer, Error> {
        let Arguments {
            name,
            params,
            all,
            fields,
            limit,
            offset,
            part,
            reply,
            dry_run,
            replace,
            max_changes,
            allow_unknown_keys,
        } = arguments;
        let descriptor = self.registry.get(&name)?;
        let mut window = Window { limit, fields, ..Window::at(part, offset) };
        if let Some(number) = reply {
            return self.answer_again(number, &descriptor.name, &window);
        }

        let mut call = Call::new(&descriptor.name, read_params(&descriptor, &params)?);
        let writes = !dry_run && descriptor.effect_of(&descriptor.normalize(call.params.clone())?) != Effect::Read;
        if max_changes.is_some() && !descriptor.has_logic() {
            return Err(Error::refused("only a task takes `maxChanges` here; plan_change takes it for any write"));
        }
        call.context.max_changes = max_changes;
        (call.context.mode.dry_run, call.context.mode.allow_unknown_keys) = (dry_run, allow_unknown_keys);
        if !dry_run {
            call.context.supervise(self.writes.clone());
        }
        // Ends a job's wait first, so that its error has the job's id and state.
        call.deadline = Some(self.deadline.mul_f32(0.9));
        let fetch = fetch_mode(&descriptor, all && !dry_run)?;
        // A read's list is narrowed as it arrives, so that its walk can stop early. A write's must be read now.
        let is_streamed = fetch != FetchMode::Once && !writes && window.part.is_empty();
        let streamed = is_streamed.then(|| std::mem::take(&mut window));
        let journals = writes.then(|| self.org.journals()).transpose()?;
        let mut safeguards = Safeguards::default();
        (safeguards.stop, safeguards.keeps_fields) = (Some(self.stopping.child_token()), !replace);
        let _writing = writes.then(|| self.writing.token());
        let invocation = Invocation {
            client: self.org.client()?,
            redactor: self.redactor(descriptor.clone()),
            descriptor,
            fetch,
            writes,
            streamed,
            journals,
            safeguards,
            max_bytes: self.format.max_bytes,
        };
        Ok(self.answer(self.within_deadline(invocation, call, cancelled).await.into(), &window))
    }

    /// The call has a task of its own, so that a handler which panics or never yields fails alone.
    async fn within_deadline(&self, invocation: Invocation, mut call: Call, cancelled: &CancellationToken) -> Outcome {
        let (descriptor, writes, fetch) = (invocation.descriptor.clone(), invocation.writes, invocation.fetch);
        let (stop, no_more) = (CancellationToken::new(), invocation.safeguards.stop.clone().unwrap_or_default());
        call.context.cancellation = Some(stop.clone());
        let mut task = tokio::spawn(invocation.run(call));
        let lost = |what: &str| {
            let (kind, more) = if writes { (ErrorKind::UnknownOutcome, UNKNOWN) } else { (ErrorKind::Cancelled, "") };
            Outcome::failed(&descriptor.name, Error::new(kind, format!("{} {what}{more}", descriptor.name)))
        };
        let (kind, why) = tokio::select! {
            outcome = &mut task => return outcome.unwrap_or_else(|_| lost("panicked")),
            stopped = self.time_up(cancelled) => stopped,
        };
        no_more.cancel();
        if writes
            && self.stopping.is_cancelled()
            && kind == ErrorKind::Cancelled
            && let Ok(outcome) = tokio::time::timeout(self.deadline, &mut task).await
        {
            let outcome = outcome.unwrap_or_else(|_| lost("panicked"));
            (self.warn)(&format!("{}: {}", descriptor.name, outcome.fate()));
            return outcome;
        }
        stop.cancel();
        let ended = tokio::time::timeout(GRACE, &mut task).await;
        task.abort();
        let mut outcome = ended.ok().and_then(Result::ok).unwrap_or_else(|| lost("was given up"));
        // Only a single request knows that it never left. A task or a job may have had others under way.
        let may_have_written = writes && (descriptor.has_logic() || fetch != FetchMode::Once);
        outcome.error = outcome.error.map(|error| match error.kind() {
            ErrorKind::Cancelled | ErrorKind::InPart if may_have_written => {
                Error::new(ErrorKind::UnknownOutcome, format!("{why}: {}{UNKNOWN}", error.message()))
            }
            ErrorKind::Cancelled if writes => Error::new(kind, format!("{why}, before the write was applied")),
            ErrorKind::Cancelled => Error::new(kind, format!("{why}: {}", error.message())),
            _ => error.during(&why),
        });
        // The protocol gives a cancelled request no answer, so the log is the only place to say what became of it.
        if writes && kind == ErrorKind::Cancelled {
            let fate = outcome.error.as_ref().map_or_else(|| format!("{why}, but it was done"), Error::to_string);
            (self.warn)(&format!("{}: {fate}", descriptor.name));
        }
        outcome
    }
}

const UNKNOWN: &str =
    ". The outcome is unknown: it may have been applied, wholly or in part. Check before you repeat it";

fn fetch_mode(descriptor: &Descriptor, all: bool) -> Result<FetchMode, Error> {
    match (all, &descriptor.job, &descriptor.paging) {
        (false, ..) => Ok(FetchMode::Once),
        (true, Some(_), _) => Ok(FetchMode::Job),
        (true, None, Some(_)) => Ok(FetchMode::Pages),
        (true, None, None) => {
            Err(Error::refused(format!("{} cannot be paged and starts no job; leave out `all`", descriptor.name)))
        }
    }
}
