//! Reverses a journaled run, last write first, and leaves alone whatever has changed since.

mod reverse;

use std::sync::Mutex;

use cordboard_executor::{CancellationToken, Client, Error};
use cordboard_registry::{Json, JsonRef};
use futures_util::StreamExt;
use serde::Serialize;

use self::reverse::{Reverser, Verdict};
use super::journal::{Entry, Event, Fate, Journal, Org, PastWrite};
use super::order::in_order;
use super::state::{State, lock};
use super::write::Record;
use super::{Change, Journals};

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
        self.go(client, journals, true, report).await
    }

    /// Undoes it, and reports each write. An error means that nothing was sent.
    pub async fn apply(
        self,
        client: &Client,
        journals: &Journals,
        report: impl FnMut(UndoReport) + Send,
    ) -> Result<UndoTotals, Error> {
        self.go(client, journals, false, report).await
    }

    async fn go(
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
        let (state, client) = State::start(client, is_plan);
        let reverser = Reverser { client, state, left_alone: Mutex::default() };
        let writes: Vec<(usize, PastWrite)> = journal.past(|past| {
            past.writes
                .iter()
                .rev()
                .map(|(number, write)| (*number, *write))
                .filter(|(_, write)| write.fate != Fate::NotApplied)
                .collect()
        });
        let mut totals = UndoTotals { run: journal.id.clone(), ..UndoTotals::default() };
        let pieces = writes.into_iter().map(|(number, past)| {
            let loaded = load(&journal, past);
            let ids = loaded.as_ref().map(|(record, reply)| ids(record, reply.as_ref())).unwrap_or_default();
            (ids, self.take_turn(&reverser, &journal, number, past, loaded))
        });
        let mut outcomes = in_order(pieces, CONCURRENCY).boxed();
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

    async fn take_turn(
        &self,
        reverser: &Reverser,
        journal: &Journal,
        number: usize,
        past: PastWrite,
        loaded: Loaded,
    ) -> Option<UndoReport> {
        if self.stop.is_cancelled() {
            return None;
        }
        let mut report = UndoReport {
            row: past.row,
            operation: journal.heading.operation.clone(),
            summary: String::new(),
            target: String::new(),
            changes: Vec::new(),
            outcome: UndoOutcome::Failed,
            reason: None,
        };
        let (record, reply) = match loaded {
            Ok(loaded) => loaded,
            Err(error) => return Some(UndoReport { reason: Some(error.to_string()), ..report }),
        };
        let is_plan = reverser.state.is_plan;
        let note = |event| if is_plan { Ok(()) } else { journal.append(&Entry::of_write(event, number)) };
        let has_work = !past.is_undone && record.can_be_undone();
        let verdict = match has_work.then(|| note(Event::Undoing)) {
            None => Ok(Verdict::AlreadyBack),
            Some(Ok(())) => reverser.reverse(&record, reply.as_ref()).await,
            Some(Err(error)) => Err(error),
        };
        (report.outcome, report.reason) = match (verdict, &record.write.irreversible) {
            (Err(error), _) => (UndoOutcome::Failed, Some(error.to_string())),
            (Ok(Verdict::LeftAlone(reason)), _) => (UndoOutcome::Skipped, Some(reason)),
            (Ok(_), Some(reason)) => (UndoOutcome::Irreversible, Some(reason.clone())),
            (Ok(Verdict::AlreadyBack), None) => (UndoOutcome::NothingToDo, None),
            (Ok(Verdict::Reversed), None) => (if is_plan { UndoOutcome::Planned } else { UndoOutcome::Undone }, None),
        };
        match report.outcome {
            UndoOutcome::Failed | UndoOutcome::Skipped => {
                lock(&reverser.left_alone).extend(ids(&record, reply.as_ref()))
            }
            // If this note is lost, the next undo finds the object as it was, and sends nothing.
            _ if !past.is_undone && (record.can_be_undone() || record.write.irreversible.is_none()) => {
                drop(note(Event::Undone))
            }
            _ => {}
        }
        let changes = match (has_work, record.creates) {
            (false, _) => Vec::new(),
            (true, true) => vec![Change { field: "exists".into(), before: Some("yes".into()), after: None }],
            (true, false) => record.write.changes.iter().map(Change::reversed).collect(),
        };
        let write = record.write;
        Some(UndoReport { operation: write.operation, summary: write.summary, target: write.target, changes, ..report })
    }
}

/// A write's record, and the reply that it got.
type Loaded = Result<(Record, Option<Json>), Error>;

fn load(journal: &Journal, write: PastWrite) -> Loaded {
    let record =
        journal.data(write.record_at)?.ok_or_else(|| Error::refused("the journal has no record of this write"))?;
    Ok((record, write.reply_at.map(|at| journal.data(at)).transpose()?.flatten()))
}

/// Every id that a write touched. Writes that share one are undone in order.
fn ids(record: &Record, reply: Option<&Json>) -> Vec<String> {
    let params = record.params.view().members().unwrap_or_default().into_iter().filter(|(key, _)| key != "body");
    let created = reply.filter(|_| record.creates).and_then(reverse::created_id);
    let own = params.map(|(_, value)| value).chain(created).filter_map(JsonRef::as_str).map(String::from);
    let ids: Vec<String> = own.chain(record.members.iter().flat_map(|delta| delta.key.values().cloned())).collect();
    if ids.is_empty() { vec![record.write.operation.clone()] } else { ids }
}
