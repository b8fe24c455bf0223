//! `cordboard undo`.

use anyhow::{Result, anyhow};
use clap::Args;
use cordboard::Json;
use cordboard_runs::{UndoOutcome, UndoReport, UndoTotals};

use crate::console::{say, show_count};
use crate::exit::InPart;
use crate::output::OutputOptions;
use crate::report::{Reporter, counts, describe_changes, heading};
use crate::session::Session;

#[derive(Args)]
pub struct Undo {
    /// The run, as `cordboard history` lists it [default: the last]
    run: Option<String>,
    /// Send the writes. Without this, show what would be undone
    #[arg(long)]
    apply: bool,
    #[command(flatten)]
    output: OutputOptions,
}

impl Undo {
    pub async fn run(self, session: &Session) -> Result<()> {
        let journals = session.journals()?;
        let summary = journals.get(self.run.as_deref())?;
        let client = session.client_for_run()?;
        let mut undo = cordboard_runs::Undo::of(Some(&summary.id));
        undo.stop = session.cancellation.child_token();
        let reporter = Reporter::start(self.output, (!self.apply).then(|| undo.stop.clone()))?;
        session.catch_interrupt();
        let mut done = 0;
        let report = |write: UndoReport| {
            reporter.send(|| Json::encode(&write).ok().into(), || in_words(&write));
            done += 1;
            show_count(done, summary.applied + summary.unknown);
        };
        let totals = if self.apply {
            undo.apply(&client, &journals, report).await
        } else {
            undo.plan(&client, &journals, report).await
        }?;
        let printed = reporter.finish();
        conclude(self.apply, &totals, &summary.operation).and(printed)
    }
}

fn conclude(is_applied: bool, totals: &UndoTotals, operation: &str) -> Result<()> {
    let UndoTotals { run, skipped, irreversible, failed, left, .. } = totals;
    let counts = counts(&[
        (totals.planned, "to undo"),
        (totals.undone, "undone"),
        (totals.nothing_to_do, "as they were already"),
        (*skipped, "skipped"),
        (*irreversible, "that cannot be undone"),
        (*failed, "failed"),
        (*left, "not reached"),
    ]);
    say(format_args!("Writes of the run {run} ({operation}): {counts}."));
    match (is_applied, failed + left, skipped + irreversible) {
        (false, 0, _) => say(format_args!("No write was sent. To undo: cordboard undo {run} --apply")),
        (_, 0, 0) => {}
        (_, 0, _) => {
            return Err(anyhow!("the rest is as the run or a later change left it")
                .context(InPart("not every write was undone".into())));
        }
        _ => return Err(anyhow!("run it again to try the rest").context(InPart("not every write had its turn".into()))),
    }
    Ok(())
}

fn in_words(write: &UndoReport) -> Vec<String> {
    let row = write.row.map(|row| format!("Row {row}: ")).unwrap_or_default();
    let (verdict, is_acted_on) = match write.outcome {
        UndoOutcome::Planned => ("undo", true),
        UndoOutcome::Undone => ("undone", true),
        UndoOutcome::NothingToDo => ("as it was already", false),
        UndoOutcome::Skipped => ("skipped", false),
        UndoOutcome::Irreversible => ("cannot be undone", false),
        _ => ("failed", false),
    };
    let mut lines = vec![format!("{row}{}: {verdict}", heading(&write.summary, &write.target))];
    lines.extend(write.reason.iter().map(|reason| format!("    {reason}")));
    lines.extend(describe_changes(&write.changes).filter(|_| is_acted_on));
    lines
}
