//! One operation for each row of a sheet.

mod earlier;
mod report;
mod row;
mod typing;

use std::collections::HashMap;

use cordboard_executor::{CancellationToken, Client, Error, ErrorKind};
use cordboard_registry::{Effect, Json, Params};
use futures_util::StreamExt;

use self::earlier::Settled;
pub use self::report::{RowOutcome, RowReport, Totals};
use self::row::Runner;
use self::typing::ParentSchemas;
use super::Journals;
use super::journal::{Heading, Journal, Org, Recorder};
use super::order::in_order;
use super::state::State;
use crate::Row;

/// A bulk run, to plan or to apply.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bulk {
    /// The operation's name.
    pub operation: String,
    /// One call each.
    pub rows: Vec<Row>,
    /// The file's name, for the history.
    pub source: Option<String>,
    /// How many rows may be under way. The default is 4.
    pub concurrency: usize,
    /// Allows a write whose object cannot be read whole, which for a PUT wipes what the sheet does not give.
    pub replace: bool,
    /// What to do about an earlier run of the same rows.
    pub start: Start,
    /// Stops it from starting more rows. Those under way finish.
    pub stop: CancellationToken,
}

/// What to do about an earlier run of the same rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// Start a new run, but refuse if the earlier one was interrupted.
    #[default]
    Afresh,
    /// Go on with it, sending only the rows that had no turn.
    Resume,
    /// Start a new run regardless, which may repeat writes.
    Restart,
}

enum Checked {
    Ready(u64, Params),
    Settled(Box<RowReport>),
}

impl Bulk {
    /// A run with the usual settings.
    pub fn new(operation: impl Into<String>, rows: Vec<Row>) -> Self {
        let (operation, stop) = (operation.into(), CancellationToken::new());
        Self { operation, rows, source: None, concurrency: 4, replace: false, start: Start::Afresh, stop }
    }

    /// Reports what each row would change, in order. Only look-ups and reads are sent.
    pub async fn plan(
        self,
        client: &Client,
        journals: &Journals,
        report: impl FnMut(RowReport) + Send,
    ) -> Result<Totals, Error> {
        self.run(client, journals, true, report).await
    }

    /// Checks every row, and then sends them and reports each, in order. If any is refused, only those are
    /// reported and nothing is sent. An error too means that nothing was sent.
    pub async fn apply(
        self,
        client: &Client,
        journals: &Journals,
        report: impl FnMut(RowReport) + Send,
    ) -> Result<Totals, Error> {
        self.run(client, journals, false, report).await
    }

    async fn run(
        mut self,
        client: &Client,
        journals: &Journals,
        is_plan: bool,
        mut report: impl FnMut(RowReport) + Send,
    ) -> Result<Totals, Error> {
        let descriptor = client.registry().get(&self.operation)?;
        let (state, client) = State::start(client, is_plan);
        let handling = state.handling(&client, &descriptor);
        let schemas = ParentSchemas::of(&client, &descriptor);
        let mut runner =
            Runner { schemas, client, descriptor, handling, state, recorder: None, may_replace: self.replace };
        let mut totals = Totals { rows: self.rows.len() as u64, replaces: runner.replaces(), ..Totals::default() };
        let mut effects: Vec<Effect> = self.rows.iter().map(|row| runner.descriptor.effect_of(&row.params)).collect();
        effects.dedup();
        effects.iter().try_for_each(|effect| runner.client.permits(&runner.descriptor, *effect))?;
        if let Some(reason) = totals.replaces.as_ref().filter(|_| !is_plan && !self.replace) {
            return Err(Error::refused(format!(
                "{reason}. It would wipe what the sheet does not give, and cannot be undone; pass --replace to allow that"
            )));
        }

        let has_writes = effects.iter().any(|effect| *effect != Effect::Read);
        let (heading, resumed) = self.look_back(&runner, journals, has_writes, &mut totals).await?;
        let settled = resumed.as_ref().map(|journal| earlier::settled(journal, runner.descriptor.has_logic()));
        let checked = self.check(&runner, settled.transpose()?.unwrap_or_default()).await?;
        let refusal = |row: &Checked| match row {
            Checked::Settled(report) if report.outcome == RowOutcome::Refused => Some(RowReport::clone(report)),
            _ => None,
        };
        if !is_plan && checked.iter().any(|row| refusal(row).is_some()) {
            checked.iter().filter_map(refusal).inspect(|refused| totals.count(refused)).for_each(report);
            return Ok(totals);
        }

        if !is_plan && has_writes {
            let journal = resumed.map_or_else(|| Journal::create(&journals.folder, heading), Ok)?;
            runner.recorder = Some(Recorder::continuing(journals.clone(), journal.into(), runner.state.clone()).into());
        }
        let mut has_halted = false;
        self.work_through(&runner, checked, |row| {
            has_halted |= row.halts_the_run();
            totals.count(&row);
            report(row);
        })
        .await;
        totals.run = runner.recorder.and_then(|recorder| recorder.finish(totals.left() == 0 && !has_halted));
        Ok(totals)
    }

    /// This run's heading, and the journal that it goes on with.
    async fn look_back(
        &self,
        runner: &Runner,
        journals: &Journals,
        has_writes: bool,
        totals: &mut Totals,
    ) -> Result<(Heading, Option<Journal>), Error> {
        let mut ours =
            Heading { source: self.source.clone(), rows: Some(totals.rows), ..Heading::of(&runner.descriptor.name) };
        runner.client.api_url().clone_into(&mut ours.org.api);
        let is_plan = runner.state.is_plan;
        let mut earlier = earlier::of_the_operation(journals, &ours)?;
        if !has_writes || (is_plan && earlier.is_empty()) {
            return Ok((ours, None));
        }
        ours.fingerprint = Some(earlier::fingerprint(&runner.descriptor, &self.rows));
        ours.org = Org::of(&runner.client).await?;
        earlier.retain(|(_, theirs)| theirs.org.is(&ours.org));
        if let Some((id, _)) = earlier.iter().find(|(_, theirs)| theirs.fingerprint == ours.fingerprint) {
            totals.interrupted = earlier::is_unfinished(journals, id)?.then(|| id.clone());
        }
        let resumed = match (self.start, &totals.interrupted) {
            (Start::Resume, _) => earlier::to_resume(journals, &ours, &earlier)?,
            (Start::Afresh, Some(id)) if !is_plan => {
                return Err(Error::refused(format!(
                    "the run {id} of these same rows has not finished. Pass --resume to go on with it, or --restart to send every row again"
                )));
            }
            _ => None,
        };
        Ok((ours, resumed))
    }

    /// Turns every row's names into ids. A look-up that fails for want of an answer fails the whole run.
    async fn check(&mut self, runner: &Runner, mut settled: HashMap<u64, Settled>) -> Result<Vec<Checked>, Error> {
        let checks =
            std::mem::take(&mut self.rows).into_iter().map(|row| check_row(runner, settled.remove(&row.number), row));
        let mut checks = futures_util::stream::iter(checks).buffered(self.concurrency.max(1));
        let mut checked = Vec::new();
        while let Some(row) = checks.next().await {
            checked.push(row?);
            if self.stop.is_cancelled() {
                return Err(Error::new(ErrorKind::Cancelled, "stopped before any write was sent"));
            }
        }
        Ok(checked)
    }

    async fn work_through(&self, runner: &Runner, checked: Vec<Checked>, mut report: impl FnMut(RowReport) + Send) {
        let objects_of =
            |row: &Checked| if let Checked::Ready(_, params) = row { runner.objects(params) } else { Vec::new() };
        let mut turns: HashMap<String, u32> = HashMap::new();
        checked.iter().flat_map(objects_of).for_each(|object| *turns.entry(object).or_default() += 1);
        turns.retain(|_, count| *count > 1);
        let halt = self.stop.child_token();
        let pieces = checked.into_iter().map(|row| {
            let objects = objects_of(&row);
            let recurs = objects.iter().any(|object| turns.contains_key(object));
            (objects, take_turn(runner, row, recurs, &halt))
        });
        let mut outcomes = in_order(pieces, self.concurrency).boxed();
        while let Some(outcome) = outcomes.next().await {
            outcome.into_iter().for_each(&mut report);
        }
    }
}

async fn check_row(
    runner: &Runner,
    settled: Option<Settled>,
    Row { number, mut params }: Row,
) -> Result<Checked, Error> {
    let descriptor = &runner.descriptor;
    let settle = |params: &Params, outcome, error| {
        Checked::Settled(RowReport::new(number, descriptor.redact(params), outcome, error).into())
    };
    if let Some((outcome, error)) = settled {
        return Ok(settle(&params, outcome, error));
    }
    // A row of blank cells leaves every field alone.
    if runner.handling.reader.is_some() && descriptor.body().is_some() && params.get("body").is_none() {
        params.set("body", Json::object::<&str>([]));
    }
    let resolved = match (runner.client.resolve(&descriptor.name, params.clone()).await, &runner.schemas) {
        (Ok(resolved), Some(schemas)) => schemas.apply(&runner.client, resolved).await,
        (resolved, _) => resolved,
    };
    match resolved {
        Ok(resolved) => Ok(Checked::Ready(number, resolved)),
        Err(error) if error.kind() == ErrorKind::Refused || error.status().is_some_and(|status| status == 404) => {
            Ok(settle(&params, RowOutcome::Refused, Some(error)))
        }
        Err(error) if error.kind() == ErrorKind::NotSignedIn => Err(error),
        Err(error) => Err(error.during(format!("no write was sent, since a look-up for row {number} failed"))),
    }
}

async fn take_turn(runner: &Runner, row: Checked, recurs: bool, halt: &CancellationToken) -> Option<RowReport> {
    let report = match row {
        Checked::Settled(report) => return Some(*report),
        Checked::Ready(..) if halt.is_cancelled() => return None,
        Checked::Ready(number, params) => runner.run(number, params, recurs).await,
    };
    if report.halts_the_run() {
        halt.cancel();
    }
    Some(report)
}
