//! `call --wait`: a job's results, or its files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use cordboard::{Call, Client, ErrorKind};

use super::reply::{Extent, ReplyPrinter};
use crate::console::say;
use crate::exit::InPart;
use crate::output::Printer;
use crate::output::items::print_items;

pub async fn wait_for(client: &Client, call: Call, reply: &ReplyPrinter<'_>, mut printer: Printer) -> Result<()> {
    let job = match client.run_job(call).await {
        Ok(job) => job,
        Err(error) => {
            // Whoever is to approve it needs to see what it would do.
            if let Some(status) = error.body().filter(|_| error.kind() == ErrorKind::AwaitingApproval) {
                printer.value(status.view(), None)?;
                printer.destination.finish_if(false)?;
            }
            return Err(error.into());
        }
    };
    let (links, shortfall, output) = (job.links(), job.shortfall(), reply.output);
    let Some((out, (first, rest))) = output.out.as_deref().filter(|_| output.takes_a_file()).zip(links.split_first())
    else {
        if let Some(out) = output.out.as_deref().filter(|_| output.takes_a_file() && !output.wants_data()) {
            output.check_ending().context("the job has ended, and gave no file")?;
            say(format_args!("The job gave no file, so {} gets its results as JSON.", out.display()));
        }
        let outcome = print_items(job.results_then_shortfall(), printer).await;
        return outcome.map_err(|error| if shortfall.is_some() { in_part(error) } else { error });
    };
    let extent = if shortfall.is_some() { Extent::Part } else { Extent::Whole };
    // The file that was asked for comes last, so that it is there only if all the others are.
    for (index, link) in rest.iter().enumerate() {
        let path = numbered(out, index + 2);
        let printer = output.to(path.clone()).printer_for_any_name()?;
        let saved = async { reply.save(client.download_link(link).await?, printer, extent).await }.await;
        count_saved(saved, index, links.len())?;
        say(format_args!("The job's file {} is {}", index + 2, path.display()));
    }
    let saved = async { reply.save(client.download_link(first).await?, printer, extent).await }.await;
    count_saved(saved, rest.len(), links.len())?;
    shortfall.map_or(Ok(()), |undone| Err(in_part(anyhow!(undone))))
}

fn in_part(cause: anyhow::Error) -> anyhow::Error {
    cause.context(InPart("not all of its work was done".into()))
}

fn count_saved(outcome: Result<()>, saved: usize, all: usize) -> Result<()> {
    if saved == 0 {
        return outcome;
    }
    outcome.with_context(|| InPart(format!("{saved} of the job's {all} files were saved")))
}

/// `export.csv` becomes `export-2.csv`.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
    path.with_file_name(name)
}
