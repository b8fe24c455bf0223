//! An undo in the terms of the writes that it takes back.

use cordboard_registry::Json;
use serde::Serialize;

use crate::plan::{Change, Intent, RowOutcome, Step};
use crate::report::{RowReport, Totals};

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
    /// What undoing changes.
    pub changes: Vec<Change>,
    /// What became of it.
    pub outcome: UndoOutcome,
    /// Why it was not undone, or not wholly, or what else to know of it.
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

impl UndoReport {
    /// One row of the plan or the run of an undo.
    pub fn of(row: &RowReport) -> Self {
        let undone = row.undoes.clone().unwrap_or_default();
        let outcome = match row.outcome {
            RowOutcome::Planned => UndoOutcome::Planned,
            RowOutcome::Applied => UndoOutcome::Undone,
            RowOutcome::Unchanged | RowOutcome::DoneEarlier => UndoOutcome::NothingToDo,
            RowOutcome::Skipped => UndoOutcome::Skipped,
            RowOutcome::Irreversible => UndoOutcome::Irreversible,
            RowOutcome::Refused | RowOutcome::Failed | RowOutcome::Partial | RowOutcome::Unknown => UndoOutcome::Failed,
        };
        let notes = row.steps.iter().filter_map(|step| step.note.clone());
        let reasons = Vec::from_iter(row.error.iter().map(ToString::to_string).chain(notes));
        Self {
            row: undone.row,
            operation: undone.operation,
            summary: undone.summary,
            target: undone.target,
            changes: row.steps.iter().flat_map(changes).collect(),
            outcome,
            reason: Some(reasons.join("; ")).filter(|reason| !reason.is_empty()),
        }
    }
}

fn changes(step: &Step) -> Vec<Change> {
    let exists = |before: bool| {
        let yes = |is_so: bool| is_so.then(|| Json::from("yes"));
        vec![Change { field: "exists".into(), before: yes(before), after: yes(!before) }]
    };
    match step.intent {
        Intent::Delete { .. } => exists(true),
        Intent::Create { .. } | Intent::Call => exists(false),
        _ => step.changes.clone(),
    }
}

impl UndoTotals {
    /// The counts of the plan or the run of an undo.
    pub fn of(totals: &Totals) -> Self {
        Self {
            run: totals.run.clone().unwrap_or_default(),
            planned: totals.planned,
            undone: totals.applied,
            nothing_to_do: totals.unchanged + totals.done_earlier,
            skipped: totals.skipped,
            irreversible: totals.not_undone,
            failed: totals.refused + totals.failed + totals.partial + totals.unknown,
            left: totals.left(),
        }
    }
}
