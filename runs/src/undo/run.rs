//! Reverses a journaled run, last write first, and leaves alone whatever has changed since.

use std::sync::Mutex;

use cordboard_executor::{CancellationToken, Client, Error};
use cordboard_registry::{Json, JsonRef};
use futures_util::StreamExt;
use serde::Serialize;

use super::reverse::{Reversed, Reverser};
use crate::context::RunContext;
use crate::journal::{Entry, Event, Journal, Journals, Org, StepRecord, StepState};
use crate::plan::{Change, Intent, Step};
use crate::schedule::concurrently;
use crate::sync::lock;

const CONCURRENCY: usize = 4;

/// The undoing of one run, to plan or to apply.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Undo {
    /// The run's id. The default is the newest.
    pub run: Option<String>,
    /// Stops it from starting on more writes. Undoing again goes on from there.
    pub stop: CancellationToken,
}

/// What became of one of the run's writes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct UndoReport {
    /// Its row, in a bulk run.
    pub row: Option<u64>,
    /// Its operation.
    pub operation: String,
    /// What that does, in a few words.
    pub summary: String,
    /// What it acted on.
    pub target: String,
    /// What undoing changes: `before` is as the run left it.
    pub changes: Vec<Change>,
    /// What became of it.
    pub outcome: UndoOutcome,
    /// Why it was not undone, or not wholly.
    pub reason: Option<String>,
}

/// What became of a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum UndoOutcome {
    /// It would be undone.
    Planned,
    /// It was undone.
    Undone,
    /// Things are as they were already.
    NothingToDo,
    /// The object no longer matches what the run left, so it is left alone.
    Skipped,
    /// It cannot be undone, or only in part.
    Irreversible,
    /// Undoing it failed.
    Failed,
}

/// An undo's counts of writes.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct UndoTotals {
    /// The run's id.
    pub run: String,
    pub planned: u64,
    pub undone: u64,
    pub nothing_to_do: u64,
    pub skipped: u64,
    pub irreversible: u64,
    pub failed: u64,
    /// Those that had no turn, since it was stopped.
    pub left: u64,
}

impl Undo {
    /// The undoing of a run, or with `None` of the newest.
    pub fn of(run: Option<&str>) -> Self {
        Self { run: run.map(String::from), ..Self::default() }
    }

    /// Reports what would be undone. Only reads are sent.
    pub async fn plan(
        self,
        client: &Client,
        journals: &Journals,
        report: impl FnMut(UndoReport) + Send,
    ) -> Result<UndoTotals, Error> {
        self.execute(client, journals, true, report).await
    }

    /// Undoes it, and reports each write. An error means that nothing was sent.
    pub async fn apply(
        self,
        client: &Client,
        journals: &Journals,
        report: impl FnMut(UndoReport) + Send,
    ) -> Result<UndoTotals, Error> {
        self.execute(client, journals, false, report).await
    }

    async fn execute(
        self,
        client: &Client,
        journals: &Journals,
        is_plan: bool,
        mut report: impl FnMut(UndoReport) + Send,
    ) -> Result<UndoTotals, Error> {
        if client.context().mode.read_only && !is_plan {
            return Err(Error::refused("undoing is a write, and read-only mode allows only reads"));
        }
        let journal = journals.open(self.run.as_deref())?;
        let (theirs, ours) = (&journal.heading.org, Org::of(client).await?);
        if !theirs.is(&ours) {
            return Err(Error::refused(format!("the run {} was on another org: {theirs}. This is {ours}", journal.id)));
        }
        let (context, client) = RunContext::start(client, is_plan);
        let reverser = Reverser { client, context, not_undone: Mutex::default() };
        let mut records: Vec<(usize, StepRecord)> =
            journal.history(|history| history.steps.clone().into_iter().rev().collect());
        records.retain(|(_, record)| record.state != StepState::NotApplied);
        let mut totals = UndoTotals { run: journal.id.clone(), ..UndoTotals::default() };
        let tasks = records.into_iter().map(|(number, record)| {
            let loaded = load(&journal, record);
            let ids = loaded.as_ref().map(|(step, reply)| ids(&reverser, step, reply.as_ref())).unwrap_or_default();
            (ids, self.undo_step(&reverser, &journal, number, record, loaded))
        });
        let mut outcomes = concurrently(tasks, CONCURRENCY).boxed();
        while let Some(outcome) = outcomes.next().await {
            *match outcome.as_ref().map(|report| report.outcome) {
                Some(UndoOutcome::Planned) => &mut totals.planned,
                Some(UndoOutcome::Undone) => &mut totals.undone,
                Some(UndoOutcome::NothingToDo) => &mut totals.nothing_to_do,
                Some(UndoOutcome::Skipped) => &mut totals.skipped,
                Some(UndoOutcome::Irreversible) => &mut totals.irreversible,
                Some(UndoOutcome::Failed) => &mut totals.failed,
                None => &mut totals.left,
            } += 1;
            outcome.into_iter().for_each(&mut report);
        }
        if !is_plan {
            // Without its last line the journal is only slower to list.
            let _ = journal.end(None, []);
        }
        Ok(totals)
    }

    async fn undo_step(
        &self,
        reverser: &Reverser,
        journal: &Journal,
        number: usize,
        record: StepRecord,
        loaded: Loaded,
    ) -> Option<UndoReport> {
        if self.stop.is_cancelled() {
            return None;
        }
        let mut report = UndoReport {
            row: record.row,
            operation: journal.heading.operation.clone(),
            summary: String::new(),
            target: String::new(),
            changes: Vec::new(),
            outcome: UndoOutcome::Failed,
            reason: None,
        };
        let (step, reply) = match loaded {
            Ok(loaded) => loaded,
            Err(error) => return Some(UndoReport { reason: Some(error.to_string()), ..report }),
        };
        let is_plan = reverser.context.is_plan;
        let note = |event| if is_plan { Ok(()) } else { journal.append(&Entry::of_step(event, number)) };
        let has_work = !record.is_undone && step.can_be_undone();
        let reversed = match has_work.then(|| note(Event::Undoing)) {
            None => Ok(Reversed::Already),
            Some(Ok(())) => reverser.reverse(&step, reply.as_ref()).await,
            Some(Err(error)) => Err(error),
        };
        (report.outcome, report.reason) = match (reversed, &step.irreversible) {
            (Err(error), _) => (UndoOutcome::Failed, Some(error.to_string())),
            (Ok(Reversed::Skipped(reason)), _) => (UndoOutcome::Skipped, Some(reason)),
            (Ok(_), Some(reason)) => (UndoOutcome::Irreversible, Some(reason.clone())),
            (Ok(Reversed::Already), None) => (UndoOutcome::NothingToDo, None),
            (Ok(Reversed::Now), None) => (if is_plan { UndoOutcome::Planned } else { UndoOutcome::Undone }, None),
        };
        match report.outcome {
            UndoOutcome::Failed | UndoOutcome::Skipped => {
                lock(&reverser.not_undone).extend(ids(reverser, &step, reply.as_ref()))
            }
            // If this note is lost, the next undo finds the object as it was, and sends nothing.
            _ if !record.is_undone && (step.can_be_undone() || step.irreversible.is_none()) => {
                drop(note(Event::Undone))
            }
            _ => {}
        }
        let exists = |before: Option<&str>, after: Option<&str>| {
            vec![Change { field: "exists".into(), before: before.map(Json::from), after: after.map(Json::from) }]
        };
        let changes = match step.intent {
            _ if !has_work => Vec::new(),
            Intent::Create => exists(Some("yes"), None),
            Intent::Delete { .. } => exists(None, Some("yes")),
            _ => step.changes.iter().map(Change::reversed).collect(),
        };
        Some(UndoReport { operation: step.operation, summary: step.summary, target: step.target, changes, ..report })
    }
}

/// A step, and its object as it was left.
type Loaded = Result<(Step, Option<Json>), Error>;

fn load(journal: &Journal, record: StepRecord) -> Loaded {
    Ok((journal.step(record.step_at)?, record.reply_at.map(|at| journal.data(at)).transpose()?.flatten()))
}

/// Every id that a step touched. Steps that share one are undone in order.
fn ids(reverser: &Reverser, step: &Step, left: Option<&Json>) -> Vec<String> {
    let params = step.params.view().members().unwrap_or_default().into_iter().filter(|(key, _)| key != "body");
    let left = left.filter(|_| step.intent == Intent::Create);
    let created = left.and_then(|left| reverser.profile(&step.operation).ok()?.id_in(left.view()));
    let own = params.map(|(_, value)| value).chain(created).filter_map(JsonRef::as_str).map(String::from);
    let members = if let Intent::Members(deltas) = &step.intent { deltas.as_slice() } else { &[] };
    let ids: Vec<String> = own.chain(members.iter().flat_map(|delta| delta.key.values().cloned())).collect();
    if ids.is_empty() { vec![step.operation.clone()] } else { ids }
}
