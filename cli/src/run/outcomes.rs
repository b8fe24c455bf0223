//! The last words of a plan or a run, and its exit code.

use anyhow::{Result, anyhow};
use cordboard::{Error, ErrorKind, Json, Remedy};
use cordboard_runs::{Plan, RowOutcome, RowReport, Totals};

use super::saving::{PlanOptions, save_plan};
use crate::console::{printable, say, say_json};
use crate::exit::{InPart, refused};
use crate::report::{counts, say_cost};
use crate::session::Session;

/// Of each kind of trouble. The output has every row.
const MOST_SAID: usize = 20;
const MEND: &str = "mend those that failed, and run only them again";

#[derive(Default)]
pub struct Outcomes {
    /// The rows of which nothing was applied, so that running them again repeats nothing.
    pub failed: Vec<(u64, String)>,
    refused: Vec<(u64, String)>,
    /// The rows that were applied in part, or may have been.
    incomplete: Vec<(u64, String)>,
    sign_in: Option<Error>,
    has_conflict: bool,
}

/// How a command's unfinished run is finished.
#[derive(Clone, Copy, PartialEq)]
pub enum Resuming {
    /// By `cordboard resume`, or by the same command with `--resume`.
    ByFlag,
    /// By `cordboard resume`.
    ByRun,
}

impl Resuming {
    pub fn advice(self, session: &Session, totals: &Totals) -> Option<String> {
        let run =
            totals.run.as_ref().filter(|_| !session.global.sandbox && (totals.can_resume || totals.left() > 0))?;
        let flag = if self == Self::ByFlag { "run it again with --resume, or " } else { "" };
        Some(format!("to finish it, {flag}run `{}`", session.command(&format!("resume {run}"))))
    }
}

/// Only where undo can work: the org outlives this process, and some write of the run can be reversed.
pub fn offer_undo(session: &Session, totals: &Totals) {
    let can_undo = |run: &&String| {
        !session.global.sandbox
            && session.journals().is_ok_and(|journals| journals.get(Some(run)).is_ok_and(|run| run.can_undo))
    };
    if let Some(run) = totals.run.as_ref().filter(can_undo) {
        say(format_args!("To undo: {}", session.command(&format!("undo {run}"))));
    }
}

/// The counts of a plan or a run, for a program. People get them in words.
pub fn say_summary(totals: &Totals) {
    say_json("summary", || {
        let counts = Json::encode(totals).unwrap_or_default();
        counts.with_member(&["left"], totals.left().into()).unwrap_or(counts)
    });
}

/// The environment may hold another org's token, and nothing else would show it.
pub fn say_org(totals: &Totals) {
    if let Some(org) = &totals.org {
        say(printable(&format!("It is for {org}.")));
    }
}

pub fn say_stopped(totals: &Totals) {
    if let Some(reason) = &totals.stopped {
        say(format_args!("It stopped early: {}.", printable(reason.trim_end_matches('.'))));
    }
}

fn say_some(rows: &[(u64, String)]) {
    rows.iter().take(MOST_SAID).for_each(|(row, cause)| say(printable(&format!("row {row}: {cause}"))));
    if rows.len() > MOST_SAID {
        say(format_args!("… and {} more like that", rows.len() - MOST_SAID));
    }
}

impl Outcomes {
    pub fn note(&mut self, row: &RowReport) {
        let Some(error) = &row.error else { return };
        match row.outcome {
            RowOutcome::Refused => &mut self.refused,
            RowOutcome::Failed => &mut self.failed,
            _ => &mut self.incomplete,
        }
        .push((row.row, error.to_string()));
        self.has_conflict |= error.kind() == ErrorKind::Conflict;
        if error.kind() == ErrorKind::NotSignedIn {
            self.sign_in = Some(error.clone());
        }
    }

    /// Said again on stderr, where it is not lost among the rows.
    pub fn summarise(&self, totals: &Totals, failed: &str, left: &str) {
        [&self.refused, &self.failed, &self.incomplete].into_iter().for_each(|rows| say_some(rows));
        let counts = counts(&[
            (totals.planned, "to send"),
            (totals.applied, "applied"),
            (totals.done_earlier, "done earlier"),
            (totals.unchanged, "with no change"),
            (totals.refused, "refused"),
            (totals.failed, failed),
            (totals.partial, "applied in part"),
            (totals.unknown, "of unknown outcome"),
            (totals.left(), left),
        ]);
        say_summary(totals);
        say_org(totals);
        say(format_args!("Rows: {counts}."));
        say_stopped(totals);
    }

    pub fn conclude_plan(self, plan: &Plan, may_replace: bool, options: &PlanOptions) -> Result<()> {
        let totals = plan.totals();
        self.summarise(&totals, "that would fail", "not reached");
        if let Some(error) = self.sign_in {
            return Err(error.into());
        }
        if totals.irreversible > 0 {
            say(format_args!("{} of them cannot be undone, or only in part.", totals.irreversible));
        }
        if let Some(reason) = &totals.replaces {
            let flag = if may_replace { "" } else { " Applying needs --replace." };
            say(format_args!("{reason}. It wipes what is not given, and cannot be undone.{flag}"));
        }
        if let Some(run) = totals.interrupted.as_ref().filter(|_| totals.done_earlier + totals.unknown == 0) {
            say(format_args!("The run {run} of this file has not finished; applying needs --resume or --restart."));
        }
        if let Some(run) = &totals.repeats {
            say(format_args!("The run {run} has created these objects already; applying needs --restart."));
        }
        let unsaved = if options.only_shows() { "" } else { ", and no plan was saved" };
        if totals.refused > 0 {
            return Err(refused(format!("mend the refused rows first; no write was sent{unsaved}")));
        }
        let in_part = |cause: String| Err(anyhow!(cause).context(InPart("not every row could be planned".into())));
        if totals.left() > 0 {
            return in_part(format!("no write was sent{unsaved}"));
        }
        say_cost(plan);
        match &options.save_plan {
            Some(_) if totals.replaces.is_some() && !may_replace => {
                let cause = "no plan was saved, since it would wipe what cannot be read";
                return Err(Error::refused(cause).with_remedy(Remedy::AllowReplace).into());
            }
            Some(_) if totals.planned == 0 && totals.failed > 0 => {
                return in_part(format!("no write was sent{unsaved}"));
            }
            Some(path) => save_plan(plan, path)?,
            None if totals.failed > 0 => {}
            None if totals.planned == 0 && !totals.can_resume => say("No write was sent, and none is needed."),
            None => say("No write was sent. Add --apply to send them."),
        }
        if totals.failed > 0 { in_part("no write was sent".into()) } else { Ok(()) }
    }

    pub fn conclude_run(self, session: &Session, totals: &Totals, resuming: Resuming) -> Result<()> {
        self.summarise(totals, "failed", "not sent");
        if totals.refused > 0 {
            return Err(refused("mend the refused rows first; no write was sent"));
        }
        offer_undo(session, totals);
        let has_written = totals.applied + totals.done_earlier + totals.partial + totals.unknown > 0;
        if let Some(error) = self.sign_in.filter(|_| !has_written) {
            return Err(error.into());
        }
        let only_failed = totals.left() + totals.partial + totals.unknown == 0;
        let advice = match resuming.advice(session, totals) {
            _ if only_failed && self.has_conflict => "plan those that failed again, from the org as it is now".into(),
            Some(advice) if only_failed => format!("{MEND}; if the cause has passed, then {advice}"),
            Some(advice) => advice,
            None if totals.left() > 0 => "the rest was not sent".into(),
            None if totals.unknown > 0 => {
                "check those of unknown outcome yourself, since they are not sent again".into()
            }
            None if totals.failed > 0 => MEND.into(),
            None if totals.partial > 0 || !self.incomplete.is_empty() => "the lines above say what is missing".into(),
            None => return Ok(()),
        };
        Err(anyhow!(advice).context(InPart("not every row was applied".into())))
    }
}
