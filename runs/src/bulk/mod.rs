//! One operation for each row of a sheet.

mod captions;
mod check;
mod earlier;
mod report;
mod row;
mod typing;

use std::collections::HashMap;

use cordboard_executor::{CancellationToken, Client, Error};
use cordboard_registry::{Effect, Remedy};
use futures_util::StreamExt;

use self::check::Checked;
pub use self::report::{RowOutcome, RowReport, Totals};
use self::row::Runner;

use super::Journals;
use super::journal::{Heading, Journal, Org, Recorder};
use super::order::in_order;

use cordboard_sheets::Row;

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
        let mut runner = Runner::new(client, client.registry().get(&self.operation)?, is_plan, self.replace);
        let mut totals = Totals { rows: self.rows.len() as u64, replaces: runner.replaces(), ..Totals::default() };
        let mut effects: Vec<Effect> = self.rows.iter().map(|row| runner.descriptor.effect_of(&row.params)).collect();
        effects.dedup();
        effects.iter().try_for_each(|effect| runner.client.permits(&runner.descriptor, *effect))?;
        if let Some(reason) = totals.replaces.as_ref().filter(|_| !is_plan && !self.replace) {
            return Err(Error::refused(format!(
                "{reason}. It would wipe what the sheet does not give, and cannot be undone"
            ))
            .with_remedy(Remedy::AllowReplace));
        }

        let has_writes = effects.iter().any(|effect| *effect != Effect::Read);
        let (heading, resumed) = self.look_back(&runner, journals, has_writes, &mut totals).await?;
        let settled = resumed.as_ref().map(|journal| earlier::settled(journal, runner.descriptor.has_logic()));
        let checked = self.check(client, &runner, settled.transpose()?.unwrap_or_default()).await?;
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
        let unfinished = earlier::unfinished(journals, &ours, &earlier)?;
        totals.interrupted = unfinished.map(|(id, _)| id.clone());
        let resumed = match (self.start, unfinished) {
            (Start::Resume, _) => earlier::to_resume(journals, &ours, &earlier)?,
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

    async fn work_through(&self, runner: &Runner, checked: Vec<Checked>, mut report: impl FnMut(RowReport) + Send) {
        let objects_of =
            |row: &Checked| if let Checked::Ready(row) = row { runner.objects(&row.params) } else { Vec::new() };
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

async fn take_turn(runner: &Runner, row: Checked, recurs: bool, halt: &CancellationToken) -> Option<RowReport> {
    let report = match row {
        Checked::Settled(report) => return Some(*report),
        Checked::Ready(..) if halt.is_cancelled() => return None,
        Checked::Ready(row) => runner.run(row, recurs).await,
    };
    if report.halts_the_run() {
        halt.cancel();
    }
    Some(report)
}
