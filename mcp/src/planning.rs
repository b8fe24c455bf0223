//! The tools that plan a change or an undo. They send only reads, so a read-only server has them too.

use cordboard_executor::{CallContext, CancellationToken, Client, Error, ErrorKind, MaxChanges};
use cordboard_registry::{Effect, Json};
use cordboard_runs::{Bulk, Journals, Plan, RowOutcome, Undo, UndoReport};
use serde::Deserialize;

use crate::advice;
use crate::answer::Answer;
use crate::cut::{Window, compact};
use crate::outcome::Outcome;
use crate::progress_log::ProgressLog;
use crate::server::Server;
use crate::stdin::read_params;
use crate::tools::{CALL, PLAN_CHANGE, PLAN_UNDO};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ChangeArguments {
    name: String,
    /// JSON text; see [`crate::stdin`].
    #[serde(default)]
    params: String,
    max_changes: Option<MaxChanges>,
    #[serde(default)]
    allow_unknown_keys: bool,
    reply: Option<u64>,
    #[serde(default)]
    part: String,
    #[serde(default)]
    offset: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct UndoArguments {
    run: String,
    #[serde(default)]
    overwrite: bool,
    max_changes: Option<MaxChanges>,
    reply: Option<u64>,
    #[serde(default)]
    part: String,
    #[serde(default)]
    offset: usize,
}

impl Server {
    pub async fn plan_change(&self, given: ChangeArguments, cancelled: &CancellationToken) -> Result<Answer, Error> {
        let window = Window::at(given.part, given.offset);
        if let Some(number) = given.reply {
            return self.answer_again(number, PLAN_CHANGE, &window);
        }
        let descriptor = self.registry.get(&given.name)?;
        let params = read_params(&descriptor, &given.params)?;
        if descriptor.effect == Effect::Read
            && descriptor.effect_of(&descriptor.normalize(params.clone())?) == Effect::Read
        {
            return Err(Error::refused(format!("{} only reads, so run it with {CALL}", descriptor.name)));
        }
        let mut bulk = Bulk::of(&descriptor.name, params);
        bulk.allow_unknown_keys = given.allow_unknown_keys;
        let make = |client: Client, journals: Journals| async move {
            let plan = bulk.plan(&client, &journals, drop).await?;
            let failure = plan.rows().filter(|row| matches!(row.outcome, RowOutcome::Refused | RowOutcome::Failed));
            let failure = failure.filter_map(|row| row.error).next();
            match (failure, plan.totals().replaces) {
                (Some(error), _) => Err(error),
                (_, Some(reason)) => Err(Error::refused(format!(
                    "{reason}, so no plan can show what it would wipe. {CALL} with `replace` sends it as it is given"
                ))),
                _ => Ok(plan),
            }
        };
        self.plan(PLAN_CHANGE, make, given.max_changes, &window, cancelled).await
    }

    pub async fn plan_undo(&self, given: UndoArguments, cancelled: &CancellationToken) -> Result<Answer, Error> {
        let window = Window::at(given.part, given.offset);
        if let Some(number) = given.reply {
            return self.answer_again(number, PLAN_UNDO, &window);
        }
        let mut undo = Undo::of(Some(&given.run));
        undo.overwrite = given.overwrite;
        let make = |client: Client, journals: Journals| async move { undo.plan(&client, &journals, drop).await };
        self.plan(PLAN_UNDO, make, given.max_changes, &window, cancelled).await
    }

    /// Planning has a task of its own, so that a handler which panics or never yields fails alone.
    async fn plan<F: Future<Output = Result<Plan, Error>> + Send + 'static>(
        &self,
        tool: &str,
        make: impl FnOnce(Client, Journals) -> F,
        max_changes: Option<MaxChanges>,
        window: &Window,
        cancelled: &CancellationToken,
    ) -> Result<Answer, Error> {
        let ((log, observer), mut context) = (ProgressLog::start(), CallContext::default());
        (context.progress, context.max_changes) = (Some(observer), max_changes);
        let mut task = tokio::spawn(make(self.org.client()?.with_context(context), self.org.journals()?));
        let made = tokio::select! {
            made = &mut task => made.unwrap_or_else(|_| Err(Error::new(ErrorKind::Cancelled, "planning panicked"))),
            (kind, why) = self.time_up(cancelled) => Err(Error::new(kind, format!("{why}, and no write was sent"))),
        };
        task.abort();
        let plan = made?;
        let refusal = match self.writes.check_plan(&plan, &self.registry) {
            Ok(()) => self.org.client()?.permits_plan(&plan).await.err(),
            Err(refusal) => Some(refusal),
        };
        let mut outcome = self.outcome_of_plan(tool, &plan, refusal);
        log.add_to(&mut outcome);
        self.plans.insert(plan)?;
        Ok(self.answer(outcome.into(), window))
    }

    fn outcome_of_plan(&self, tool: &str, plan: &Plan, refusal: Option<Error>) -> Outcome {
        let mut outcome = Outcome { key: "writes", ..Outcome::new(tool) };
        outcome.facts = vec![
            ("id", plan.id().into()),
            ("org", Json::encode(plan.org()).ok().into()),
            ("allowed", refusal.is_none().into()),
            ("cost", Json::encode(&plan.cost()).ok().into()),
        ];
        outcome.warnings.extend(refusal.map(|refusal| format!("It cannot be applied here: {refusal}")));
        for mut row in plan.rows() {
            row.error = row.error.map(|error| error.with_advice(advice::for_remedy));
            let left_out = match plan.undoes().map(|_| UndoReport::of(&row)) {
                Some(UndoReport { summary, target, reason, .. }) => reason
                    .filter(|_| row.outcome != RowOutcome::Planned)
                    .map(|reason| format!("Not undone, or not wholly: {summary} [{target}]: {reason}")),
                None => row.error.map(|error| error.to_string()),
            };
            outcome.is_partial |= left_out.is_some();
            outcome.warnings.extend(left_out);
        }
        outcome.body = Some(Json::array(plan.steps().iter().map(|step| compact(step.to_json().view()))));
        outcome
    }
}
