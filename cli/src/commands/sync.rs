//! `cordboard sync`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use cordboard_sheets::read::Options;
use cordboard_snapshots::{Leavers, sheet_operation, sheet_options};

use crate::console::say;
use crate::output::overwriting::check_apart;
use crate::output::{OutputOptions, SheetOptions};
use crate::run::{PlanOptions, plan_or_apply_composed};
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
        // Held until the run has ended.
        let mut alone = None;
        plan_or_apply_composed(session, &client, &self.plan, self.output, async |reader, report| {
            if self.plan.apply {
                // Two copies that planned together would each create every new object.
                alone = Some(journals.alone(&client, &format!("sync of the kind {kind}")).await?);
            }
            let synced = sync.plan(reader, &journals, report).await?;
            say(format_args!("Rows that are as in the org already: {}.", synced.unchanged));
            Ok(synced.plan)
        })
        .await
    }
}
