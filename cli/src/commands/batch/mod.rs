//! `cordboard batch`: one call a line in, and one outcome a line out, in the same order.

mod lines;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use clap::Args;
use cordboard::registry::Effect;
use cordboard::{Call, CallContext, Client, Error, ErrorKind, Json, JsonRef, Mode, Params, Reply};
use cordboard_executor::internal::LookupCache;
use cordboard_runs::Recorded;
use futures_util::{FutureExt, Stream, StreamExt};
use tokio::sync::Semaphore;

use crate::advice;
use crate::console::{printable, say};
use crate::exit::{InPart, is_closed_pipe};
use crate::output::Destination;
use crate::session::{Session, saving_to};

/// Calls may run this many times the concurrency ahead of the oldest, so one slow call does not idle the rest.
const LEAD: usize = 4;
const MOST_CAUSES: usize = 10;

#[derive(Args)]
#[command(after_help = "In:  {\"id\": 1, \"operation\": \"getUser\", \"params\": {\"userId\": \"…\"}}\n\
    Out: {\"id\": 1, \"status\": 200, \"body\": {…}} or {\"id\": 1, \"error\": {\"kind\": …, \"message\": …}}")]
pub struct Batch {
    /// How many calls may be in flight. Use 1 when a line depends on the one before
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..=1024))]
    concurrency: u16,
    /// Refuse a body or value that departs from the schema, instead of warning
    #[arg(long)]
    strict: bool,
    /// Print each request with its secrets redacted, and send only look-ups
    #[arg(long)]
    dry_run: bool,
}

struct Outcome {
    id: Option<Json>,
    result: Result<Reply, Error>,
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
        let client = saving_to(&session.client(mode)?, Path::new("."));
        let mut context = CallContext::default();
        context.lookups = Some(LookupCache::short_lived());
        let client = client.with_context(context);
        session.catch_interrupt();
        let stop = &session.cancellation;
        let slots = Semaphore::new(self.concurrency.into());
        let has_writes = Cell::new(false);
        let outcomes = lines::of_stdin(session.global.encoding())
            .take_until(stop.cancelled())
            .map(|(number, line)| run_line(session, &client, &slots, &has_writes, number, line))
            .buffered(usize::from(self.concurrency) * LEAD);

        let mut tally = Tally::default();
        match print(outcomes, &mut tally).await {
            // Quiet for reads, as for any command. But a script must not take its remaining writes as done.
            Err(error) if is_closed_pipe(&error) && has_writes.get() => {
                let cause = anyhow!("calls in flight may have been applied, and later lines were not sent");
                return Err(
                    cause.context(InPart(format!("stdout was closed after {} lines", tally.succeeded + tally.failed)))
                );
            }
            outcome => outcome?,
        }
        tally.conclude(stop.is_cancelled())
    }
}

async fn print(outcomes: impl Stream<Item = Outcome>, tally: &mut Tally) -> Result<()> {
    let mut outcomes = std::pin::pin!(outcomes.fuse());
    let mut out = Destination::open(None)?;
    loop {
        // Flushed only when there is nothing more to write, so a slow producer still sees each answer at once.
        let next = match outcomes.next().now_or_never() {
            Some(next) => next,
            None => {
                out.flush()?;
                outcomes.next().await
            }
        };
        let Some(outcome) = next else { return out.finish() };
        print_line(&outcome, &mut out, tally)?;
    }
}

/// Written piece by piece, so that a reply is not copied into a second JSON value.
fn print_line(Outcome { id, result }: &Outcome, out: &mut impl Write, tally: &mut Tally) -> io::Result<()> {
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
            writeln!(out, "\"status\":{status},\"body\":{body}}}")
        }
        Err(error) => {
            let error = error.with_advice(advice::for_remedy);
            let json = error.to_json();
            tally.count_failure(error);
            writeln!(out, "\"error\":{}}}", json.view().compact())
        }
    }
}

async fn run_line(
    session: &Session,
    client: &Client,
    slots: &Semaphore,
    has_writes: &Cell<bool>,
    number: u64,
    line: Result<String, Error>,
) -> Outcome {
    // Waited for first, and fairly, so that calls start in the order of their lines.
    let _slot = slots.acquire().await;
    let mut id = None;
    let call = line.and_then(|line| read_line(number, &line, &mut id));
    let descriptor = call.as_ref().ok().and_then(|call| client.registry().get(&call.name).ok());
    let writer = descriptor.filter(|descriptor| descriptor.effect != Effect::Read || descriptor.effect_when.is_some());
    has_writes.set(has_writes.get() || writer.is_some());
    let result = async {
        if !writer.is_some_and(|writer| writer.has_logic()) {
            return client.execute(call?).await;
        }
        let journals = session.journals().map_err(|cause| Error::refused(cause.to_string()))?;
        // Boxed, so that the many lines which are no task do not carry its state.
        let Recorded { outcome, run, .. } = Box::pin(journals.execute(client, call?)).await;
        let is_unfinished = |run: &String| journals.get(Some(run)).is_ok_and(|run| run.can_resume);
        if let Some(run) = run.filter(|run| !session.global.sandbox && is_unfinished(run)) {
            say(format_args!("To finish the task of line {number}: {}", session.command(&format!("resume {run}"))));
        }
        outcome
    }
    .await;
    Outcome { id, result }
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
