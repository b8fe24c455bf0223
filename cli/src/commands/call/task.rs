//! What `call` does beyond one request: it journals a task, and shows a plan.

use anyhow::{Result, anyhow};
use cordboard::{Call, Client};
use cordboard_runs::Recorded;

use crate::console::say;
use crate::exit::InPart;
use crate::output::{OutputOptions, Printer};
use crate::report::{Reporter, counts, describe_write};
use crate::session::Session;

pub async fn run(session: &Session, client: &Client, call: Call, mut printer: Printer) -> Result<()> {
    let Recorded { outcome, run, .. } = session.journals()?.execute(client, call).await;
    if let Some(run) = run.filter(|_| !session.global.sandbox) {
        say(format_args!("To undo: cordboard undo {run}"));
    }
    let reply = outcome?;
    let printed = printer.rows(reply.json()?.view()).and_then(|()| printer.destination.finish());
    if reply.is_in_part() {
        return Err(anyhow!("the warnings say what is missing").context(InPart("not all of its work was done".into())));
    }
    printed
}

pub async fn plan(client: &Client, call: Call, output: OutputOptions) -> Result<()> {
    let reporter = Reporter::start(output, None)?;
    let writes = cordboard_runs::Plan::of(client, call).await?.steps;
    writes.iter().for_each(|write| reporter.send(|| write.to_json(), || describe_write(write)));
    reporter.finish()?;
    let for_good = writes.iter().filter(|write| write.irreversible.is_some()).count() as u64;
    let counts = counts(&[(writes.len() as u64 - for_good, "that can be undone"), (for_good, "that cannot be undone")]);
    say(format_args!("Writes: {counts}. None was sent."));
    Ok(())
}
