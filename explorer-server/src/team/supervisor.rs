//! Puts each of a person's calls under the policy and into the audit log, whatever made the call.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cordboard_executor::internal::{Intent, Next, SendHook, Step, Supervisor};
use cordboard_executor::{Error, ErrorKind, Reply};
use cordboard_registry::{Descriptor, Effect, Json, Params, percent_encode, placeholders};
use futures_util::future::BoxFuture;

use super::audit::Line;
use super::common::Common;
use super::member::Member;
use crate::random::random_text;

/// Longer params are left out of the log.
const MOST_PARAMS_BYTES: usize = 16 << 10;

impl Supervisor for Member {
    fn permit(&self, intent: &Intent<'_>) -> Result<(), Error> {
        self.authorize(intent.descriptor, intent.effect, intent.task)
    }

    fn around<'a>(&'a self, step: &'a Step, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        Box::pin(async move {
            let overlaps =
                self.common.config.policy.overlaps.of(&step.descriptor, &path(&step.descriptor, &step.params));
            overlaps.iter().try_for_each(|other| self.authorize(other, other.effect, step.task.as_deref()))?;
            if step.is_preview {
                return next.send().await;
            }
            let line = self.step_line(step);
            // A task sends nothing itself, and each of its writes comes through here.
            let is_write = step.effect != Effect::Read && !step.descriptor.has_logic();
            let outcome = if is_write {
                let _in_flight = self.common.shutdown.writes.token();
                let write = Arc::new(Write {
                    common: self.common.clone(),
                    line: line.with("write", random_text()?.get(..16)),
                    effect: step.effect,
                    is_announced: false.into(),
                    is_settled: false.into(),
                });
                let outcome = next.with_hook(write.clone()).send().await;
                write.settle(&outcome);
                outcome
            } else {
                let outcome = next.send().await;
                self.common.audit.try_append(self.common.with_outcome(line, step.effect, &outcome));
                outcome
            };
            if outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotSignedIn) {
                self.force_recheck();
            }
            outcome
        })
    }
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
