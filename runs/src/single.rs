//! One call, journaled. A routed write is sent exactly as it is given, and a task is planned once and applied.

use std::sync::Arc;

use cordboard_executor::internal::{Caller, Next, Step as Request, Supervisor};
use cordboard_executor::{Call, CallContext, CancellationToken, Client, Error, ErrorKind, Progress, Reply};
use cordboard_registry::{Effect, Json, Params, Remedy, Reversal, WriteProfile};
use futures_util::future::BoxFuture;
use http::Method;
use tokio::sync::OnceCell;

use crate::apply::Start;
use crate::bulk::Bulk;
use crate::context::RunContext;
use crate::edit::{body, dropped, merge};
use crate::journal::{Attempt, Heading, Journal, Journals, Origin, Taken};
use crate::members::{delta, request};
use crate::org::Org;
use crate::parts::{self, Parts};
use crate::plan::{Intent, RowOutcome, Step};
use crate::recent::Recent;
use crate::report::RowReport;
use crate::stopping::{stopped, until_stopped};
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

/// What keeps a journaled call from being sent.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Safeguards {
    /// Ends the call if it has sent no write. Unlike the context's cancellation, it lets one that has left finish.
    pub stop: Option<CancellationToken>,
    /// Refuses a PUT whose body leaves out a field that its object has, or whose object may not be read.
    pub keeps_fields: bool,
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
    keeps_fields: bool,
    org: OnceCell<Org>,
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
        self.record_with(client, operation, Safeguards::default())
    }

    /// The same, for one call, with safeguards.
    pub fn record_with(&self, client: &Client, operation: &str, safeguards: Safeguards) -> Recording {
        let Safeguards { stop, keeps_fields } = safeguards;
        let client = stop.map_or_else(|| client.clone(), |stop| until_stopped(client, stop));
        let (context, client) = RunContext::start(&client, false, Recent::default());
        let (journals, operation) = (self.clone(), operation.to_owned());
        let recorder = Arc::new(Recorder {
            context,
            journals,
            operation,
            keeps_fields,
            org: OnceCell::new(),
            journal: OnceCell::new(),
        });
        let mut context = CallContext::default();
        context.supervise(recorder.clone());
        Recording { client: client.with_context(context), recorder }
    }

    /// Runs one call, and journals its writes.
    pub async fn execute(&self, client: &Client, call: Call) -> Recorded {
        self.execute_with(client, call, Safeguards::default()).await
    }

    /// The same, with safeguards.
    pub fn execute_with<'a>(
        &'a self,
        client: &'a Client,
        call: Call,
        safeguards: Safeguards,
    ) -> BoxFuture<'a, Recorded> {
        Box::pin(async move {
            let (modes, operation) =
                ([client.context().mode, call.context.mode], client.registry().get(&call.name).ok());
            let operation = operation.filter(|found| found.effect != Effect::Read || found.effect_when.is_some());
            let Some(operation) = operation.filter(|_| modes.iter().all(|mode| !mode.dry_run && !mode.plan)) else {
                return Recorded { outcome: client.execute(call).await, run: None };
            };
            // The executor refuses what a task cannot take.
            let is_plain = call.query.is_empty() && call.headers.is_empty() && call.upload.is_none();
            if operation.has_logic() && is_plain && operation.effect_of(&call.params) != Effect::Read {
                let mut run = None;
                let client = client.with_context(call.context);
                let stop = safeguards.stop.or_else(|| client.context().cancellation.clone()).unwrap_or_default();
                let outcome = self.run_task(&client, Bulk::of(call.name, call.params), stop, &mut run).await;
                return Recorded { outcome, run };
            }
            let recording = self.record_with(client, &call.name, safeguards);
            let outcome = recording.client.execute(call).await;
            Recorded { outcome, run: recording.finish() }
        })
    }

    async fn run_task(
        &self,
        client: &Client,
        task: Bulk,
        stop: CancellationToken,
        id: &mut Option<String>,
    ) -> Result<Reply, Error> {
        let plan = stop
            .run_until_cancelled(task.make_plan(client, self, true, Box::new(|_| {})))
            .await
            .ok_or_else(stopped)??;
        let (mut row, is_empty) = (plan.rows().next(), plan.steps().is_empty());
        if is_empty {
            row.iter_mut().zip(&plan.rows).for_each(|(row, planned)| row.files.clone_from(&planned.files));
        } else {
            let mut run = plan.start_at_once(client, self, Start::Afresh).await?;
            run.stop = stop;
            *id = run.id().map(String::from);
            row = None;
            run.finish(|report| row = Some(report)).await;
        }
        let Some(RowReport { outcome, steps, body, error, files, .. }) = row else {
            return Err(stopped());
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
        let ask = async || {
            let org = Org::of(caller).await?;
            *lock(&self.context.recent) = Recent::of(&self.journals, &org);
            Ok::<_, Error>(org)
        };
        let mut org = self.org.get_or_try_init(ask).await?.clone();
        org.add_destination(caller, request.descriptor.service())?;
        let profile = self.context.profile(caller.registry(), &request.descriptor);
        let keeps_fields = self.keeps_fields && profile.write.method == Some(Method::PUT) && profile.write.is_edit();
        let keeps_fields = keeps_fields && !matches!(profile.reversal, Reversal::Members(_));
        let (mut step, edited) = match self.describe(caller, &profile, params).await {
            Ok(described) => described,
            Err(error) if keeps_fields && error.status().is_some_and(|status| status == 403) => {
                let cause = format!(
                    "{} replaces the whole object, which cannot be read to see what is lost",
                    profile.write.name
                );
                return Err(
                    Error::refused(format!("{cause} ({error}), so it was not sent")).with_remedy(Remedy::AllowReplace)
                );
            }
            Err(error) if read::is_unreadable(&error) => (describe::unread(&profile, params, error.message()), None),
            Err(error) => {
                return Err(error.during(format!("{} was not sent, since reading first failed", profile.write.name)));
            }
        };
        if let Some((view, (current, wanted))) = profile.view.as_ref().zip(edited.as_ref()).filter(|_| keeps_fields) {
            dropped::check(&profile.write, view, current, wanted)?;
        }
        let heading = Heading { label: self.journals.label.clone(), ..Heading::of(&self.operation, org.clone()) };
        let begin = async || Journal::create(&self.journals.folder, heading, None).map(Arc::new);
        let journal = self.journal.get_or_try_init(begin).await?;
        // The heading says where each service was, and is written once.
        if let Some(service) = org.services.keys().find(|service| !journal.heading.org.services.contains_key(*service))
        {
            return Err(Error::refused(format!(
                "a write to {service} must be planned, since this run began elsewhere"
            )));
        }
        describe::add_names(&mut step, &profile, &self.context.names);
        let attempt = Attempt::new(journal, [(Origin::default(), &step)]);
        let reply = attempt.send(next).await?;
        let json = reply.as_json();
        let left = match (&step.intent, profile.view.as_ref().zip(edited)) {
            (Intent::Edit(_), Some((view, (_, wanted)))) => {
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

    /// The step, and for an edit its object as it is and as it should be left.
    async fn describe(
        &self,
        caller: &dyn Caller,
        profile: &WriteProfile,
        params: &Params,
    ) -> Result<(Step, Option<(Json, Json)>), Error> {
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
                return Ok((
                    describe::edit(profile, view, params, (&current, &wanted), fields),
                    Some((current, wanted)),
                ));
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
