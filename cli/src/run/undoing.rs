//! The last words of an undo or of its plan, and its exit code.

use anyhow::{Result, anyhow};
use cordboard_runs::{Plan, Totals, UndoTotals};

use super::outcomes::{say_org, say_stopped, say_summary};
use super::saving::{PlanOptions, save_plan};
use crate::console::say;
use crate::exit::InPart;
use crate::report::{counts, say_cost};
use crate::session::Session;

pub fn summarise_undo(session: &Session, totals: &Totals) -> UndoTotals {
    let writes = UndoTotals::of(totals);
    let counts = counts(&[
        (writes.planned, "to undo"),
        (writes.undone, "undone"),
        (writes.nothing_to_do, "as they were already"),
        (writes.skipped, "skipped"),
        (writes.irreversible, "that cannot be undone"),
        (writes.failed, "failed"),
        (writes.left, "not reached"),
    ]);
    let summary = session.journals().ok().and_then(|journals| journals.get(Some(&writes.run)).ok());
    let operation = summary.map(|summary| format!(" ({})", summary.operation)).unwrap_or_default();
    say_summary(totals);
    say_org(totals);
    say(format_args!("Writes of the run {}{operation}: {counts}.", writes.run));
    say_stopped(totals);
    writes
}

fn check_each_had_its_turn(writes: &UndoTotals) -> Result<()> {
    if writes.failed + writes.left == 0 {
        return Ok(());
    }
    Err(anyhow!("undo it again to try the rest").context(InPart("not every write had its turn".into())))
}

pub fn conclude_undo_plan(session: &Session, plan: &Plan, overwrite: bool, options: &PlanOptions) -> Result<()> {
    let writes = summarise_undo(session, &plan.totals());
    say_cost(plan);
    match &options.save_plan {
        Some(_) if writes.left > 0 => say("No write was sent, and no plan was saved."),
        Some(path) => save_plan(plan, path)?,
        None if plan.steps().is_empty() => say("No write was sent, and there is none to send."),
        None => {
            let flag = if overwrite { " --overwrite" } else { "" };
            let command = session.command(&format!("undo {}{flag} --apply", writes.run));
            say(format_args!("No write was sent. To undo: {command}"));
        }
    }
    check_each_had_its_turn(&writes)
}

pub fn conclude_undo(session: &Session, totals: &Totals) -> Result<()> {
    let writes = summarise_undo(session, totals);
    check_each_had_its_turn(&writes)?;
    if writes.skipped + writes.irreversible == 0 {
        return Ok(());
    }
    Err(anyhow!("the rest is as the run or a later change left it")
        .context(InPart("not every write was undone".into())))
}
