//! Plans or applies a sheet's rows.

use std::collections::HashMap;

use cordboard_executor::{CancellationToken, Client, Error};
use cordboard_registry::{Effect, Remedy};
use cordboard_sheets::Row;
use futures_util::StreamExt;

use super::check::{Checked, Checker};
use super::report::{RowReport, Totals};
use super::resume;
use super::row::Runner;
use crate::journal::{Heading, Journal, JournalWriter, Journals, Org};
use crate::schedule::concurrently;
use crate::sync::lock;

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
        let mut runner = Runner::new(client, &client.registry().get(&self.operation)?, is_plan, self.replace);
        let mut totals = Totals { rows: self.rows.len() as u64, replaces: runner.replaces(), ..Totals::default() };
        let mut effects: Vec<Effect> = self.rows.iter().map(|row| runner.operation().effect_of(&row.params)).collect();
        effects.dedup();
        effects.iter().try_for_each(|effect| runner.client.permits(runner.operation(), *effect))?;
        if let Some(reason) = totals.replaces.as_ref().filter(|_| !is_plan && !self.replace) {
            return Err(Error::refused(format!(
                "{reason}. It would wipe what the sheet does not give, and cannot be undone"
            ))
            .with_remedy(Remedy::AllowReplace));
        }

        let has_writes = effects.iter().any(|effect| *effect != Effect::Read);
        let (heading, resumed) = self.find_earlier_run(&runner, journals, has_writes, &mut totals).await?;
        let settled = resumed.as_ref().map(|journal| resume::settled(journal, runner.operation().has_logic()));
        let checked = {
            let (rows, settled) = (std::mem::take(&mut self.rows), settled.transpose()?.unwrap_or_default());
            Checker::new(client, &runner, self.replace).check(rows, settled, self.concurrency, &self.stop).await?
        };
        if !is_plan && checked.iter().any(|row| row.refusal().is_some()) {
            checked
                .iter()
                .filter_map(Checked::refusal)
                .inspect(|refused| totals.count(refused))
                .cloned()
                .for_each(report);
            return Ok(totals);
        }

        if !is_plan && has_writes {
            let journal = resumed.map_or_else(|| Journal::create(&journals.folder, heading), Ok)?;
            runner.journal = Some(JournalWriter::continuing(journals.clone(), journal).into());
        }
        let mut has_halted = false;
        self.run_rows(&runner, checked, |row| {
            has_halted |= row.stops_the_run();
            totals.count(&row);
            report(row);
        })
        .await;
        let called = lock(&runner.context.called).clone();
        totals.run = runner.journal.and_then(|journal| journal.finish(totals.left() == 0 && !has_halted, called));
        Ok(totals)
    }

    /// This run's heading, and the journal that it goes on with.
    async fn find_earlier_run(
        &self,
        runner: &Runner,
        journals: &Journals,
        has_writes: bool,
        totals: &mut Totals,
    ) -> Result<(Heading, Option<Journal>), Error> {
        let mut ours =
            Heading { source: self.source.clone(), rows: Some(totals.rows), ..Heading::of(&runner.operation().name) };
        runner.client.api_url().clone_into(&mut ours.org.api);
        let is_plan = runner.context.is_plan;
        let mut earlier = resume::of_the_operation(journals, &ours)?;
        if !has_writes || (is_plan && earlier.is_empty()) {
            return Ok((ours, None));
        }
        ours.fingerprint = Some(resume::fingerprint(runner.operation(), &self.rows));
        ours.org = Org::of(&runner.client).await?;
        earlier.retain(|(_, theirs)| theirs.org.is(&ours.org));
        let unfinished = resume::unfinished(journals, &ours, &earlier)?;
        totals.interrupted = unfinished.map(|(id, _)| id.clone());
        let resumed = match (self.start, unfinished) {
            (Start::Resume, _) => resume::to_resume(journals, &ours, &earlier)?,
            (Start::Afresh, Some((id, theirs))) if !is_plan => {
                let (which, remedy) = match theirs.fingerprint == ours.fingerprint {
                    true => ("these same rows", Remedy::ResumeOrRestart),
                    false => ("a file of this name, with other rows,", Remedy::ResumeOriginalOrRestart),
                };
                return Err(Error::refused(format!("the run {id} of {which} has not finished")).with_remedy(remedy));
            }
            _ => None,
        };
        Ok((ours, resumed))
    }

    async fn run_rows(&self, runner: &Runner, checked: Vec<Checked>, mut report: impl FnMut(RowReport) + Send) {
        let objects_of =
            |row: &Checked| if let Checked::Ready(row) = row { runner.objects(&row.row.params) } else { Vec::new() };
        let mut turns: HashMap<String, u32> = HashMap::new();
        checked.iter().flat_map(objects_of).for_each(|object| *turns.entry(object).or_default() += 1);
        turns.retain(|_, count| *count > 1);
        let halt = self.stop.child_token();
        let tasks = checked.into_iter().map(|row| {
            let objects = objects_of(&row);
            let recurs = objects.iter().any(|object| turns.contains_key(object));
            (objects, run_row(runner, row, recurs, &halt))
        });
        let mut outcomes = concurrently(tasks, self.concurrency).boxed();
        while let Some(outcome) = outcomes.next().await {
            outcome.into_iter().for_each(&mut report);
        }
    }
}

async fn run_row(runner: &Runner, row: Checked, recurs: bool, halt: &CancellationToken) -> Option<RowReport> {
    let report = match row {
        Checked::Settled(report) => return Some(*report),
        Checked::Ready(..) if halt.is_cancelled() => return None,
        Checked::Ready(row) => runner.run(row, recurs).await,
    };
    if report.stops_the_run() {
        halt.cancel();
    }
    Some(report)
}
