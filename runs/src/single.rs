//! One call, journaled. A routed write is sent exactly as it is given, and a task is planned once and applied.

use std::sync::Arc;

use cordboard_executor::internal::{Caller, Next, Step as Request, Supervisor};
use cordboard_executor::{Call, CallContext, Client, Error, ErrorKind, Progress, Reply};
use cordboard_registry::{Effect, Json, Params, Reversal, WriteProfile};
use futures_util::future::BoxFuture;
use tokio::sync::OnceCell;

use crate::apply::Start;
use crate::bulk::Bulk;
use crate::context::RunContext;
use crate::edit::{body, merge};
use crate::journal::{Attempt, Heading, Journal, Journals, Origin, Taken};
use crate::members::{delta, request};
use crate::org::Org;
use crate::parts::{self, Parts};
use crate::plan::{Intent, RowOutcome, Step};
use crate::recent::Recent;
use crate::report::RowReport;
use crate::sync::lock;
use crate::{create, describe, read, taken};

/// A call's outcome, and its journal.
#[derive(Debug)]
#[non_exhaustive]
pub struct Recorded {
    /// The reply.
    pub outcome: Result<Reply, Error>,
    /// The run, if a write was sent. A task that failed part way has one too.
    pub run: Option<String>,
}

/// A run of writes that are sent as they are given. Its journal begins with the first.
pub struct Recording {
    client: Client,
    recorder: Arc<Recorder>,
}

struct Recorder {
    context: Arc<RunContext>,
    journals: Journals,
    operation: String,
    journal: OnceCell<Arc<Journal>>,
}

impl Recording {
    /// The client whose writes are journaled.
    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Ends the run, and gives its id if a write was sent.
    pub fn finish(self) -> Option<String> {
        let journal = self.recorder.journal.get()?;
        journal.end(Some(true), false, lock(&self.recorder.context.called).clone());
        Some(journal.id.clone())
    }
}

impl std::fmt::Debug for Recording {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Recording").finish_non_exhaustive()
    }
}

impl Journals {
    /// Starts a run that [`Journals::list`] shows under this operation's name.
    pub fn record(&self, client: &Client, operation: &str) -> Recording {
        let (context, client) = RunContext::start(client, false, Recent::default());
        let (journals, operation) = (self.clone(), operation.to_owned());
        let recorder = Arc::new(Recorder { context, journals, operation, journal: OnceCell::new() });
        let mut context = CallContext::default();
        context.supervise(recorder.clone());
        Recording { client: client.with_context(context), recorder }
    }

    /// Runs one call, and journals its writes.
    pub async fn execute(&self, client: &Client, call: Call) -> Recorded {
        let (modes, operation) = ([client.context().mode, call.context.mode], client.registry().get(&call.name).ok());
        let operation = operation.filter(|found| found.effect != Effect::Read || found.effect_when.is_some());
        let Some(operation) = operation.filter(|_| modes.iter().all(|mode| !mode.dry_run && !mode.plan)) else {
            return Recorded { outcome: client.execute(call).await, run: None };
        };
        // The executor refuses what a task cannot take.
        let is_plain = call.query.is_empty() && call.headers.is_empty() && call.upload.is_none();
        if operation.has_logic() && is_plain && operation.effect_of(&call.params) != Effect::Read {
            let mut run = None;
            let outcome = self.run_task(&client.with_context(call.context), &call.name, call.params, &mut run).await;
            return Recorded { outcome, run };
        }
        let recording = self.record(client, &call.name);
        let outcome = recording.client.execute(call).await;
        Recorded { outcome, run: recording.finish() }
    }

    async fn run_task(
        &self,
        client: &Client,
        name: &str,
        params: Params,
        id: &mut Option<String>,
    ) -> Result<Reply, Error> {
        let plan = Bulk::of(name, params).make_plan(client, self, true, |_| {}).await?;
        let (mut row, is_empty) = (plan.rows().next(), plan.steps().is_empty());
        if is_empty {
            row.iter_mut().zip(&plan.rows).for_each(|(row, planned)| row.files.clone_from(&planned.files));
        } else {
            let mut run = plan.start_at_once(client, self, Start::Afresh)?;
            run.stop = client.context().cancellation.clone().unwrap_or_default();
            *id = run.id().map(String::from);
            row = None;
            run.finish(|report| row = Some(report)).await;
        }
        let Some(RowReport { outcome, steps, body, error, files, .. }) = row else {
            return Err(Error::new(ErrorKind::Cancelled, "stopped before any write was sent"));
        };
        let has_fallen_short = error.as_ref().is_some_and(|error| error.kind() == ErrorKind::InPart);
        match (body, error) {
            (Some(result), None) => Ok(Reply::of_task(result, false, files)),
            (Some(result), Some(error)) if has_fallen_short || outcome == RowOutcome::Partial || !steps.is_empty() => {
                if !has_fallen_short {
                    client.context().report(Progress::Warning(format!("not done: {error}")));
                }
                Ok(Reply::of_task(result, true, files))
            }
            (_, error) => Err(error.unwrap_or_else(|| Error::refused("the task gave no result"))),
        }
    }
}

impl Recorder {
    async fn record(&self, request: &Request, next: Next<'_>) -> Result<Reply, Error> {
        let (caller, params) = (request.caller(), &request.params);
        let begin = async || {
            let org = Org::of(caller).await?;
            *lock(&self.context.recent) = Recent::of(&self.journals, &org);
            Journal::create(&self.journals.folder, Heading::of(&self.operation, org), None).map(Arc::new)
        };
        let journal = self.journal.get_or_try_init(begin).await?;
        let profile = self.context.profile(caller.registry(), &request.descriptor);
        let (mut step, wanted) = match self.describe(caller, &profile, params).await {
            Ok(described) => described,
            Err(error) if read::is_unreadable(&error) => (describe::unread(&profile, params, error.message()), None),
            Err(error) => {
                return Err(error.during(format!("{} was not sent, since reading first failed", profile.write.name)));
            }
        };
        describe::add_names(&mut step, &profile, &self.context.names);
        let attempt = Attempt::new(journal, [(Origin::default(), &step)]);
        let reply = attempt.send(next).await?;
        let json = reply.as_json();
        let left = match (&step.intent, profile.view.as_ref().zip(wanted)) {
            (Intent::Edit(_), Some((view, wanted))) => {
                let shown = json.filter(|json| json.kind() == wanted.view().kind());
                let shown = shown.map(|shown| read::from_reply(view, &shown.to_owned(), params.get("body")));
                taken::of_edit(&profile, view, &wanted, shown.as_ref())
            }
            (Intent::Create { .. }, _) => taken::of_reply(&profile, params, json),
            (Intent::Delete { .. }, _) => taken::of_delete(caller, &profile, params).await,
            _ => Taken::default(),
        };
        if attempt.is_applied() {
            self.context.note_applied(journal, attempt.numbers[0], &step, &left);
        }
        Ok(reply)
    }

    /// The step, and for an edit its object as it should be left.
    async fn describe(
        &self,
        caller: &dyn Caller,
        profile: &WriteProfile,
        params: &Params,
    ) -> Result<(Step, Option<Json>), Error> {
        let (write, registry) = (&*profile.write, caller.registry());
        let step = match (&profile.reversal, &profile.view, params.get("body")) {
            (Reversal::Members(members), ..) => {
                let mut guard = self.context.list(caller, members, params, true).await?;
                let named = request::named(members, params).into_iter().map(|named| (named.key, named.values));
                let mut deltas =
                    delta::of(members, delta::change_of(members, write.effect_of(params)), named, guard.list());
                for delta in deltas.iter_mut().filter(|delta| delta.after.is_none() && members.add.is_none()) {
                    delta.restored_by = request::to_put_back(caller, members, params, &delta.key).await?;
                }
                describe::members(registry, profile, members, params, deltas)
            }
            (Reversal::Delete(_), _, body) if body.is_none_or(|body| body.view().items().is_none()) => {
                match create::exists_already(caller, profile, params).await? {
                    true => Step { irreversible: Some("it existed before".into()), ..describe::call(profile, params) },
                    false => describe::create(profile, params),
                }
            }
            (Reversal::Delete(_), ..) => Step {
                irreversible: Some("it creates many objects in one request".into()),
                ..describe::call(profile, params)
            },
            (_, Some(view), Some(given)) if write.is_edit() => {
                let current = self.context.object(caller, view, params, None).await?;
                let wanted = merge::applied(write, &current, given);
                let fields = body::changed_fields(view, &current, &wanted);
                return Ok((describe::edit(profile, view, params, (&current, &wanted), fields), Some(wanted)));
            }
            (_, Some(view), _) if write.effect_of(params) == Effect::Delete => {
                let mut step =
                    describe::delete(profile, params, Some(&self.context.object(caller, view, params, None).await?));
                if parts::is_made_again(&step, profile) {
                    Parts::read(caller, profile, params).await?.add_to(&mut step, caller, profile).await?;
                }
                step
            }
            _ => describe::call(profile, params),
        };
        Ok((step, None))
    }
}

impl Supervisor for Recorder {
    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        if request.effect == Effect::Read || request.descriptor.has_logic() || request.is_preview {
            next.send()
        } else {
            Box::pin(self.record(request, next))
        }
    }
}
