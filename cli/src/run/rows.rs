//! Prints each row of a plan, a run or an undo as it comes.

use anyhow::Result;
use cordboard::{CancellationToken, Json};
use cordboard_runs::{RowOutcome, RowReport, UndoOutcome, UndoReport};

use super::outcomes::Outcomes;
use crate::advice;
use crate::console::show_count;
use crate::output::OutputOptions;
use crate::report::{Reporter, describe_changes, describe_write, heading};

pub struct Rows {
    reporter: Reporter,
    outcomes: Outcomes,
    done: u64,
    total: Option<u64>,
}

impl Rows {
    /// `stop` is cancelled if printing fails.
    pub fn start(output: OutputOptions, total: Option<u64>, stop: Option<CancellationToken>) -> Result<Self> {
        Ok(Self { reporter: Reporter::start(output, stop)?, outcomes: Outcomes::default(), done: 0, total })
    }

    pub fn note(&mut self, row: RowReport) {
        let row = self.count(row);
        // The rows of a run that writes pile up instead. They take about as much memory as its plan does.
        if row.outcome == RowOutcome::Planned || row.outcome == RowOutcome::Applied && row.steps.is_empty() {
            self.reporter.wait_for_reader();
        }
        self.reporter.send(|| row.to_json(), || in_words(&row));
        self.outcomes.note(row);
    }

    pub fn note_undo(&mut self, row: RowReport) {
        let row = self.count(row);
        let write = UndoReport::of(&row);
        self.reporter.send(|| Json::encode(&write).ok().into(), || undo_in_words(&write, &row));
    }

    /// What was noted, and whether it could all be printed.
    pub fn finish(self) -> (Outcomes, Result<()>) {
        (self.outcomes, self.reporter.finish())
    }

    fn count(&mut self, mut row: RowReport) -> RowReport {
        self.done += 1;
        show_count(self.done, self.total);
        row.error = row.error.map(|error| error.with_advice(advice::for_remedy));
        row
    }
}

fn in_words(row: &RowReport) -> Vec<String> {
    let mut lines: Vec<String> = row.steps.iter().flat_map(describe_write).collect();
    let verdict = match (row.outcome, &row.error) {
        (RowOutcome::Unknown, Some(error)) => format!("in doubt: {error}"),
        (RowOutcome::Refused, Some(error)) => format!("refused: {error}"),
        (RowOutcome::Failed, Some(error)) => format!("failed: {error}"),
        (_, Some(error)) => format!("only in part: {error}"),
        (RowOutcome::Partial, _) => "only in part".to_owned(),
        (RowOutcome::Unchanged, _) => "no change".to_owned(),
        (RowOutcome::DoneEarlier, _) => "done earlier".to_owned(),
        (RowOutcome::Planned, _) if lines.is_empty() => format!("read {:?}", row.params),
        _ if lines.is_empty() => {
            row.body.as_ref().map_or_else(|| "done".into(), |body| body.view().compact().into_owned())
        }
        _ if row.steps.len() == 1 => lines.remove(0),
        _ => format!("{} writes", row.steps.len()),
    };
    [format!("Row {}: {verdict}", row.row)]
        .into_iter()
        .chain(lines.into_iter().map(|line| format!("  {line}")))
        .collect()
}

fn undo_in_words(write: &UndoReport, report: &RowReport) -> Vec<String> {
    let row = write.row.map(|row| format!("Row {row}: ")).unwrap_or_default();
    let (verdict, is_acted_on) = match write.outcome {
        UndoOutcome::Planned => ("undo", true),
        UndoOutcome::Undone => ("undone", true),
        UndoOutcome::NothingToDo => ("as it was already", false),
        UndoOutcome::Skipped => ("skipped", false),
        UndoOutcome::Irreversible if report.steps.is_empty() => ("cannot be undone", false),
        UndoOutcome::Irreversible => ("cannot be undone, except in part", true),
        _ => ("failed", false),
    };
    let mut lines = vec![format!("{row}{}: {verdict}", heading(&write.summary, &write.target))];
    lines.extend(write.reason.iter().map(|reason| format!("    {reason}")));
    lines.extend(describe_changes(&write.changes).filter(|_| is_acted_on));
    lines
}
