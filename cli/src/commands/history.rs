//! `cordboard history`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use cordboard::{Json, Mode};
use cordboard_runs::{RunState, RunSummary};

use crate::advice::explain;
use crate::console::{printable, say, warn};
use crate::output::{Destination, align};
use crate::session::Session;

#[derive(Args)]
pub struct History {
    /// How many runs to show, newest first
    #[arg(long, value_name = "N", default_value_t = 50)]
    limit: usize,
    /// List the runs of every org, and not only those of the connected one
    #[arg(long)]
    all: bool,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

impl History {
    pub async fn run(self, session: &Session) -> Result<()> {
        let journals = session.journals()?;
        let has_runs = journals.list()?.next().is_some();
        let listed: Box<dyn Iterator<Item = _>> = if self.all || !has_runs {
            Box::new(journals.list()?)
        } else {
            match async { anyhow::Ok(journals.of_org(&session.client(Mode::default())?).await?) }.await {
                Ok(ours) => Box::new(ours),
                Err(error) => {
                    say(format_args!("These are the runs of all orgs, since none is connected ({}).", explain(&error)));
                    Box::new(journals.list()?)
                }
            }
        };
        let mut readable = listed.filter_map(|run| run.inspect_err(|error| warn(error.message())).ok());
        let runs: Vec<RunSummary> = readable.by_ref().take(self.limit).collect();
        let mut out = Destination::open(None)?;
        if self.json {
            writeln!(out, "{}", Json::encode(&runs)?.view().pretty(0))?;
        } else if !has_runs {
            say("No run has been journaled. `set`, `bulk`, tasks and the explorer's writes are.");
        } else if runs.is_empty() {
            say(if self.all {
                "No run can be shown."
            } else {
                "This org has no run to show; --all lists every org's."
            });
        } else {
            let header = ["run", "started", "org", "operation", "file", "writes", "state"].map(String::from).to_vec();
            align(&[header].into_iter().chain(runs.iter().map(row)).collect::<Vec<_>>(), &mut out)?;
        }
        if !self.json && runs.iter().any(|run| run.state == RunState::Interrupted) {
            say("To finish an interrupted run: cordboard resume RUN");
        }
        if readable.next().is_some() {
            say("There are older runs; --limit shows more.");
        }
        out.finish()
    }
}

fn row(run: &RunSummary) -> Vec<String> {
    let local = run.started.parse::<jiff::Timestamp>().map(|at| at.to_zoned_datetime(jiff::tz::TimeZone::system()));
    let state = match run.state {
        RunState::Running => "running",
        RunState::Interrupted => "interrupted",
        RunState::PartlyUndone => "partly undone",
        RunState::Undone => "undone",
        _ => "finished",
    };
    let unknown = if run.unknown == 0 { String::new() } else { format!(", {} unknown", run.unknown) };
    let cells = [
        &run.id,
        &local.map_or_else(|_| run.started.clone(), |at| at.strftime("%F %R").to_string()),
        run.org_name.as_ref().unwrap_or(&run.api_url),
        &run.label.as_ref().map_or_else(|| run.operation.clone(), |label| format!("{} ({label})", run.operation)),
        run.source.as_deref().unwrap_or_default(),
        &format!("{}{unknown}", run.applied),
        state,
    ];
    cells.map(printable).to_vec()
}
