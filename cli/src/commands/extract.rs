//! `cordboard extract`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use cordboard::Mode;
use cordboard_extract::{Format, Summary};
use jiff::civil::Date;

use crate::console::{printable, say};
use crate::exit::{InPart, refused};
use crate::session::Session;

#[derive(Clone, Copy, ValueEnum)]
enum Output {
    Jsonl,
    Csv,
}

#[derive(Args)]
pub struct Extract {
    /// The folder of tables. It is made if it is missing
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The first UTC day, such as 2026-03-04 [default: that of the folder's earlier runs, or else 30 days ago]
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    /// The tables' format [default: that of the folder's earlier runs, or else jsonl]
    #[arg(short, long, value_name = "FORMAT")]
    output: Option<Output>,
}

impl Extract {
    pub async fn run(self, session: &Session) -> Result<()> {
        let date = |text: &String| {
            text.trim()
                .parse::<Date>()
                .map_err(|_| refused(format!("--from is \"{text}\"; give a date such as 2026-03-04")))
        };
        let mut extract = cordboard_extract::Extract::new(&self.folder);
        extract.from = self.from.as_ref().map(date).transpose()?;
        extract.format =
            self.output.map(|output| if matches!(output, Output::Csv) { Format::Csv } else { Format::Jsonl });
        let client = session.client(Mode::default())?;
        session.catch_interrupt();
        let Summary { fetched, mut failures, .. } = extract.run(&client).await?;
        for table in BTreeSet::from_iter(fetched.iter().map(|day| day.table)) {
            // A day that took a job and then a query counts as it was left.
            let days =
                BTreeMap::from_iter(fetched.iter().filter(|day| day.table == table).map(|day| (day.day, day.rows)));
            say(format_args!(
                "{table}: {} rows, in the {} days that were fetched.",
                days.values().sum::<u64>(),
                days.len()
            ));
        }
        if failures.is_empty() {
            return Ok(());
        }
        let first = failures.remove(0);
        failures.iter().for_each(|failure| say(format_args!("warning: {}", printable(failure.message()))));
        if fetched.is_empty() {
            return Err(first.into());
        }
        Err(anyhow!(first).context(InPart("not every table is up to date; the same command goes on from here".into())))
    }
}
