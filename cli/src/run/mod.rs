//! What the commands that plan, apply and undo share: their flags, their rows, and their last words.

mod limit;
mod outcomes;
mod replies;
mod rows;
mod saving;
mod secrets;
mod undoing;

use anyhow::Result;
use cordboard::{Client, Remedy};
use cordboard_runs::{Bulk, Plan, RowReport, Start};

pub use self::limit::ChangeLimit;
pub use self::outcomes::{Resuming, offer_undo, say_org, say_stopped, say_summary};
pub use self::replies::prepare_call_output;
pub use self::rows::Rows;
pub use self::saving::{PlanOptions, check_plan_path, of_profile, save_plan, some_of};
pub use self::secrets::SecretOptions;
pub use self::undoing::{conclude_undo, conclude_undo_plan, summarise_undo};
use crate::console::{printable, say, warn};
use crate::output::OutputOptions;
use crate::report::heading;
use crate::session::Session;

/// The sheet that a run's rows come from.
pub trait RowSource: Sync {
    /// The same report, in the sheet's own terms.
    fn explain(&self, row: RowReport) -> RowReport;
    /// Keeps the rows that failed, each with its cause.
    fn keep_failures(&self, failed: &[(u64, String)]);
}

pub fn start_of(resume: bool, restart: bool) -> Start {
    match (resume, restart) {
        (true, _) => Start::Resume,
        (_, true) => Start::Restart,
        _ => Start::Afresh,
    }
}

pub async fn plan_or_apply(
    session: &Session,
    client: &Client,
    mut bulk: Bulk,
    options: &PlanOptions,
    mut output: OutputOptions,
    source: Option<&dyn RowSource>,
) -> Result<()> {
    if options.apply {
        replies::prepare_output(&session.registry, &bulk.operation, &mut output)?;
    }
    let (journals, may_replace, client) = (session.journals()?, bulk.replace, &options.limit.on(client));
    bulk.stop = session.cancellation.child_token();
    let stop = options.only_shows().then(|| bulk.stop.clone());
    let (operation, is_sheet) = (session.registry.get(&bulk.operation)?, output.is_sheet());
    let mut rows = Rows::start(output, Some(bulk.rows.len() as u64), stop)?.of_operation(&operation, is_sheet);
    session.catch_interrupt_of_run(options.apply);
    let report = |row| rows.note(if let Some(source) = source { source.explain(row) } else { without_a_sheet(row) });
    if !options.apply {
        let plan = bulk.plan(client, &journals, report).await;
        // A plan that is refused for its size is still shown whole.
        let ((outcomes, printed), mut plan) = (rows.finish_plan(&plan), plan?);
        say_uses(session, client, &mut plan).await;
        return options.after_printing(printed, || outcomes.conclude_plan(&plan, may_replace, options));
    }
    let totals = bulk.apply(client, &journals, report).await?;
    let (outcomes, printed) = rows.finish(&totals);
    // An interrupted run's failures come back with the rest, once it is resumed.
    if let Some(source) = source.filter(|_| totals.left() == 0 && !outcomes.failed.is_empty()) {
        source.keep_failures(&outcomes.failed);
    }
    let resuming = if source.is_some() { Resuming::ByFlag } else { Resuming::ByRun };
    outcomes.conclude_run(session, &totals, resuming).and(printed)
}

/// Says what uses the objects that a plan deletes. The plan is whole without that, so a failure is only a warning.
async fn say_uses(session: &Session, client: &Client, plan: &mut Plan) {
    let noting = session.cancellation.run_until_cancelled(cordboard_snapshots::note_uses_in(client, plan)).await;
    let places = noting.transpose().inspect_err(|error| warn(&format!("what uses them is not known: {error}")));
    for step in places.ok().flatten().unwrap_or_default().into_iter().map(|place| &plan.steps()[place]) {
        say(printable(&format!(
            "{}: {}.",
            heading(&step.summary, &step.target),
            step.note.as_deref().unwrap_or_default()
        )));
    }
}

/// The flags that pass over a column mean nothing where the row was typed in.
fn without_a_sheet(mut row: RowReport) -> RowReport {
    let advice = |remedy: &Remedy| matches!(remedy, Remedy::IgnoreColumn(_)).then(|| "leave it out".into());
    row.error = row.error.map(|error| error.with_advice(advice));
    row
}

/// Applies a plan that was made earlier, or goes on with it.
pub async fn apply_stored(
    session: &Session,
    client: &Client,
    plan: Plan,
    start: Start,
    mut output: OutputOptions,
    resuming: Resuming,
) -> Result<()> {
    let is_undo = plan.undoes().is_some();
    if !is_undo && !plan.is_composed() {
        replies::prepare_output(&session.registry, plan.operation(), &mut output)?;
    }
    let mut rows = Rows::start(output, Some(plan.totals().rows), None)?;
    let mut run = secrets::start_asking(plan, client, &session.journals()?, start).await?;
    // Not sooner, or Ctrl-C could not end a prompt.
    session.catch_interrupt_of_run(!is_undo);
    run.stop = session.cancellation.child_token();
    let totals = run.finish(|row| if is_undo { rows.note_undo(row) } else { rows.note(row) }).await;
    let (outcomes, printed) = rows.finish(&totals);
    let concluded =
        if is_undo { conclude_undo(session, &totals) } else { outcomes.conclude_run(session, &totals, resuming) };
    concluded.and(printed)
}

/// For a plan of many operations. `make` gets the client to read with, and where to report each row.
pub async fn plan_or_apply_composed(
    session: &Session,
    client: &Client,
    options: &PlanOptions,
    output: OutputOptions,
    make: impl AsyncFnOnce(&Client, &mut (dyn FnMut(RowReport) + Send)) -> Result<Plan, cordboard::Error>,
) -> Result<()> {
    // Unlike a run's writes, its reads are cut off by Ctrl-C.
    let mut reading = cordboard::CallContext::default();
    reading.cancellation = Some(session.cancellation.clone());
    let reader = client.with_context(reading);
    if options.apply {
        output.check_ending()?;
        let plan = make(&reader, &mut drop).await?;
        say_warnings(&plan);
        return apply_stored(session, client, plan, Start::Afresh, output, Resuming::ByRun).await;
    }
    session.catch_interrupt();
    let mut rows = Rows::start(output, None, None)?;
    let plan = make(&reader, &mut |row| rows.note(row)).await;
    let ((outcomes, printed), plan) = (rows.finish_plan(&plan), plan?);
    options.after_printing(printed, || outcomes.conclude_plan(&plan, false, options))
}

/// With `--apply` the plan is not shown, so its warnings are.
fn say_warnings(plan: &Plan) {
    const MOST_SAID: usize = 20;
    let warnings = plan.steps().iter().filter_map(|step| {
        let warning = step.irreversible.as_ref().map(|reason| format!("it cannot be undone: {reason}"));
        let words = Vec::from_iter(warning.into_iter().chain(step.note.clone()));
        (!words.is_empty()).then(|| format!("{}: {}.", heading(&step.summary, &step.target), words.join("; ")))
    });
    let warnings = Vec::from_iter(warnings);
    warnings.iter().take(MOST_SAID).for_each(|warning| say(printable(warning)));
    if warnings.len() > MOST_SAID {
        say(format_args!("… and {} more like that", warnings.len() - MOST_SAID));
    }
}
