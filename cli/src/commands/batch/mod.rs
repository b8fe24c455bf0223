//! `cordboard batch`: one call a line in, and one outcome a line out, in the same order.

mod lines;
mod order;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, mpsc};

use anyhow::{Result, anyhow};
use clap::Args;
use cordboard::registry::{Descriptor, Effect};
use cordboard::{Call, CallContext, CancellationToken, Client, Error, ErrorKind, Json, JsonRef, Mode, Params, Reply};
use cordboard_executor::internal::LookupCache;
use cordboard_runs::{Recorded, Safeguards, until_stopped};
use futures_util::{FutureExt, StreamExt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use self::order::{Order, Turn};
use crate::advice;
use crate::console::{printable, say};
use crate::exit::{InPart, is_closed_pipe};
use crate::output::Destination;
use crate::run::ChangeLimit;
use crate::session::{Session, finishing_writes, saving_to};

/// Calls may run this many times the concurrency ahead of the oldest, so one slow call does not idle the rest.
const LEAD: usize = 4;
const MOST_CAUSES: usize = 10;

#[derive(Args)]
#[command(after_help = "In:  {\"id\": 1, \"operation\": \"getUser\", \"params\": {\"userId\": \"…\"}}\n\
    Out: {\"id\": 1, \"status\": 200, \"body\": {…}} or {\"id\": 1, \"error\": {\"kind\": …, \"message\": …}}")]
pub struct Batch {
    /// How many calls may be in flight. Writes to one object go in order; use 1 when a line depends on another otherwise
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..=1024))]
    concurrency: u16,
    /// Refuse a body or value that departs from the schema, instead of warning
    #[arg(long)]
    strict: bool,
    /// Print each request with its secrets redacted, and send only look-ups
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    limit: ChangeLimit,
}

struct Outcome {
    id: Option<Json>,
    result: Result<Reply, Error>,
    /// Lets another line start once this one is printed.
    _room: Option<OwnedSemaphorePermit>,
}

struct Runner<'a> {
    session: &'a Session,
    reader: Client,
    /// A signal does not cut its calls off.
    writer: Client,
    /// Cancelled by a signal, and when stdout fails.
    stop: CancellationToken,
    slots: Semaphore,
    has_named_org: Cell<bool>,
}

#[derive(Default)]
struct Tally {
    succeeded: u64,
    failed: u64,
    /// How often each message came, for the first few.
    causes: BTreeMap<String, u64>,
    sign_in_failures: u64,
    last_failure: Option<Error>,
}

impl Batch {
    pub async fn run(self, session: &Session) -> Result<()> {
        let mut mode = Mode::default();
        (mode.dry_run, mode.strict) = (self.dry_run, self.strict);
        let client = saving_to(&self.limit.on(&session.client(mode)?), Path::new("."));
        let mut context = CallContext::default();
        context.lookups = Some(LookupCache::short_lived());
        let client = client.with_context(context);
        session.catch_interrupt();
        let runner = Runner {
            session,
            writer: finishing_writes(&client),
            reader: client,
            stop: session.cancellation.child_token(),
            slots: Semaphore::new(self.concurrency.into()),
            has_named_org: Cell::new(false),
        };
        // A reader that pauses holds up new lines, and never the calls in flight, which would time out.
        let (sender, outcomes) = mpsc::channel();
        let stop_on_failure = runner.stop.clone().drop_guard();
        let printing = tokio::task::spawn_blocking(move || {
            let (_stop, mut tally) = (stop_on_failure, Tally::default());
            (print(&outcomes, &mut tally), tally)
        });
        let window = usize::from(self.concurrency) * LEAD;
        let (room, mut order, mut has_writes) = (Arc::new(Semaphore::new(window)), Order::default(), false);
        lines::of_stdin(session.global.encoding())
            .then(|line| room.clone().acquire_owned().map(|room| (line, room.ok())))
            .take_until(runner.stop.cancelled())
            .map(|((number, line), room)| {
                let mut id = None;
                let call = line.and_then(|line| read_line(number, &line, &mut id));
                let write = call.as_ref().ok().and_then(|call| session.registry.get(&call.name).ok());
                let write = write.filter(|found| found.effect != Effect::Read || found.effect_when.is_some());
                has_writes |= write.is_some();
                let turn = (write.is_some() && self.concurrency > 1 && !self.dry_run).then(|| order.next_turn());
                runner.run(number, call, write, turn).map(|result| Outcome { id, result, _room: room })
            })
            .buffered(window)
            .for_each(async |outcome| drop(sender.send(outcome)))
            .await;
        drop(sender);

        let (printed, tally) = printing.await?;
        match printed {
            // Quiet for reads, as for any command. But a script must not take its remaining writes as done.
            Err(error) if is_closed_pipe(&error) && has_writes => {
                let cause = anyhow!("the writes under way were finished unseen, and later lines were not sent");
                Err(cause.context(InPart(format!("stdout was closed after {} lines", tally.succeeded + tally.failed))))
            }
            printed => printed.and_then(|()| tally.conclude(session.cancellation.is_cancelled())),
        }
    }
}

fn print(outcomes: &mpsc::Receiver<Outcome>, tally: &mut Tally) -> Result<()> {
    let mut out = Destination::open(None)?;
    while let Ok(first) = outcomes.recv() {
        std::iter::once(first).chain(outcomes.try_iter()).try_for_each(|next| print_line(&next, &mut out, tally))?;
        // Only when there is nothing more to write, so a slow producer still sees each answer at once.
        out.flush()?;
    }
    out.finish()
}

/// Written piece by piece, so that a reply is not copied into a second JSON value.
fn print_line(Outcome { id, result, .. }: &Outcome, out: &mut impl Write, tally: &mut Tally) -> io::Result<()> {
    out.write_all(b"{")?;
    id.iter().try_for_each(|id| write!(out, "\"id\":{},", id.view().compact()))?;
    let answer = result.as_ref().map_err(Clone::clone).and_then(|reply| {
        let body =
            reply.as_json().map_or_else(|| reply.json().map(|text| text.to_string().into()), |json| Ok(json.compact()));
        Ok((reply.status().as_u16(), body?))
    });
    match answer {
        Ok((status, body)) => {
            if result.as_ref().is_ok_and(Reply::is_in_part) {
                tally.count_failure(Error::new(ErrorKind::InPart, "a task did only part of its work"));
            } else {
                tally.succeeded += 1;
            }
            let example = if result.as_ref().is_ok_and(Reply::is_example) { "\"example\":true," } else { "" };
            writeln!(out, "\"status\":{status},{example}\"body\":{body}}}")
        }
        Err(error) => {
            let error = error.with_advice(advice::for_remedy);
            let json = error.to_json();
            tally.count_failure(error);
            writeln!(out, "\"error\":{}}}", json.view().compact())
        }
    }
}

impl Runner<'_> {
    async fn run(
        &self,
        number: u64,
        call: Result<Call, Error>,
        write: Option<Arc<Descriptor>>,
        turn: Option<Turn>,
    ) -> Result<Reply, Error> {
        // Waited for first, and fairly, so that calls start in the order of their lines.
        let _slot = self.slots.acquire().await;
        match write {
            // Boxed, so that the many lines which only read do not carry its state.
            Some(write) => Box::pin(self.write(number, call?, write, turn)).await,
            None => {
                let mut call = call?;
                call.context.cancellation = Some(self.stop.clone());
                self.reader.execute(call).await
            }
        }
    }

    async fn write(
        &self,
        number: u64,
        call: Call,
        write: Arc<Descriptor>,
        mut turn: Option<Turn>,
    ) -> Result<Reply, Error> {
        let session = self.session;
        if let Some(turn) = &mut turn {
            turn.wait(&self.reader, &write, &call.params).await;
        }
        if !write.has_logic() {
            return until_stopped(&session.unjournaled(&self.writer), self.stop.clone()).execute(call).await;
        }
        let journals = session.journals().map_err(|cause| Error::refused(cause.to_string()))?;
        let mut safeguards = Safeguards::default();
        safeguards.stop = Some(self.stop.clone());
        let Recorded { outcome, run, .. } = journals.execute_with(&self.writer, call, safeguards).await;
        if let Some(run) = run.and_then(|run| journals.get(Some(&run)).ok()) {
            if !self.has_named_org.replace(true) {
                say(printable(&format!("It is for {}.", run.org())));
            }
            if run.can_resume && !session.global.sandbox {
                let command = session.command(&format!("resume {}", run.id));
                say(format_args!("To finish the task of line {number}: {command}"));
            }
        }
        outcome
    }
}

/// The id is taken first, so that even a bad line's answer carries it.
fn read_line(number: u64, line: &str, id: &mut Option<Json>) -> Result<Call, Error> {
    let bad = |problem: String| Error::refused(format!("line {number} {problem}"));
    let json = JsonRef::parse(line).map_err(|cause| {
        let cause = cause.to_string().replace("line 1 ", "");
        bad(format!("is not valid JSON: {cause}; give one whole object a line"))
    })?;
    let members =
        json.members().ok_or_else(|| bad(format!("is {}; give an object with \"operation\"", json.kind())))?;
    let member = |name: &str| members.iter().find(|(key, _)| key == name).map(|(_, value)| *value);
    *id = member("id").map(JsonRef::to_owned);
    for (index, (key, _)) in members.iter().enumerate() {
        if !["id", "operation", "params"].contains(&&**key) {
            return Err(bad(format!(
                "has the key `{key}`; only id, operation and params are allowed, with the body in params"
            )));
        }
        if members[..index].iter().any(|(earlier, _)| earlier == key) {
            return Err(bad(format!("has `{key}` twice; keep one")));
        }
    }
    let name =
        member("operation").and_then(JsonRef::as_str).ok_or_else(|| bad("needs \"operation\", as text".into()))?;
    Ok(Call::new(name, member("params").map(Params::from_json).transpose()?.unwrap_or_default()))
}

impl Tally {
    fn count_failure(&mut self, error: Error) {
        self.failed += 1;
        self.sign_in_failures += u64::from(error.kind() == ErrorKind::NotSignedIn);
        // A missing permission and a write of unknown fate must not be crowded out by other causes.
        let is_vital = error.kind() == ErrorKind::UnknownOutcome || error.status().is_some_and(|status| status == 403);
        let room = if is_vital { MOST_CAUSES * 5 } else { MOST_CAUSES };
        if self.causes.len() < room || self.causes.contains_key(error.message()) {
            *self.causes.entry(error.message().to_owned()).or_default() += 1;
        }
        self.last_failure = Some(error);
    }

    fn conclude(self, was_interrupted: bool) -> Result<()> {
        let Self { succeeded, failed, .. } = self;
        if let Some(error) = self.last_failure.filter(|_| succeeded == 0 && self.sign_in_failures == failed) {
            return Err(error.into());
        }
        self.causes.iter().for_each(|(cause, count)| say(format_args!("{count} failed: {}", printable(cause))));
        let counts = format!("{succeeded} succeeded and {failed} failed");
        match (was_interrupted, failed) {
            (true, _) => Err(anyhow!("{counts}; no later line was sent").context(InPart("interrupted".into()))),
            (false, 0) => Ok(()),
            (false, _) => Err(anyhow!(counts).context(InPart("not every line succeeded".into()))),
        }
    }
}
