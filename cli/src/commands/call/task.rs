//! What `call` does beyond one request: it plans and applies a task, and shows a plan.

use std::path::Path;

use anyhow::{Result, anyhow};
use cordboard::registry::{Descriptor, Effect};
use cordboard::{Call, Client, Error, ErrorKind, Json};
use cordboard_runs::{Bulk, Plan, RowOutcome, RowReport, Start, Step, Totals, read_for_edit};
use http::Method;

use crate::console::{clear_progress, say, warn};
use crate::exit::{InPart, refused};
use crate::output::{OutputOptions, Printer};
use crate::report::{Reporter, counts, describe_write, say_cost};
use crate::run::{Resuming, offer_undo, save_plan, say_org, say_stopped, say_summary};
use crate::session::{Session, finishing_writes};

const SEE_WARNINGS: &str = "the warnings say what is missing";

fn effect_of(descriptor: &Descriptor, call: &Call) -> Result<Effect> {
    Ok(descriptor.effect_of(&descriptor.normalize(call.params.clone())?))
}

fn one_row(session: &Session, call: Call, start: Start) -> Bulk {
    let mut bulk = Bulk::of(call.name, call.params);
    (bulk.start, bulk.stop) = (start, session.cancellation.child_token());
    bulk
}

fn in_part(cause: anyhow::Error) -> anyhow::Error {
    cause.context(InPart("not all of its work was done".into()))
}

fn print(result: &Json, mut printer: Printer, is_whole: bool) -> Result<()> {
    clear_progress();
    printer.rows(result.view()).and_then(|()| printer.destination.finish_if(is_whole))
}

pub async fn run(session: &Session, client: &Client, call: Call, start: Start, printer: Printer) -> Result<()> {
    let descriptor = session.registry.get(&call.name)?;
    let effect = effect_of(&descriptor, &call)?;
    if effect == Effect::Read {
        let reply = client.execute(call).await.map_err(|error| match error.kind() {
            ErrorKind::Cancelled => anyhow!(error).context(InPart("interrupted, with no rows to keep".into())),
            _ => error.into(),
        })?;
        let printed = print(&reply.json()?, printer, !reply.is_in_part());
        return if reply.is_in_part() { Err(in_part(anyhow!(SEE_WARNINGS))) } else { printed };
    }
    client.permits(&descriptor, effect)?;
    let journals = session.journals()?;
    let plan = one_row(session, call, start).plan(client, &journals, drop).await?;
    let (mut row, mut totals) = (plan.rows().next(), plan.totals());
    say_org(&totals);
    if totals.refused == 0 && !plan.steps().is_empty() {
        let mut run = plan.start(&finishing_writes(client), &journals, start).await?;
        run.stop = session.cancellation.child_token();
        row = None;
        totals = run.finish(|report| row = Some(report)).await;
        say_stopped(&totals);
        offer_undo(session, &totals);
    }
    say_summary(&totals);
    conclude(session, row, &totals, printer)
}

fn conclude(session: &Session, row: Option<RowReport>, totals: &Totals, printer: Printer) -> Result<()> {
    let advice = Resuming::ByFlag.advice(session, totals);
    let Some(RowReport { outcome, steps, body, error, .. }) = row else {
        return Err(anyhow!(advice.unwrap_or_else(|| "no write was sent".into())).context(InPart("interrupted".into())));
    };
    let error = error.map(|error| error.with_advice(crate::advice::for_remedy));
    // Where no write worked, the first failure is the task's error, and there is no result to print.
    let has_done_nothing = outcome != RowOutcome::Partial && steps.is_empty();
    let is_whole_story =
        |error: &&Error| body.is_none() || !matches!(error.kind(), ErrorKind::InPart | ErrorKind::Conflict);
    if let Some(error) = error.as_ref().filter(|_| has_done_nothing).filter(is_whole_story) {
        advice
            .into_iter()
            .filter(|_| outcome == RowOutcome::Unknown)
            .for_each(|advice| say(format_args!("hint: {advice}")));
        return Err(error.clone().into());
    }
    let printed = body.as_ref().map_or(Ok(()), |result| print(result, printer, error.is_none()));
    let Some(error) = error else {
        if outcome == RowOutcome::DoneEarlier {
            say("It was done earlier, so nothing was sent.");
        }
        return printed;
    };
    Err(in_part(advice.map_or_else(|| anyhow!("{error}"), |advice| anyhow!("{error}; {advice}"))))
}

pub async fn plan(
    session: &Session,
    client: &Client,
    call: Call,
    start: Start,
    output: OutputOptions,
    save_as: Option<&Path>,
) -> Result<()> {
    let descriptor = session.registry.get(&call.name)?;
    let only_reads = effect_of(&descriptor, &call)? == Effect::Read;
    if only_reads && save_as.is_some() {
        return Err(refused(format!("{} only reads here, so there is no plan to save", descriptor.name)));
    }
    let reporter = Reporter::start(output, None)?;
    let plan = if only_reads { Plan::default() } else { plan_of(session, client, &descriptor, call, start).await? };
    let writes = plan.steps();
    writes.iter().for_each(|write| reporter.send(write.clone(), Step::to_json, describe_write));
    let printed = reporter.finish(true);
    let for_good = writes.iter().filter(|write| write.irreversible.is_some()).count() as u64;
    let counts = counts(&[(writes.len() as u64 - for_good, "that can be undone"), (for_good, "that cannot be undone")]);
    say_summary(&plan.totals());
    say_org(&plan.totals());
    say(format_args!("Writes: {counts}. None was sent."));
    say_cost(&plan);
    save_as.map_or(Ok(()), |path| save_plan(&plan, path)).and(printed)
}

async fn plan_of(
    session: &Session,
    client: &Client,
    descriptor: &Descriptor,
    call: Call,
    start: Start,
) -> Result<Plan> {
    let mut bulk = one_row(session, call, start);
    // `call` never merges, so the plan of its PUT must show that a field which the body lacks is lost.
    if descriptor.method == Some(Method::PUT) {
        bulk.replace = true;
        for row in &mut bulk.rows {
            row.original = read_for_edit(client, &descriptor.name, row.params.clone()).await?;
        }
    }
    let plan = bulk.plan(client, &session.journals()?, drop).await?;
    let row = plan.rows().next().ok_or_else(|| Error::new(ErrorKind::Cancelled, "interrupted; no write was sent"))?;
    match (row.outcome, row.error) {
        (RowOutcome::Refused | RowOutcome::Failed, Some(error)) if plan.steps().is_empty() => return Err(error.into()),
        (_, Some(error)) => warn(error.message()),
        _ => {}
    }
    Ok(plan)
}
