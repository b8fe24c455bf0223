//! `cordboard history`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use cordboard::Json;
use cordboard_runs::{RunState, RunSummary};

use crate::console::{printable, say, warn};
use crate::output::{Destination, align};
use crate::session::Session;

#[derive(Args)]
pub struct History {
    /// How many runs to show, newest first
    #[arg(long, value_name = "N", default_value_t = 50)]
    limit: usize,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

impl History {
    pub async fn run(self, session: &Session) -> Result<()> {
        let listed = session.journals()?.list()?;
        let mut readable = listed.filter_map(|run| run.inspect_err(|error| warn(error.message())).ok());
        let runs: Vec<RunSummary> = readable.by_ref().take(self.limit).collect();
        let mut out = Destination::open(None)?;
        if self.json {
            writeln!(out, "{}", Json::encode(&runs)?.view().pretty(0))?;
        } else if runs.is_empty() {
            say("No run has been journaled. Bulk runs, tasks and the explorer's writes are.");
        } else {
            let header = ["run", "started", "org", "operation", "file", "writes", "state"].map(String::from).to_vec();
            align(&[header].into_iter().chain(runs.iter().map(row)).collect::<Vec<_>>(), &mut out)?;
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
        &run.operation,
        run.source.as_deref().unwrap_or_default(),
        &format!("{}{unknown}", run.applied),
        state,
    ];
    cells.map(printable).to_vec()
}
