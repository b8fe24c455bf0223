//! Turns the writes of one row, or of one call, into steps, and has each in the journal before it leaves.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cordboard_executor::internal::{Caller, Next, Step as Request, Supervisor};
use cordboard_executor::{CallContext, Client, Error, ErrorKind, Reply};
use cordboard_registry::{Created, Effect, Json, Members, ObjectView, PREVIEW_ID, Params, Reversal, WriteProfile};
use futures_util::future::BoxFuture;

use crate::context::{ListGuard, RunContext};
use crate::edit::send::{Sent, Target};
use crate::edit::{merge, requests};
use crate::journal::{JournalWriter, OpenStep};
use crate::plan::{Intent, MemberDelta, Step};
use crate::sync::lock;
use crate::{batch, describe, members, read};

pub struct StepRecorder {
    context: Arc<RunContext>,
    journal: Option<Arc<JournalWriter>>,
    row: Option<u64>,
    /// Whether a later write of the run may touch the same object or list.
    pub recurs: bool,
    /// The next write's object, if it has just been read.
    pub known: Mutex<Option<Json>>,
    /// Whether another step of the row follows the next one.
    pub has_more: AtomicBool,
    /// Whether a write failed that the platform may have taken.
    pub is_in_doubt: AtomicBool,
    done: Mutex<Done>,
}

#[derive(Default)]
struct Done {
    steps: Vec<Step>,
    /// The last step on each object, by its address.
    last_on: HashMap<String, usize>,
    /// Each new object's id as JSON, with the step that made it.
    created: Vec<(String, usize)>,
}

/// An edit that has passed its kind's rules.
pub struct ReadyEdit<'a> {
    pub profile: &'a WriteProfile,
    pub view: &'a ObjectView,
    pub params: &'a Params,
    pub current: &'a Json,
    pub wanted: &'a Json,
    pub requests: Vec<requests::Request>,
}

/// Sends every write as a request of one step.
struct OneStep(Arc<OpenStep>);

fn supervised(client: &Client, supervisor: Arc<dyn Supervisor>) -> Client {
    let mut context = CallContext::default();
    context.supervise(supervisor);
    client.with_context(context)
}

impl StepRecorder {
    pub fn new(
        context: Arc<RunContext>,
        journal: Option<Arc<JournalWriter>>,
        row: Option<u64>,
        recurs: bool,
    ) -> Arc<Self> {
        let (known, has_more, is_in_doubt, done) = Default::default();
        Arc::new(Self { context, journal, row, recurs, known, has_more, is_in_doubt, done })
    }

    /// A client each of whose writes is a step, and is sent as it is given.
    pub fn recording(self: &Arc<Self>, client: &Client) -> Client {
        supervised(client, self.clone())
    }

    pub fn has_steps(&self) -> bool {
        !lock(&self.done).steps.is_empty()
    }

    pub fn take_steps(&self) -> Vec<Step> {
        std::mem::take(&mut *lock(&self.done)).steps
    }

    /// Sends an edit's requests as one step.
    pub async fn edit(&self, client: &Client, edit: ReadyEdit<'_>) -> Result<Sent, Error> {
        let ReadyEdit { profile, view, params, current, wanted, requests } = edit;
        let mut step = describe::call(profile, params);
        describe::edit(&mut step, profile, view, current, wanted);
        let address = self.prepare(&mut step, profile, params);
        let open = self.open(client, &step, self.context.is_plan).await?;
        let hooked = open.clone().map(|open| supervised(client, Arc::new(OneStep(open))));
        let caller = hooked.as_ref().unwrap_or(client);
        let sent =
            Target { caller, write: &profile.write, view, params, is_plan: self.context.is_plan }.send(requests).await;
        if let Some(open) = open {
            let left = sent.left.as_ref().filter(|_| step.can_be_undone()).map(|left| redacted(profile, view, left));
            // A step that failed part way must not pass for its whole row.
            open.close(client, left, self.has_more.load(Ordering::Relaxed) || sent.error.is_some());
        }
        sent.error.iter().for_each(|error| self.note_failure(error));
        if sent.reply.is_some() {
            if self.recurs {
                self.context.expect(view, params, wanted.clone());
            }
            self.push(step, address, None);
        }
        Ok(sent)
    }

    async fn record(&self, request: &Request, next: Next<'_>) -> Result<Reply, Error> {
        let (caller, params) = (request.caller(), &request.params);
        let profile = self.context.profile(caller.registry(), &request.descriptor);
        let mut step = describe::call(&profile, params);
        let list = match self.read_first(request, &profile, &mut step).await {
            Ok(list) => list,
            Err(error) if read::is_unreadable(&error) => {
                step.irreversible.get_or_insert(format!("it could not be read first: {}", error.message()));
                None
            }
            Err(error) => {
                return Err(error.during(format!("{} was not sent, since reading first failed", step.operation)));
            }
        };
        let address = self.prepare(&mut step, &profile, params);
        let open = self.open(caller, &step, request.is_preview).await?;
        let outcome = match &open {
            Some(open) => open.send(next).await,
            None => next.send().await,
        };
        let reply = outcome.as_ref().ok().and_then(Reply::as_json);
        if let Some(open) = open {
            let view = match &profile.reversal {
                Reversal::Restore => profile.view.as_ref(),
                Reversal::Delete(created) => Some(&created.view),
                _ => None,
            };
            let mut left = view.zip(reply).filter(|_| step.can_be_undone()).map(|(view, reply)| {
                redacted(&profile, view, &read::from_reply(view, &reply.to_owned(), params.get("body")))
            });
            // A reset has no reply, and undo must tell the defaults from someone's later change.
            if let (Reversal::Rewrite(_), Some(view), Ok(_)) = (&profile.reversal, &profile.view, &outcome) {
                left = read::object(caller, view, params).await.ok().map(|object| view.redact(&object));
            }
            open.close(caller, left, self.has_more.load(Ordering::Relaxed));
        }
        if let Some((mut list, deltas)) = list {
            if outcome.is_err()
                || reply.is_some_and(|reply| batch::failures(caller.registry(), &profile.write, reply).is_some())
            {
                list.invalidate();
            } else {
                deltas.iter().for_each(|delta| members::set(list.list(), &delta.key, delta.after.as_ref()));
            }
        }
        match &outcome {
            Ok(_) => {
                let new_object = reply.filter(|_| step.intent == Intent::Create);
                new_object.into_iter().for_each(|object| self.context.names.learn(object));
                let created = new_object.and_then(|object| profile.id_in(object));
                self.push(step, address, created.map(|id| id.text().to_owned()));
            }
            Err(error) => self.note_failure(error),
        }
        outcome
    }

    async fn open(&self, caller: &dyn Caller, step: &Step, is_preview: bool) -> Result<Option<Arc<OpenStep>>, Error> {
        match self.journal.as_ref().filter(|_| !is_preview) {
            Some(journal) => journal.open_step(caller, self.row, step).await.map(Some),
            None => Ok(None),
        }
    }

    /// Gives the step its names and its needs. The result is its object's address.
    fn prepare(&self, step: &mut Step, profile: &WriteProfile, params: &Params) -> Option<String> {
        describe::add_names(step, profile, &self.context.names);
        let address = match &profile.reversal {
            Reversal::Members(list) => Some(members::address(list, params)),
            _ => profile.view.as_ref().map(|view| view.address(params)),
        };
        let done = lock(&self.done);
        let creators = done.created.iter().filter(|(id, _)| step.params.text().contains(id)).map(|(_, number)| *number);
        step.needs = creators.chain(address.as_ref().and_then(|address| done.last_on.get(address)).copied()).collect();
        step.needs.sort_unstable();
        step.needs.dedup();
        address
    }

    fn push(&self, step: Step, address: Option<String>, created: Option<String>) {
        let done = &mut *lock(&self.done);
        let number = done.steps.len();
        done.last_on.extend(address.map(|address| (address, number)));
        // An id that the step itself chose, such as a row's key, may equal any other text.
        if let Some(id) = created.filter(|id| !step.params.text().contains(id) || id.contains(PREVIEW_ID)) {
            done.created.retain(|(earlier, _)| *earlier != id);
            done.created.push((id, number));
        }
        done.steps.push(step);
    }

    fn note_failure(&self, error: &Error) {
        // The second is a write that succeeded, and whose reply could not be had.
        if matches!(error.kind(), ErrorKind::UnknownOutcome | ErrorKind::Decode) {
            self.is_in_doubt.store(true, Ordering::Relaxed);
        }
    }

    /// Reads what the write will change, and completes its step. A list of members stays locked until the reply.
    async fn read_first(
        &self,
        request: &Request,
        profile: &WriteProfile,
        step: &mut Step,
    ) -> Result<Option<(ListGuard, Vec<MemberDelta>)>, Error> {
        let (known, params) = (lock(&self.known).take(), &request.params);
        match &profile.reversal {
            Reversal::Members(list) => return self.read_members(request, list, step).await.map(Some),
            Reversal::Delete(created) => check_is_new(request, profile, created, step).await?,
            _ if request.effect == Effect::Delete => step.intent = Intent::Delete { before: None, can_restore: false },
            _ => {}
        }
        let is_of_planned_object = params.iter().any(|(key, value)| key != "body" && value.text().contains(PREVIEW_ID));
        let Some(view) = profile.view.as_ref().filter(|_| !is_of_planned_object) else { return Ok(None) };
        let current = match known {
            Some(current) => current,
            None => self.context.object(request.caller(), view, params).await?,
        };
        if let Some(body) = params.get("body").filter(|_| profile.write.is_edit()) {
            let wanted = merge::applied(&profile.write, &current, body);
            describe::edit(step, profile, view, &current, &wanted);
            if self.recurs {
                self.context.expect(view, params, wanted);
            }
        } else if request.effect == Effect::Delete {
            describe::delete(step, profile, Some(&current));
        }
        Ok(None)
    }

    async fn read_members(
        &self,
        request: &Request,
        list: &Members,
        step: &mut Step,
    ) -> Result<(ListGuard, Vec<MemberDelta>), Error> {
        let keep = self.recurs || self.has_more.load(Ordering::Relaxed);
        let mut guard = self.context.list(request.caller(), list, &request.params, keep).await?;
        let deltas = members::deltas(list, request.effect, &request.params, guard.list());
        step.changes = deltas.iter().map(|delta| members::change(list, delta, &self.context.names)).collect();
        let reversible: Vec<_> =
            deltas.iter().filter(|delta| delta.after.is_some() || list.add.is_some()).cloned().collect();
        if reversible.len() < deltas.len() {
            step.irreversible = Some(format!("a {} that this removes cannot be put back as it was", list.noun));
        }
        step.intent = Intent::Members(reversible);
        Ok((guard, deltas))
    }
}

fn redacted(profile: &WriteProfile, view: &ObjectView, left: &Json) -> Json {
    let clean = view.redact(left);
    profile.write.output.as_ref().map_or_else(|| clean.clone(), |reply| reply.redact(clean.view()))
}

/// A POST that names an id may attach what exists already, which undoing must not then delete.
async fn check_is_new(
    request: &Request,
    profile: &WriteProfile,
    created: &Created,
    step: &mut Step,
) -> Result<(), Error> {
    if let Some(id) = request
        .params
        .at("body.id")
        .filter(|_| !request.is_preview && profile.kind.as_ref().is_none_or(|(kind, _)| kind.id_field == "id".into()))
    {
        match read::object(request.caller(), &created.view, &created.params(&request.params, id.to_owned())).await {
            Ok(object) if !created.view.is_deleted(&object) => {
                step.irreversible = Some("it existed before".into());
                return Ok(());
            }
            Err(error) if !read::is_gone(&error) => return Err(error),
            _ => {}
        }
    }
    step.intent = Intent::Create;
    Ok(())
}

impl Supervisor for StepRecorder {
    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        if request.effect == Effect::Read || request.descriptor.has_logic() {
            next.send()
        } else {
            Box::pin(self.record(request, next))
        }
    }
}

impl Supervisor for OneStep {
    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        if request.effect == Effect::Read { next.send() } else { Box::pin(self.0.send(next)) }
    }
}
