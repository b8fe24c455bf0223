//! Puts each of a person's calls under the policy and into the audit log, whatever made the call.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cordboard_executor::internal::{Intent, Next, SendHook, Step, Supervisor};
use cordboard_executor::{CallContext, Client, Error, ErrorKind, Reply};
use cordboard_registry::{Descriptor, Effect, Json, Params, percent_encode, placeholders};
use cordboard_runs::Plan;
use futures_util::future::BoxFuture;

use super::approvals::Approval;
use super::audit::Line;
use super::common::Common;
use super::member::Member;
use super::policy::{Judge, Size, Subject};
use crate::access::POLICY_REFUSAL;
use crate::random::random_text;
use crate::respond::encoded;

/// Longer params are left out of the log.
const MOST_PARAMS_BYTES: usize = 16 << 10;

/// A member's calls, and what is known of the plan that they carry out.
pub struct Supervised {
    pub member: Arc<Member>,
    pub size: Size,
    pub approval: Option<Approval>,
    pub undoes: Option<String>,
}

impl Supervised {
    /// For every call but those of a held plan's run.
    pub fn unplanned(member: Arc<Member>) -> Self {
        Self { member, size: Size::Unknown, approval: None, undoes: None }
    }

    pub fn client(self) -> Client {
        let (client, mut context) = (self.member.unsupervised.clone(), CallContext::default());
        context.supervise(Arc::new(self));
        client.with_context(context)
    }

    /// Holds the request itself against the rules' fields, divisions and approvals, whatever made it.
    async fn judge(&self, Step { descriptor, params, task, .. }: &Step) -> Result<(), Error> {
        let grant = self.member.grant();
        // The policy may have changed during the call's look-ups.
        grant.permit(descriptor, descriptor.effect_of(params), task.as_deref())?;
        let mut judge = Judge::new(&grant, &self.member.unsupervised, self.size);
        judge.write(&Subject { descriptor, params, task: task.as_deref(), step: None }).await?;
        let is_given = |need| self.approval.as_ref().is_some_and(|approval| approval.approvers.contains(need));
        match judge.needs.reason.filter(|_| !judge.needs.approvers.iter().all(is_given)) {
            None => Ok(()),
            Some(reason) => Err(unapproved(&descriptor.name, &reason)),
        }
    }

    fn write_line(&self, line: Line) -> Result<Line, Error> {
        let approver = self.approval.as_ref().map(|approval| encoded(&approval.decider)).transpose()?;
        let line =
            line.with("undoes", self.undoes.as_ref()).with("approval", self.approval.as_ref().map(|own| &own.id));
        Ok(line.with("approver", approver).with("write", random_text()?.get(..16)))
    }
}

impl Supervisor for Supervised {
    fn permit(&self, intent: &Intent<'_>) -> Result<(), Error> {
        self.member.authorize(intent.descriptor, intent.effect, intent.task)
    }

    fn permit_plan<'a>(&'a self, plan: &'a (dyn Any + Send + Sync)) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(async move {
            // A held plan has been judged already, and has its approval.
            let grant = self.member.grant();
            let is_open = matches!(self.size, Size::Unknown) && grant.has_conditions();
            let Some(plan) = plan.downcast_ref::<Plan>().filter(|_| is_open) else { return Ok(()) };
            let needs = Judge::new(&grant, &self.member.unsupervised, self.size).plan(plan).await;
            let judged =
                needs.and_then(|needs| needs.reason.map_or(Ok(()), |why| Err(unapproved(plan.operation(), &why))));
            judged.inspect_err(|error| {
                let line = self.member.line("plan").with("operation", plan.operation());
                self.member.common.audit.try_append(line.failed("refused", error));
            })
        })
    }

    fn offers(&self, descriptor: &Descriptor) -> bool {
        self.member.grant().offers(descriptor)
    }

    fn around<'a>(&'a self, step: &'a Step, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        Box::pin(async move {
            let (member, common) = (&self.member, &self.member.common);
            // A task sends nothing itself, and each of its writes comes through here.
            let is_write = step.effect != Effect::Read && !step.descriptor.has_logic();
            for other in common.config.policy.overlaps.of(&step.descriptor, &path(&step.descriptor, &step.params)) {
                member.authorize(&other, other.effect, step.task.as_deref())?;
                if other.effect != Effect::Read
                    && !member.grant().allows_plainly(&other.name, other.effect, step.task.as_deref())
                {
                    return Err(Error::refused(format!("{POLICY_REFUSAL} you {} under another name", other.name)));
                }
            }
            if step.is_preview {
                return next.send().await;
            }
            let line = member.step_line(step);
            let outcome = if is_write {
                if let Err(error) = Box::pin(self.judge(step)).await {
                    let word = if error.kind() == ErrorKind::Refused { "refused" } else { "not_sent" };
                    common.metrics.call(step.effect, word);
                    common.audit.try_append(line.failed(word, &error));
                    return Err(error);
                }
                let _in_flight = common.shutdown.writes.token();
                let write = Arc::new(Write {
                    common: common.clone(),
                    member: member.clone(),
                    line: self.write_line(line)?,
                    effect: step.effect,
                    is_announced: false.into(),
                    is_settled: false.into(),
                });
                let outcome = next.with_hook(write.clone()).send().await;
                write.settle(&outcome);
                outcome
            } else {
                let outcome = next.send().await;
                common.audit.try_append(common.with_outcome(line, step.effect, &outcome));
                outcome
            };
            if outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotSignedIn) {
                member.force_recheck();
            }
            outcome
        })
    }
}

fn unapproved(operation: &str, reason: &str) -> Error {
    Error::refused(format!(
        "{POLICY_REFUSAL} you {operation} in this way: {reason}. Plan it on the page, or with POST /api/plans"
    ))
}

fn path(descriptor: &Descriptor, params: &Params) -> String {
    placeholders(&descriptor.path).fold(descriptor.path.clone(), |path, name| {
        let value = params.get(name).map(|value| value.view().as_scalar().unwrap_or(value.text().into()));
        path.replace(&format!("{{{name}}}"), &percent_encode(&value.unwrap_or_default()).to_string())
    })
}

impl Member {
    fn authorize(&self, descriptor: &Descriptor, effect: Effect, task: Option<&str>) -> Result<(), Error> {
        self.grant().permit(descriptor, effect, task).inspect_err(|_| {
            self.common.audit.try_append(self.call_line(&descriptor.name, effect, task).with("outcome", "refused"));
            self.common.metrics.call(effect, "refused");
        })
    }

    fn call_line(&self, operation: &str, effect: Effect, task: Option<&str>) -> Line {
        self.line("call").with("operation", operation).with("effect", effect.to_string()).with("task", task)
    }

    fn step_line(&self, Step { descriptor, params, effect, task, run, .. }: &Step) -> Line {
        let params = descriptor.redact(params);
        let target = path(descriptor, &params);
        let params = Json::encode(&params).ok().filter(|params| params.text().len() <= MOST_PARAMS_BYTES);
        self.call_line(&descriptor.name, *effect, task.as_deref())
            .with("run", run.as_ref())
            .with("target", Some(target).filter(|target| !target.is_empty()))
            .with("paramsOmitted", params.is_none().then_some(true))
            .with("params", params)
    }
}

impl Common {
    fn with_outcome(&self, line: Line, effect: Effect, outcome: &Result<Reply, Error>) -> Line {
        let word = match outcome.as_ref().map_err(Error::kind) {
            Ok(reply) if !reply.is_in_part() => "ok",
            Ok(_) | Err(ErrorKind::InPart) => "in_part",
            Err(_) if outcome.as_ref().is_err_and(Error::was_applied) => "ok",
            Err(ErrorKind::UnknownOutcome) => "unknown",
            Err(ErrorKind::Refused) => "refused",
            Err(_) => "failed",
        };
        self.metrics.call(effect, word);
        match outcome {
            Ok(reply) => line
                .with("outcome", word)
                .with("status", reply.status().as_u16())
                .with("correlationId", reply.correlation_id()),
            Err(error) => line.failed(word, error),
        }
    }
}

/// One write, which gets a line before it leaves and another after.
struct Write {
    common: Arc<Common>,
    member: Arc<Member>,
    line: Line,
    effect: Effect,
    is_announced: AtomicBool,
    is_settled: AtomicBool,
}

impl SendHook for Write {
    fn before_send(&self) -> Result<(), Error> {
        if self.common.shutdown.halted.is_cancelled() {
            return Err(Error::new(ErrorKind::Cancelled, "the server is stopping, so this write was not sent"));
        }
        // It may have waited long for its turn.
        if self.member.ended.is_cancelled() || self.member.token.as_ref().is_some_and(|token| !token.is_live()) {
            return Err(Error::new(ErrorKind::Cancelled, "access has ended, so this write was not sent"));
        }
        if !self.is_announced.load(Ordering::Relaxed) {
            let unlogged = "the audit log cannot be written, so this write was not sent; tell whoever runs this server";
            let line = self.line.clone().with("outcome", "sending");
            self.common
                .audit
                .append_durably(line)
                .map_err(|cause| Error::new(ErrorKind::File, unlogged).with_source(cause))?;
            self.is_announced.store(true, Ordering::Relaxed);
        }
        Ok(())
    }
}

impl Write {
    fn settle(&self, outcome: &Result<Reply, Error>) {
        self.is_settled.store(true, Ordering::Relaxed);
        let Common { audit, metrics, .. } = &*self.common;
        if let (Err(error), false) = (outcome, self.is_announced.load(Ordering::Relaxed)) {
            metrics.call(self.effect, "not_sent");
            return audit.try_append(self.line.clone().failed("not_sent", error));
        }
        // What a create made is in no path.
        let id = outcome.as_ref().ok().and_then(|reply| reply.as_json()?.at("id")?.as_str());
        audit.append_or_warn(
            self.common.with_outcome(self.line.clone(), self.effect, outcome).with("resultId", id.as_deref()),
        );
    }
}

/// A plugin's layer or task may drop a call that has left.
impl Drop for Write {
    fn drop(&mut self) {
        if *self.is_announced.get_mut() && !*self.is_settled.get_mut() {
            self.common.metrics.call(self.effect, "unknown");
            self.common.audit.append_or_warn(self.line.clone().with("outcome", "unknown"));
        }
    }
}
