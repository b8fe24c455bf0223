//! The tool that applies a held plan. The run belongs to the server, and outlasts the request that started it.

use std::sync::Arc;
use std::time::Duration;

use cordboard_executor::{CallContext, CancellationToken, Client, Error, ErrorKind};
use cordboard_registry::Json;
use cordboard_runs::{Journals, RowReport, Start, Totals, UndoReport};
use serde::Deserialize;

use crate::advice;
use crate::answer::Answer;
use crate::cut::{Window, compact};
use crate::held_plans::{HeldPlan, HeldPlans, MOST_HELD, Stage};
use crate::outcome::Outcome;
use crate::progress_log::ProgressLog;
use crate::secrets::Redactor;
use crate::server::{Server, why_closing};
use crate::tools::APPLY_PLAN;

/// How long runs have once the client has gone. They are told to stop shortly before it is over.
const LAST_RUNS: Duration = Duration::from_secs(4);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arguments {
    id: String,
    reply: Option<u64>,
    #[serde(default)]
    part: String,
    #[serde(default)]
    offset: usize,
}

impl Server {
    pub async fn apply_plan(&self, given: Arguments, cancelled: &CancellationToken) -> Result<Answer, Error> {
        let window = Window::at(given.part, given.offset);
        if let Some(number) = given.reply {
            return self.answer_again(number, APPLY_PLAN, &window);
        }
        let held = self.plans.get(&given.id).ok_or_else(|| {
            Error::refused(format!(
                "no plan with this id is held, so nothing was sent now. The server holds its last {MOST_HELD}; \
                 a new plan shows what is still to change"
            ))
        })?;
        self.writes.check_plan(&held.plan, &self.registry)?;
        let (client, journals) = (self.org.client()?, self.org.journals()?);
        let redactor = self.redactor(self.registry.get(held.plan.operation())?);
        if held.claim() {
            self.start(held.clone(), &client, journals, redactor);
        }
        tokio::select! {
            () = held.until_not_running() => {}
            _ = self.time_up(cancelled) => {}
        }
        let _answering = self.writing.token();
        if self.stopping.is_cancelled() {
            held.until_not_running().await;
        }
        let stage = held.stage.borrow().clone();
        let run = match stage {
            Stage::Ended(outcome) => return Ok(self.answer(outcome, &window)),
            Stage::NotStarted(error) => return Err(error),
            Stage::Running(run) => run,
            Stage::Planned => None,
        };
        let mut outcome = Outcome::new(APPLY_PLAN);
        outcome.facts = vec![("run", run.into()), ("state", "running".into()), ("complete", false.into())];
        outcome
            .warnings
            .push(format!("The run goes on. {APPLY_PLAN} with the same id waits for it, and starts no other."));
        Ok(self.answer(outcome.into(), &window))
    }

    fn start(&self, held: Arc<HeldPlan>, client: &Client, journals: Journals, redactor: Redactor) {
        let ((log, observer), mut context) = (ProgressLog::start(), CallContext::default());
        context.progress = Some(observer);
        context.supervise(self.writes.clone());
        let task = tokio::spawn(run(
            held.clone(),
            client.with_context(context),
            journals,
            redactor,
            self.closing.child_token(),
        ));
        let (closing, stopping, warn) = (self.closing.clone(), self.stopping.clone(), self.warn);
        self.writing.spawn(async move {
            let panicked = || Error::new(ErrorKind::UnknownOutcome, "the run panicked; check what was applied");
            let stage = match task.await.unwrap_or_else(|_| Ok(Outcome::failed(APPLY_PLAN, panicked()))) {
                Ok(mut outcome) => {
                    log.add_to(&mut outcome);
                    if stopping.is_cancelled() || closing.is_cancelled() && outcome.error.is_some() {
                        warn(&format!("{}: {}", why_closing(&stopping), outcome.fate()));
                    }
                    Stage::Ended(outcome.into())
                }
                Err(error) => Stage::NotStarted(error),
            };
            held.stage.send_replace(stage);
        });
    }
}

/// An error means that nothing was sent.
async fn run(
    held: Arc<HeldPlan>,
    client: Client,
    journals: Journals,
    redactor: Redactor,
    stop: CancellationToken,
) -> Result<Outcome, Error> {
    let mut run = held.plan.clone().start(&client, &journals, Start::Afresh).await?;
    run.stop = stop;
    held.stage.send_replace(Stage::Running(run.id().map(String::from)));
    let (mut rows, mut first_error, is_undo) = (Vec::new(), None, held.plan.undoes().is_some());
    let report = |mut row: RowReport| {
        row.error = row.error.map(|error| error.with_advice(advice::for_remedy));
        row.body = row.body.map(|body| redactor.reply(body.view()));
        let json = if is_undo { Json::encode(&UndoReport::of(&row)).ok().into() } else { row.to_json() };
        rows.push(compact(json.view()));
        first_error = first_error.take().or(row.error);
    };
    let totals = run.finish(report).await;
    let mut outcome = Outcome { key: "rows", body: Some(rows.into()), ..Outcome::new(APPLY_PLAN) };
    let can_undo =
        !is_undo && totals.run.as_ref().is_some_and(|run| journals.get(Some(run)).is_ok_and(|run| run.can_undo));
    outcome.facts = vec![
        ("run", totals.run.clone().into()),
        ("state", (if totals.left() > 0 { "interrupted" } else { "finished" }).into()),
        ("org", Json::encode(&totals.org).ok().into()),
        ("canUndo", can_undo.into()),
        ("outcomes", counts(&totals)),
    ];
    outcome.error = shortfall(&totals, first_error);
    Ok(outcome)
}

fn counts(totals: &Totals) -> Json {
    let counts = [
        ("applied", totals.applied),
        ("unchanged", totals.unchanged),
        ("failed", totals.failed),
        ("partial", totals.partial),
        ("unknown", totals.unknown),
        ("skipped", totals.skipped),
        ("irreversible", totals.not_undone),
        ("notSent", totals.left()),
    ];
    Json::object(counts.into_iter().filter(|(_, count)| *count > 0).map(|(outcome, count)| (outcome, count.into())))
}

fn shortfall(totals: &Totals, first_error: Option<Error>) -> Option<Error> {
    let is_whole = totals.applied + totals.unchanged + totals.done_earlier == totals.rows;
    if first_error.is_none() && is_whole {
        return None;
    }
    if totals.rows == 1 && totals.failed + totals.unknown == 1 && first_error.is_some() {
        return first_error;
    }
    let cause = totals.stopped.clone().or(first_error.map(|error| error.to_string()));
    let cause = cause.map(|cause| format!(": {cause}")).unwrap_or_default();
    let run = totals.run.as_deref().unwrap_or_default();
    let resuming = if totals.can_resume { ". The server's user can resume it" } else { "" };
    Some(Error::new(ErrorKind::InPart, format!("the run {run} did only part of its plan{cause}{resuming}")))
}

/// Lets the runs under way end, and names those that do not. A server that is stopping waits for them all.
pub async fn wind_down(plans: &HeldPlans, stopping: &CancellationToken, warn: fn(&str)) {
    let all_ended = async {
        for held in plans.running() {
            held.until_not_running().await;
        }
    };
    let _ = tokio::time::timeout(LAST_RUNS, all_ended).await;
    if stopping.is_cancelled() {
        return;
    }
    for held in plans.running() {
        if let Stage::Running(Some(run)) = &*held.stage.borrow() {
            warn(&format!("the client closed its connection, so the run {run} is interrupted; it can be resumed"));
        }
    }
}
