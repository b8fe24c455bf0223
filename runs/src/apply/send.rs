//! Sends one job's steps. Edits and members have files of their own.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use cordboard_executor::internal::{for_columns, names_a_page, unwalkable_rest};
use cordboard_executor::{Client, Error, ErrorKind, Reply};
use cordboard_registry::{FieldPath, Json, JsonRef, ObjectView, Params, Remedy, Reversal, WriteProfile};
use tokio::sync::OnceCell;

use super::jobs::Routes;
use super::outcome::Done;
use crate::clock::{self, Millis};
use crate::context::RunContext;
use crate::edit::send::is_stale_version;
use crate::edit::{body, merge};
use crate::journal::{Attempt, Entry, Event, Journal, Origin, Taken};
use crate::parts::Parts;
use crate::plan::{Edit, Intent, Step};
use crate::{batch, calls, create, describe, read, taken};

/// How often a write is sent while others keep changing its object's version.
pub const MOST_TRIES: usize = 8;

/// A step whose turn has come, with real ids for its placeholders.
#[derive(Clone)]
pub struct Ready {
    pub index: usize,
    pub origin: Origin,
    pub step: Step,
    /// Whether this process made its object a moment ago.
    pub is_on_new_object: bool,
    /// Whether an earlier edit of its row was applied, which the platform may have followed by removing members.
    pub follows_an_edit: bool,
}

pub enum Outcome {
    /// With the id in the reply.
    Done(Done, Option<String>),
    InDoubt(Box<Unanswered>),
}

pub struct Unanswered {
    /// Its number in the journal, and the step as that has it.
    pub number: usize,
    pub step: Step,
    pub sent_at: Millis,
    pub lost_at: Millis,
    /// `None` if an earlier process sent it.
    pub error: Option<Error>,
}

pub type Outcomes = Vec<(usize, Outcome)>;

/// Objects that are read again in one call, when the first is needed.
pub struct ReadTogether {
    pub params: Vec<Params>,
    pub objects: OnceCell<Mutex<HashMap<String, Json>>>,
}

pub struct Sender {
    pub client: Client,
    pub context: Arc<RunContext>,
    pub routes: Routes,
    /// `None` where every step only reads.
    pub journal: Option<Arc<Journal>>,
    pub may_replace: bool,
    pub read_together: HashMap<usize, Arc<ReadTogether>>,
    /// The steps whose members were gone before their row began.
    pub gone_before: Mutex<HashSet<usize>>,
}

/// A request that has had its answer, or will get none.
pub struct Sent {
    pub attempt: Arc<Attempt>,
    pub at: Millis,
    pub outcome: Result<Reply, Error>,
}

pub fn each(steps: &[Ready], done: &Done) -> Outcomes {
    steps.iter().map(|ready| (ready.index, Outcome::Done(done.clone(), None))).collect()
}

pub fn conflict(what: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Conflict, format!("someone has changed {what} since the plan was made"))
        .with_remedy(Remedy::PlanAgain)
}

pub fn unread(error: Error) -> Error {
    if error.kind() == ErrorKind::NotSignedIn {
        error
    } else {
        error.during("it was not sent, since reading it first failed")
    }
}

impl Sent {
    /// The outcomes of a request that failed.
    pub fn failed(&self, steps: &[Ready], error: &Error) -> Outcomes {
        if !self.attempt.is_in_doubt() {
            return each(steps, &Done::Failed(error.clone()));
        }
        let doubt = |(ready, number): (&Ready, &usize)| {
            let (number, step, error) = (*number, ready.step.clone(), Some(error.clone()));
            (
                ready.index,
                Outcome::InDoubt(Unanswered { number, step, sent_at: self.at, lost_at: clock::now(), error }.into()),
            )
        };
        steps.iter().zip(&self.attempt.numbers).map(doubt).collect()
    }

    /// Whether one item may be why the platform refused them all.
    pub fn may_be_split(&self, steps: &[Ready]) -> bool {
        let status = self.outcome.as_ref().err().and_then(Error::status).map(|status| status.as_u16());
        steps.len() > 1 && !self.attempt.is_in_doubt() && matches!(status, Some(400 | 404 | 409 | 413 | 422))
    }
}

impl Sender {
    pub fn journal(&self) -> Result<&Arc<Journal>, Error> {
        self.journal.as_ref().ok_or_else(|| Error::refused("a write needs a journal"))
    }

    pub fn profile(&self, step: &Step) -> Result<Arc<WriteProfile>, Error> {
        self.context.profile_of(self.client.registry(), &step.operation)
    }

    pub fn attempt(&self, steps: &[Ready]) -> Result<Arc<Attempt>, Error> {
        Ok(Attempt::new(self.journal()?, steps.iter().map(|ready| (ready.origin, &ready.step))))
    }

    /// Journals that the platform took the step at this place in the attempt.
    pub fn note(&self, attempt: &Attempt, place: usize, step: &Step, taken: &Taken) {
        if let Some(journal) = self.journal.as_ref().filter(|_| attempt.is_applied()) {
            self.context.note_applied(journal, attempt.numbers[place], step, taken);
        }
    }

    /// Sends one request for these steps. A body that must have its owner's version is given the current one.
    pub async fn request(&self, profile: &WriteProfile, mut params: Params, steps: &[Ready]) -> Result<Sent, Error> {
        let attempt = self.attempt(steps)?;
        let client = attempt.client(&self.client);
        let given = params.get("body").filter(|body| body.view().members().is_some()).cloned();
        let is_whole_edit = profile.write.is_edit() && !matches!(profile.reversal, Reversal::Members(_));
        let owner = profile.view.as_ref().zip(given).filter(|_| !is_whole_edit);
        let mut current = match &owner {
            Some((view, _)) => Some(self.context.object(&self.client, view, &params, None).await.map_err(unread)?),
            None => None,
        };
        for tries in 1.. {
            if let Some(((_, given), current)) = owner.as_ref().zip(current.as_ref()) {
                let shape = profile.write.body().map(|body| &body.shape);
                let versions = shape.into_iter().flat_map(ObjectView::version_fields);
                let given = versions.fold(given.clone(), |given, field: FieldPath| field.remove(given.view()));
                params.set("body", merge::body(&profile.write, current, Some(&given)));
            }
            let at = clock::now();
            let outcome = client.execute(calls::of(client.registry(), &profile.write, &params)).await;
            current = match (&outcome, owner.as_ref().zip(current)) {
                (Err(error), Some(((view, _), rejected))) if tries < MOST_TRIES && !attempt.is_in_doubt() => {
                    self.newer(view, &params, &rejected, error).await?
                }
                _ => None,
            };
            if current.is_none() {
                return Ok(Sent { attempt, at, outcome });
            }
        }
        unreachable!("the tries have no end")
    }

    /// After a write was refused for its version: the object, once a read shows another.
    pub async fn newer(
        &self,
        view: &ObjectView,
        params: &Params,
        rejected: &Json,
        error: &Error,
    ) -> Result<Option<Json>, Error> {
        let Some(version) = body::version(view, rejected).filter(|_| is_stale_version(view, error)) else {
            return Ok(None);
        };
        // The same status and code also answer a taken name, which no wait would mend.
        let is_sure = [error.message(), error.code().unwrap_or_default()].iter().any(|text| text.contains("version"));
        let (mut wait, at) = (None, clock::now());
        loop {
            let object = self.context.object(&self.client, view, params, None).await.map_err(unread)?;
            if body::version(view, &object).as_ref() != Some(&version) {
                return Ok(Some(object));
            }
            if !is_sure || !self.context.pause(&mut wait, at).await? {
                return Ok(None);
            }
        }
    }

    pub async fn read(&self, ready: &Ready) -> Result<Outcomes, Error> {
        let (registry, read) = (self.client.registry(), self.profile(&ready.step)?.write.clone());
        let call = calls::of(registry, &read, &for_columns(registry, &read, ready.step.revealed_params()?, &[]));
        let is_one_page = names_a_page(&read, &call);
        let reply = self.client.execute_whole(call).await?;
        if let Some(rest) = reply.as_json().filter(|_| !is_one_page).and_then(|json| unwalkable_rest(&read, json)) {
            return Err(rest);
        }
        if reply.is_in_part() {
            return Err(Error::new(ErrorKind::InPart, "only part of its work could be done, as the warnings say"));
        }
        Ok(each(std::slice::from_ref(ready), &Done::answered(&reply, reply.json().ok())))
    }

    /// Creations, which may be several, or one write of which no more is known.
    pub async fn create_or_call(&self, mut steps: Vec<Ready>) -> Result<Outcomes, Error> {
        let profile = self.profile(&steps[0].step)?;
        for Ready { step, .. } in &mut steps {
            if matches!(step.intent, Intent::Create { can_delete: true })
                && create::exists_already(&self.client, &profile, &step.revealed_params()?).await.map_err(unread)?
            {
                (step.intent, step.irreversible) = (Intent::Call, Some("it existed before".into()));
            }
        }
        let (mut outcomes, mut batches) = (Vec::new(), vec![steps]);
        while let Some(mut steps) = batches.pop() {
            let mut params = steps[0].step.revealed_params()?;
            if steps.len() > 1 {
                let bodies =
                    steps.iter().map(|ready| Ok(ready.step.revealed_params()?.at("body.0").map(JsonRef::to_owned)));
                params.set("body", bodies.collect::<Result<Vec<_>, Error>>()?);
            }
            if let ([only], Some(body)) = (steps.as_slice(), params.get("body"))
                && matches!(only.step.intent, Intent::Create { .. })
                && !only.step.needs.is_empty()
            {
                match self.filled(&profile, body).await {
                    Ok(body) => params.set("body", body),
                    Err(error) => {
                        outcomes.extend(each(&steps, &Done::Failed(unread(error))));
                        continue;
                    }
                }
            }
            let sent = match self.request(&profile, params.clone(), &steps).await {
                Ok(sent) => sent,
                Err(error) => {
                    outcomes.extend(each(&steps, &Done::Failed(error)));
                    continue;
                }
            };
            match &sent.outcome {
                Err(_) if sent.may_be_split(&steps) => batches.extend([steps.split_off(steps.len() / 2), steps]),
                Err(error) => {
                    let error = create::explain(&self.client, &profile, &params, error.clone()).await;
                    outcomes.extend(sent.failed(&steps, &error));
                }
                Ok(reply) => outcomes.extend(self.answered(&profile, &params, &steps, &sent.attempt, reply)),
            }
        }
        Ok(outcomes)
    }

    /// A creation's body with what it must repeat from objects that this run has made.
    async fn filled(&self, profile: &WriteProfile, body: &Json) -> Result<Json, Error> {
        let (mut wait, at) = (None, clock::now());
        loop {
            match create::fill_from_new_objects(&self.client, profile, body.clone()).await {
                Err(error) if read::is_gone(&error) && self.context.pause(&mut wait, at).await? => {}
                outcome => return outcome,
            }
        }
    }

    fn answered(
        &self,
        profile: &WriteProfile,
        params: &Params,
        steps: &[Ready],
        attempt: &Attempt,
        reply: &Reply,
    ) -> Outcomes {
        let (registry, json) = (self.client.registry(), reply.as_json());
        let failures = json.and_then(|json| batch::failures(registry, &profile.write, json));
        let takes_many =
            batch::most(registry, &profile.write).is_some() && matches!(profile.reversal, Reversal::Delete(_));
        let in_path = calls::filtered(params, |key| key != "body");
        // Only their order says which object is whose.
        let items = json.and_then(JsonRef::items).filter(|items| items.len() == steps.len());
        let of_step = |(place, ready): (usize, &Ready)| {
            let own = if takes_many { items.as_ref().map(|items| items[place]) } else { json };
            let taken = taken::of_reply(profile, if takes_many { &in_path } else { params }, own);
            match self.journal.as_ref().filter(|_| failures.as_ref().is_some_and(|failures| failures.is_total)) {
                Some(journal) => drop(journal.append(&[Entry::of_step(Event::NotApplied, attempt.numbers[place])])),
                None => self.note(attempt, place, &ready.step, &taken),
            }
            let body = if takes_many { own.map(|own| Json::array([own.to_owned()])) } else { reply.json().ok() };
            let done = match &failures {
                Some(failures) if failures.is_total => {
                    Done::Failed(Error::new(ErrorKind::Api, failures.in_words(&failures.ids)))
                }
                Some(failures) => Done::Unknown(Error::new(ErrorKind::InPart, failures.in_words(&failures.ids))),
                None if takes_many && items.is_none() => Done::Unknown(Error::new(
                    ErrorKind::UnknownOutcome,
                    "the reply does not have an object for each that was sent. Check before you repeat it",
                )),
                None => Done::answered(reply, body),
            };
            (ready.index, Outcome::Done(done, taken.id))
        };
        steps.iter().enumerate().map(of_step).collect()
    }

    pub async fn delete(&self, ready: &Ready) -> Result<Outcomes, Error> {
        let (profile, params) = (self.profile(&ready.step)?, ready.step.revealed_params()?);
        let mut steps = [ready.clone()];
        let Intent::Delete { before, edited, contents, .. } = &ready.step.intent else { return Ok(Vec::new()) };
        if let Some((view, before)) = profile.view.as_ref().zip(before.as_ref()) {
            let current = match self.context.object(&self.client, view, &params, None).await {
                Ok(current) if !view.is_deleted(&current) => current,
                Err(error) if !read::is_gone(&error) => return Err(unread(error)),
                _ => return Ok(each(&steps, &Done::Unchanged)),
            };
            let changed = others_changes(view, before, &view.redact(&current), edited);
            if !changed.is_empty() {
                return Err(conflict(changed.join(", ")));
            }
            let mut sent = describe::delete(&profile, &params, Some(&current));
            if let Some(known) = contents.as_ref().map(HashSet::<&String>::from_iter) {
                let parts = Parts::read(&self.client, &profile, &params).await.map_err(unread)?;
                if let Some(added) = parts.beyond(|id| known.contains(&id.to_owned())) {
                    return Err(conflict(format!("it, by adding {added},")));
                }
                if ready.origin.undoes.is_none() {
                    parts.add_to(&mut sent, &self.client, &profile).await.map_err(unread)?;
                    steps[0].step.irreversible = sent.irreversible;
                    steps[0].step.names.extend(self.context.names.of_ids(parts.ids()));
                }
            }
            steps[0].step.intent = sent.intent;
        }
        let sent = self.request(&profile, params.clone(), &steps).await?;
        let reply = match &sent.outcome {
            Ok(reply) => reply,
            Err(error) if read::is_gone(error) && before.is_some() => return Ok(each(&steps, &Done::Unchanged)),
            Err(error) => return Ok(sent.failed(&steps, error)),
        };
        let left = taken::of_delete(&self.client, &profile, &params).await;
        self.note(&sent.attempt, 0, &steps[0].step, &left);
        Ok(each(&steps, &Done::answered(reply, reply.json().ok())))
    }
}

/// The fields in which an object differs from `before`, but for those that `ours` edited and those that move on by
/// themselves.
fn others_changes(view: &ObjectView, before: &Json, now: &Json, ours: &[String]) -> Vec<String> {
    if body::version(view, now).is_some_and(|version| Some(version) == body::version(view, before)) {
        return Vec::new();
    }
    let counts = |field: &FieldPath| {
        let key = Edit::key_of(field);
        let is_live = view.kind.as_ref().is_some_and(|kind| kind.is_live_state(field));
        !is_live && !view.is_expanded(&key) && !ours.iter().any(|own| body::is_same_field(own, &key))
    };
    view.changed_fields(before, now).iter().filter(|field| counts(field)).map(FieldPath::to_string).collect()
}
