//! `cordboard sync`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use cordboard::CallContext;
use cordboard_runs::Start;
use cordboard_sheets::read::Options;
use cordboard_snapshots::{Leavers, Synced, sheet_operation, sheet_options};

use crate::console::say;
use crate::output::overwriting::check_apart;
use crate::output::{OutputOptions, SheetOptions};
use crate::run::{PlanOptions, Resuming, Rows, apply_stored, say_warnings};
use crate::session::Session;
use crate::{input, sheet_file};

#[derive(Args)]
pub struct Sync {
    /// A kind of object, such as user. `cordboard kinds` lists them
    kind: String,
    /// A CSV or xlsx file with a header row and a row for each object, or - for stdin
    file: PathBuf,
    /// Match rows by this field or column, such as employerInfo.employeeId [default: the email or name]
    #[arg(long, value_name = "FIELD")]
    key: Option<String>,
    /// What becomes of the objects that the sheet lacks [default: they are left alone]
    #[arg(long, value_name = "WHAT")]
    missing: Option<Missing>,
    /// Only objects with this value count as missing, such as department=Sales
    #[arg(long = "where", value_name = "FIELD=VALUE", requires = "missing")]
    within: Vec<String>,
    /// The object that they are in, such as the rows' data table. Repeat it for each level, outermost first
    #[arg(long = "in", value_name = "NAME")]
    parents: Vec<String>,
    #[command(flatten)]
    plan: PlanOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    sheet: SheetOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Missing {
    Deactivate,
    Delete,
}

impl Sync {
    pub fn for_profile(&mut self, name: &str) -> &mut OutputOptions {
        self.plan.for_profile(name);
        &mut self.output
    }

    pub async fn run(self, session: &Session) -> Result<()> {
        self.plan.check(&self.output)?;
        let outputs = [("--out", self.output.out.as_deref()), ("--save-plan", self.plan.save_plan.as_deref())];
        check_apart(&outputs, [&*self.file])?;
        let kind = session.registry.kinds().get(&self.kind)?.name.clone();
        let (operation, mut options) = (sheet_operation(&session.registry, &kind)?, Options::from(self.sheet));
        (options.encoding, options.time_zone) = (session.global.encoding.clone(), session.time_zone());
        let options = sheet_options(&session.registry, &kind, self.key.as_deref(), options)?;
        let mut sync = cordboard_snapshots::Sync::of(&kind, sheet_file::read(&self.file, &operation, &options)?);
        (sync.key, sync.parents, sync.within) = (self.key, self.parents, input::pairs("condition", &self.within)?);
        sync.missing = self.missing.map(|missing| match missing {
            Missing::Deactivate => Leavers::Deactivate,
            Missing::Delete => Leavers::Delete,
        });
        let (client, journals) = (self.plan.limit.on(&session.client_for_run()?), session.journals()?);
        // Unlike a run's writes, its reads are cut off by Ctrl-C.
        let mut reading = CallContext::default();
        reading.cancellation = Some(session.cancellation.clone());
        let reader = client.with_context(reading);
        let say_about = |synced: Synced| {
            say(format_args!("Rows that are as in the org already: {}.", synced.unchanged));
            synced.plan
        };
        if self.plan.apply {
            self.output.check_ending()?;
            // Two copies that planned together would each create every new object.
            let _alone = journals.alone(&client, &format!("sync of the kind {kind}")).await?;
            let plan = say_about(sync.plan(&reader, &journals, drop).await?);
            say_warnings(&plan);
            return apply_stored(session, &client, plan, Start::Afresh, self.output, Resuming::ByRun).await;
        }
        session.catch_interrupt();
        let mut rows = Rows::start(self.output, None, None)?;
        let plan = sync.plan(&reader, &journals, |row| rows.note(row)).await.map(say_about);
        let ((outcomes, printed), plan) = (rows.finish_plan(&plan), plan?);
        self.plan.after_printing(printed, || outcomes.conclude_plan(&plan, false, &self.plan))
    }
}
