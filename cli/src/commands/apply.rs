//! `cordboard apply`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use cordboard_files::decode_text;
use cordboard_runs::Plan;

use crate::console::{printable, say};
use crate::exit::refused;
use crate::input;
use crate::output::OutputOptions;
use crate::output::overwriting::check_apart;
use crate::report::say_cost;
use crate::run::{ChangeLimit, Resuming, Rows, SecretOptions, apply_stored, start_of, summarise_undo};
use crate::session::Session;

const MAX_PLAN_BYTES: usize = 512 << 20;

#[derive(Args)]
pub struct Apply {
    /// A plan that --save-plan stored, or - for stdin
    file: PathBuf,
    /// Show the plan, and send nothing
    #[arg(long, conflicts_with_all = ["resume", "restart", "max_changes"])]
    show: bool,
    /// Go on with the plan's unfinished run, and repeat none of its writes
    #[arg(long)]
    resume: bool,
    /// Send it regardless of earlier runs of this plan or its sheet, which may repeat writes
    #[arg(long, conflicts_with = "resume")]
    restart: bool,
    #[command(flatten)]
    limit: ChangeLimit,
    #[command(flatten)]
    secrets: SecretOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Apply {
    pub async fn run(self, session: &Session) -> Result<()> {
        check_apart(&[("--out", self.output.out.as_deref())], self.secrets.files().chain([&*self.file]))?;
        let mut plan = read(&self.file)?;
        if self.show {
            return show(session, &plan, self.output);
        }
        let client = self.limit.on(&session.client_for_run()?);
        self.secrets.give_to(&mut plan, session.global.encoding())?;
        let start = start_of(self.resume, self.restart);
        apply_stored(session, &client, plan, start, self.output, Resuming::ByFlag).await
    }
}

fn read(file: &Path) -> Result<Plan> {
    let (name, bytes) = (file.display(), input::file(file, MAX_PLAN_BYTES)?);
    if bytes.len() > MAX_PLAN_BYTES {
        return Err(refused(format!("{name} is larger than the limit of {} MiB for a plan", MAX_PLAN_BYTES >> 20)));
    }
    // A plan is saved as UTF-8, whatever encoding the files of its secrets have.
    let text =
        decode_text(&bytes, Default::default()).map_err(|cause| refused(format!("cannot read {name}: {cause}")))?;
    Ok(Plan::from_file(&text).map_err(|error| error.during(format!("cannot read {name}")))?)
}

fn show(session: &Session, plan: &Plan, output: OutputOptions) -> Result<()> {
    let (is_undo, totals) = (plan.undoes().is_some(), plan.totals());
    let mut rows = Rows::start(output, Some(totals.rows), None)?;
    plan.rows().for_each(|row| if is_undo { rows.note_undo(row) } else { rows.note(row) });
    let (outcomes, printed) = rows.finish(&totals);
    printed?;
    if is_undo {
        summarise_undo(session, &totals);
    } else {
        outcomes.summarise(&totals, "that would fail", "not reached");
    }
    say_cost(plan);
    plan.missing_secrets().iter().for_each(|name| say(printable(&format!("It needs the secret {name}."))));
    say("Nothing was sent.");
    Ok(())
}
