//! Prints each row of a plan, a run or an undo as it comes.

use anyhow::Result;
use cordboard::registry::{Descriptor, Effect};
use cordboard::{CancellationToken, Error, Json, JsonRef};
use cordboard_runs::{Plan, RowOutcome, RowReport, Totals, UndoOutcome, UndoReport};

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
    /// Whether the rows' replies are what is wanted, so that one which failed leaves a gap.
    only_reads: bool,
    /// Where each reply has its items, if each of those is to be a line of a sheet.
    items: Option<String>,
}

impl Rows {
    /// `stop` is cancelled if printing fails.
    pub fn start(output: OutputOptions, total: Option<u64>, stop: Option<CancellationToken>) -> Result<Self> {
        let (reporter, outcomes) = (Reporter::start(output, stop)?, Outcomes::default());
        Ok(Self { reporter, outcomes, done: 0, total, only_reads: false, items: None })
    }

    /// Says which operation the rows call. In a sheet, a list that is read gets a line for each item.
    pub fn of_operation(mut self, operation: &Descriptor, is_sheet: bool) -> Self {
        self.only_reads = operation.effect == Effect::Read && operation.effect_when.is_none();
        self.items = operation.paging.as_ref().filter(|_| is_sheet && self.only_reads).map(|it| it.items.clone());
        self
    }

    pub fn note(&mut self, row: RowReport) {
        let mut row = self.count(row);
        self.outcomes.note(&row);
        // The rows of a run that writes pile up instead. They take about as much memory as its plan does.
        if row.outcome == RowOutcome::Planned || row.outcome == RowOutcome::Applied && row.steps.is_empty() {
            self.reporter.wait_for_reader();
        }
        let Some((path, reply)) = self.items.as_ref().and_then(|path| Some((path, row.body.take()?))) else {
            return self.reporter.send(row, RowReport::to_json, in_words);
        };
        let items = reply.view().at(path).and_then(JsonRef::items).unwrap_or_default();
        // An empty list keeps its line, which shows that it was read.
        for item in items.iter().map(|item| Some(JsonRef::to_owned(*item))).chain(items.is_empty().then_some(None)) {
            row.body = item;
            self.reporter.send(row.clone(), RowReport::to_json, |_| Vec::new());
        }
    }

    pub fn note_undo(&mut self, row: RowReport) {
        let row = self.count(row);
        self.reporter.send(row, |row| Json::encode(&UndoReport::of(row)).ok().into(), undo_in_words);
    }

    /// What was noted, and whether it could all be printed.
    pub fn finish(self, totals: &Totals) -> (Outcomes, Result<()>) {
        let has_gaps = self.only_reads && totals.failed + totals.refused + totals.partial > 0;
        (self.outcomes, self.reporter.finish(totals.left() == 0 && !has_gaps))
    }

    /// As [`finish`](Self::finish), for a plan that may have been refused after its rows were shown.
    pub fn finish_plan(self, plan: &Result<Plan, Error>) -> (Outcomes, Result<()>) {
        match plan {
            Ok(plan) => self.finish(&plan.totals()),
            Err(_) => (self.outcomes, self.reporter.abandon()),
        }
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

fn undo_in_words(report: &RowReport) -> Vec<String> {
    let write = UndoReport::of(report);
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
