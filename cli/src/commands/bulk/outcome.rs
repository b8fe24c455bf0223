//! A row's outcome in words, and a run's last word.

use anyhow::{Result, anyhow};
use cordboard::{Error, ErrorKind};
use cordboard_runs::{RowOutcome, RowReport, Totals};
use cordboard_sheets::read::Sheet;

use crate::advice;
use crate::console::{printable, say};
use crate::exit::{InPart, refused};
use crate::report::{counts, describe_write};

/// Of each kind of trouble. The output has every row.
const MOST_SAID: usize = 20;

#[derive(Default)]
pub struct Outcomes {
    pub failed: Vec<(u64, String)>,
    refused: Vec<(u64, String)>,
    unknown: Vec<(u64, String)>,
    sign_in: Option<Error>,
    /// Whether any row has written, as one that failed part way has.
    has_steps: bool,
}

/// A look-up's refusal starts with the place that it was for, which the user knows by its header.
pub fn naming_the_column(mut row: RowReport, sheet: &Sheet) -> RowReport {
    let place = row.error.as_ref().and_then(|error| error.message().split_once('=')).map(|(place, _)| place);
    if let Some(column) = place.and_then(|place| sheet.column_of(place)).filter(|_| row.outcome == RowOutcome::Refused)
    {
        row.error = row.error.map(|error| error.during(format!("column \"{column}\"")));
    }
    row.error = row.error.map(|error| error.with_advice(advice::for_remedy));
    row
}

pub fn in_words(row: &RowReport) -> Vec<String> {
    let mut lines: Vec<String> = row.steps.iter().flat_map(describe_write).collect();
    let verdict = match (row.outcome, &row.error) {
        (RowOutcome::Unknown, Some(error)) => format!("in doubt: {error}"),
        (RowOutcome::Refused, Some(error)) => format!("refused: {error}"),
        (_, Some(error)) => format!("failed: {error}"),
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

fn say_some(rows: &[(u64, String)]) {
    rows.iter().take(MOST_SAID).for_each(|(row, cause)| say(printable(&format!("row {row}: {cause}"))));
    if rows.len() > MOST_SAID {
        say(format_args!("… and {} more like that", rows.len() - MOST_SAID));
    }
}

impl Outcomes {
    pub fn note(&mut self, row: RowReport) {
        self.has_steps |= !row.steps.is_empty();
        let Some(error) = row.error else { return };
        match row.outcome {
            RowOutcome::Refused => &mut self.refused,
            RowOutcome::Unknown => &mut self.unknown,
            _ => &mut self.failed,
        }
        .push((row.row, error.to_string()));
        if error.kind() == ErrorKind::NotSignedIn {
            self.sign_in = Some(error);
        }
    }

    /// Said again on stderr, where it is not lost among the rows.
    fn summarise(&self, totals: &Totals, failed: &str, left: &str) {
        [&self.refused, &self.failed, &self.unknown].into_iter().for_each(|rows| say_some(rows));
        let counts = counts(&[
            (totals.planned, "to send"),
            (totals.applied, "applied"),
            (totals.done_earlier, "done earlier"),
            (totals.unchanged, "with no change"),
            (totals.refused, "refused"),
            (totals.failed, failed),
            (totals.unknown, "of unknown outcome"),
            (totals.left(), left),
        ]);
        say(format_args!("Rows: {counts}."));
    }

    pub fn conclude_plan(self, totals: &Totals, may_replace: bool) -> Result<()> {
        self.summarise(totals, "that would fail", "not reached");
        if let Some(error) = self.sign_in {
            return Err(error.into());
        }
        if totals.irreversible > 0 {
            say(format_args!("{} of them cannot be undone, or only in part.", totals.irreversible));
        }
        if let Some(reason) = &totals.replaces {
            let flag = if may_replace { "" } else { " Applying needs --replace." };
            say(format_args!("{reason}. It wipes what the sheet does not give, and cannot be undone.{flag}"));
        }
        if let Some(run) = totals.interrupted.as_ref().filter(|_| totals.done_earlier + totals.unknown == 0) {
            say(format_args!("The run {run} of this file has not finished; applying needs --resume or --restart."));
        }
        match (totals.refused, totals.failed + totals.left()) {
            (0, 0) => say("No write was sent. Add --apply to send them."),
            (0, _) => return Err(anyhow!("no write was sent").context(InPart("not every row could be planned".into()))),
            _ => return Err(refused("mend the refused rows first; no write was sent")),
        }
        Ok(())
    }

    pub fn conclude_run(self, totals: &Totals) -> Result<()> {
        self.summarise(totals, "failed", "not sent");
        if totals.refused > 0 {
            return Err(refused("mend the refused rows first; no write was sent"));
        }
        let has_written = self.has_steps || totals.applied + totals.done_earlier + totals.unknown > 0;
        if let Some(run) = totals.run.as_ref().filter(|_| has_written) {
            say(format_args!("To undo: cordboard undo {run}"));
        }
        let advice = match self.sign_in {
            Some(error) if !has_written => return Err(error.into()),
            _ if totals.left() > 0 => "run it again with --resume",
            _ if totals.unknown > 0 => "check those of unknown outcome yourself, since they are not sent again",
            _ if totals.failed > 0 => "mend those that failed, and run only them again",
            _ => return Ok(()),
        };
        Err(anyhow!(advice).context(InPart("not every row was applied".into())))
    }
}
