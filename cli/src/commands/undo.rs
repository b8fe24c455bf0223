//! `cordboard undo`.

use anyhow::Result;
use clap::Args;

use crate::output::OutputOptions;
use crate::run::{PlanOptions, Rows, conclude_undo, conclude_undo_plan};
use crate::session::Session;

#[derive(Args)]
pub struct Undo {
    /// The run, as `cordboard history` lists it, or its --label [default: this org's newest that changed something and is not undone,
    /// unless a plain call has written since]
    run: Option<String>,
    /// Also set back what someone has changed since the run. The plan shows what that overwrites
    #[arg(long)]
    overwrite: bool,
    #[command(flatten)]
    plan: PlanOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Undo {
    pub fn for_profile(&mut self, name: &str) -> &mut OutputOptions {
        self.plan.for_profile(name);
        &mut self.output
    }

    pub async fn run(self, session: &Session) -> Result<()> {
        self.plan.check(&self.output)?;
        let journals = session.journals()?;
        let client = self.plan.limit.on(&session.client_for_run()?);
        let summary = match &self.run {
            Some(run) => Some(journals.named(&client, run).await?),
            None => None,
        };
        let mut undo = cordboard_runs::Undo::of(summary.as_ref().map(|run| run.id.as_str()));
        (undo.overwrite, undo.stop) = (self.overwrite, session.cancellation.child_token());
        let total = summary.map(|summary| summary.applied + summary.unknown);
        let mut rows = Rows::start(self.output, total, self.plan.only_shows().then(|| undo.stop.clone()))?;
        session.catch_interrupt();
        if self.plan.apply {
            let totals = undo.apply(&client, &journals, |row| rows.note_undo(row)).await?;
            let (_, printed) = rows.finish(&totals);
            return conclude_undo(session, &totals).and(printed);
        }
        let plan = undo.plan(&client, &journals, |row| rows.note_undo(row)).await;
        let ((_, printed), plan) = (rows.finish_plan(&plan), plan?);
        self.plan.after_printing(printed, || conclude_undo_plan(session, &plan, self.overwrite, &self.plan))
    }
}
