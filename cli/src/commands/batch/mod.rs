//! `cordboard batch`: one call a line in, and one outcome a line out, in the same order.

mod line;
mod order;
mod stdin;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use cordboard::registry::{Descriptor, Effect};
use cordboard::{CallContext, CancellationToken, Client, Error, ErrorKind, Json, Mode};
use cordboard_executor::internal::LookupCache;
use cordboard_runs::{Recorded, Safeguards, until_stopped};
use futures_util::{FutureExt, StreamExt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use self::line::{Answer, Line};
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
/// Waking the printer for every line would be a seventh of a fast batch's work, so it lets them gather. It waits this
/// long for each call that may be in flight, since a longer wait would hold up new lines.
const GATHERING: Duration = Duration::from_micros(60);
const LONGEST_GATHERING: Duration = Duration::from_millis(1);

#[derive(Args)]
#[command(
    after_help = "In:  {\"id\": 1, \"operation\": \"getUser\", \"params\": {\"userId\": \"…\"}}, and optionally all, wait or dryRun\n\
    Out: {\"id\": 1, \"status\": 200, \"body\": {…}} or {\"id\": 1, \"error\": {\"kind\": …, \"message\": …}}"
)]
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
    ended: Ended,
    /// Lets another line start once this one is printed.
    _room: Option<OwnedSemaphorePermit>,
}

struct Ended {
    answer: Result<Answer, Error>,
    /// A task's journal.
    run: Option<String>,
}

impl From<Result<Answer, Error>> for Ended {
    fn from(answer: Result<Answer, Error>) -> Self {
        Self { answer, run: None }
    }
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
        let gathering = LONGEST_GATHERING.min(GATHERING * self.concurrency.into());
        let printing = tokio::task::spawn_blocking(move || {
            let (_stop, mut tally) = (stop_on_failure, Tally::default());
            (print(&outcomes, gathering, &mut tally), tally)
        });
        let window = usize::from(self.concurrency) * LEAD;
        let (room, mut order, mut has_writes) = (Arc::new(Semaphore::new(window)), Order::default(), false);
        stdin::lines(session.global.encoding())
            .then(|line| room.clone().acquire_owned().map(|room| (line, room.ok())))
            .take_until(runner.stop.cancelled())
            .map(|((number, line), room)| {
                let mut id = None;
                let line = line.and_then(|text| Line::read(number, &text, &mut id));
                let line = line.and_then(|line| line.check(&runner.reader).map(|()| line));
                let sent = line.as_ref().ok().filter(|line| !line.call.context.mode.dry_run);
                let write = sent.and_then(|line| session.registry.get(&line.call.name).ok());
                let write = write.filter(|found| found.effect != Effect::Read || found.effect_when.is_some());
                has_writes |= write.is_some();
                let turn = (write.is_some() && self.concurrency > 1 && !self.dry_run).then(|| order.next_turn());
                runner.run(number, line, write, turn).map(|ended| Outcome { id, ended, _room: room })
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

fn print(outcomes: &mpsc::Receiver<Outcome>, gathering: Duration, tally: &mut Tally) -> Result<()> {
    let mut out = Destination::open(None)?;
    while let Ok(first) = outcomes.recv() {
        std::iter::once(first).chain(outcomes.try_iter()).try_for_each(|next| print_line(&next, &mut out, tally))?;
        // Only when there is nothing more to write, so a slow producer still sees each answer promptly.
        out.flush()?;
        std::thread::sleep(gathering);
    }
    out.finish()
}

/// Written piece by piece, so that a reply is not copied into a second JSON value.
fn print_line(Outcome { id, ended, .. }: &Outcome, out: &mut impl Write, tally: &mut Tally) -> io::Result<()> {
    out.write_all(b"{")?;
    id.iter().try_for_each(|id| write!(out, "\"id\":{},", id.view().compact()))?;
    ended.run.iter().try_for_each(|run| write!(out, "\"run\":{},", Json::from(run)))?;
    let error = match &ended.answer {
        Ok(Answer::Reply(reply)) => {
            let body = reply
                .as_json()
                .map_or_else(|| reply.json().map(|text| text.to_string().into()), |json| Ok(json.compact()));
            match body {
                Ok(body) => {
                    match reply.is_in_part() {
                        true => tally.count_failure(Error::new(ErrorKind::InPart, "a task did only part of its work")),
                        false => tally.succeeded += 1,
                    }
                    let example = if reply.is_example() { "\"example\":true," } else { "" };
                    return writeln!(out, "\"status\":{},{example}\"body\":{body}}}", reply.status().as_u16());
                }
                Err(error) => error,
            }
        }
        Ok(Answer::Items(items, shortfall)) => {
            out.write_all(b"\"items\":[")?;
            for (index, item) in items.iter().enumerate() {
                write!(out, "{}{}", if index == 0 { "" } else { "," }, item.view().compact())?;
            }
            let Some(error) = shortfall else {
                tally.succeeded += 1;
                return writeln!(out, "],\"status\":200}}");
            };
            out.write_all(b"],")?;
            error.clone()
        }
        Err(error) => error.clone(),
    };
    let error = error.with_advice(advice::for_remedy);
    let json = error.to_json();
    tally.count_failure(error);
    writeln!(out, "\"error\":{}}}", json.view().compact())
}

impl Runner<'_> {
    async fn run(
        &self,
        number: u64,
        line: Result<Line, Error>,
        write: Option<Arc<Descriptor>>,
        turn: Option<Turn>,
    ) -> Ended {
        // Waited for first, and fairly, so that calls start in the order of their lines.
        let _slot = self.slots.acquire().await;
        match (line, write) {
            (Err(error), _) => Err(error).into(),
            // Boxed, so that the many lines which only read do not carry its state.
            (Ok(line), Some(write)) => Box::pin(self.write(number, line, write, turn)).await,
            (Ok(mut line), None) => {
                line.call.context.cancellation = Some(self.stop.clone());
                line.send(&self.reader).await.into()
            }
        }
    }

    async fn write(&self, number: u64, line: Line, write: Arc<Descriptor>, mut turn: Option<Turn>) -> Ended {
        let session = self.session;
        if let Some(turn) = &mut turn {
            turn.wait(&self.reader, &write, &line.call.params).await;
        }
        if !write.has_logic() {
            return line.send(&until_stopped(&session.unjournaled(&self.writer), self.stop.clone())).await.into();
        }
        let journals = match session.journals() {
            Ok(journals) => journals,
            Err(cause) => return Err(Error::refused(cause.to_string())).into(),
        };
        let mut safeguards = Safeguards::default();
        safeguards.stop = Some(self.stop.clone());
        let Recorded { outcome, run, .. } = journals.execute_with(&self.writer, line.call, safeguards).await;
        if let Some(run) = run.as_ref().and_then(|run| journals.get(Some(run)).ok()) {
            if !self.has_named_org.replace(true) {
                say(printable(&format!("It is for {}.", run.org())));
            }
            if run.can_resume && !session.global.sandbox {
                let command = session.command(&format!("resume {}", run.id));
                say(format_args!("To finish the task of line {number}: {command}"));
            }
        }
        Ended { answer: outcome.map(Answer::Reply), run }
    }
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
