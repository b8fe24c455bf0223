//! One row: its object is read, its cells are merged into that, and the write is sent unless it changes nothing.

use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use cordboard_executor::{Call, Client, Error, ErrorKind, Reply};
use cordboard_registry::{
    Comparison, Descriptor, Effect, FieldPath, Json, MemberChange, ObjectView, PREVIEW_ID, Params, Place, Reversal,
    Role, WriteProfile,
};
use cordboard_sheets::Row;
use http::Method;

use super::report::{RowOutcome, RowReport};
use crate::context::RunContext;
use crate::create::FollowUp;
use crate::edit::requests::{Draft, Request, check_not_redacted};
use crate::edit::send::is_stale_version;
use crate::edit::{merge, verify};
use crate::journal::JournalWriter;
use crate::recorder::{ReadyEdit, StepRecorder};
use crate::sync::lock;
use crate::{batch, calls, create, delete, members, read};

const NOT_MODIFIED: u16 = 304;
/// How often an edit is merged and sent while others keep changing its object's other fields.
const MOST_TRIES: usize = 3;

/// A row with ids for its names.
pub struct ReadyRow {
    pub row: Row,
    pub follow_ups: Vec<FollowUp>,
}

pub struct Runner {
    pub client: Client,
    pub profile: Arc<WriteProfile>,
    pub context: Arc<RunContext>,
    pub journal: Option<Arc<JournalWriter>>,
    may_replace: bool,
    /// The versions that were current until this run wrote, each with its object, for those that have several rows.
    outdated_by_us: Mutex<HashSet<(String, String)>>,
}

/// One row while it is sent.
struct Turn<'a> {
    runner: &'a Runner,
    recorder: Arc<StepRecorder>,
    /// The reply to the row's own operation.
    reply: Option<Reply>,
    /// Whether running the row again would repeat something that was applied.
    must_not_repeat: bool,
}

impl Runner {
    pub fn new(client: &Client, operation: &Arc<Descriptor>, is_plan: bool, may_replace: bool) -> Self {
        let (context, client) = RunContext::start(client, is_plan);
        let profile = context.profile(client.registry(), operation);
        Self { client, profile, context, journal: None, may_replace, outdated_by_us: Mutex::default() }
    }

    pub fn operation(&self) -> &Arc<Descriptor> {
        &self.profile.write
    }

    /// Some PUTs of a list only add to it, or take from it.
    pub fn replaces_a_list(&self) -> bool {
        match &self.profile.reversal {
            Reversal::Members(members) => members.change == MemberChange::Replace,
            _ => self.profile.view.is_some(),
        }
    }

    /// Why a PUT would wipe what the sheet does not give.
    pub fn replaces(&self) -> Option<String> {
        let Descriptor { name, method, .. } = &**self.operation();
        let is_put = *method == Some(Method::PUT) && self.operation().is_edit();
        match &self.profile.view {
            _ if !is_put || matches!(self.profile.reversal, Reversal::Members(_)) => None,
            Some(view) if view.unreadable.is_empty() => None,
            Some(view) => Some(format!(
                "{name} replaces the whole object, whose {} cannot be read first",
                view.unreadable.join(", ")
            )),
            None => Some(format!("{name} replaces the whole object, which cannot be read first")),
        }
    }

    /// The objects that a row touches. Of a task, only its ids tell.
    pub fn objects(&self, params: &Params) -> Vec<String> {
        let operation = self.operation();
        let given = operation.params.iter().filter_map(|param| Some((param, params.get(&param.key)?.view())));
        match &self.profile.reversal {
            _ if operation.effect_of(params) == Effect::Read => Vec::new(),
            Reversal::Members(list) => vec![members::address(list, params)],
            _ if operation.has_logic() => {
                let kinds = self.client.registry().kinds();
                let ids = given.filter(|(param, _)| kinds.param_reference(operation, param).is_some());
                let ids = ids.flat_map(|(_, ids)| ids.items().unwrap_or(vec![ids])).map(|id| id.text().to_owned());
                Some(ids.collect::<Vec<_>>()).filter(|ids| !ids.is_empty()).unwrap_or(vec![String::new()])
            }
            reversal => {
                let path: String =
                    given.filter(|(param, _)| param.place == Place::Path).map(|(_, id)| id.text()).collect();
                let is_new = matches!(reversal, Reversal::Delete(_)) || path.is_empty();
                if !is_new || operation.method != Some(Method::POST) {
                    return vec![path];
                }
                params
                    .at("body")
                    .and_then(|body| self.profile.key_in(body))
                    .map(|key| path + &key)
                    .into_iter()
                    .collect()
            }
        }
    }

    pub async fn run(&self, ready: ReadyRow, recurs: bool) -> RowReport {
        let ReadyRow { row: Row { number, mut params, item_paths, .. }, follow_ups } = ready;
        let (is_plan, has_logic) = (self.context.is_plan, self.operation().has_logic());
        let recorder = StepRecorder::new(self.context.clone(), self.journal.clone(), Some(number), recurs || has_logic);
        let mut turn = Turn { runner: self, recorder, reply: None, must_not_repeat: false };
        let error = turn.send(&mut params, &item_paths, follow_ups).await.err();
        let Turn { recorder, reply, must_not_repeat, .. } = turn;
        let has_work = recorder.has_steps() || self.operation().effect_of(&params) == Effect::Read;
        let is_in_doubt = must_not_repeat || (has_logic && recorder.has_steps());
        let outcome = match &error {
            Some(_) if !is_plan && (is_in_doubt || recorder.is_in_doubt.load(Ordering::Relaxed)) => RowOutcome::Unknown,
            Some(error) if is_plan && has_logic && error.kind() == ErrorKind::Refused => RowOutcome::Refused,
            Some(_) => RowOutcome::Failed,
            None if !has_work => RowOutcome::Unchanged,
            None if is_plan => RowOutcome::Planned,
            None => RowOutcome::Applied,
        };
        let mut report = RowReport::new(number, self.operation().redact(&params), outcome, error);
        report.steps = recorder.take_steps();
        if !is_plan {
            let unchanged = (outcome == RowOutcome::Unchanged).then_some(NOT_MODIFIED);
            report.status = reply.as_ref().map(|reply| reply.status().as_u16()).or(unchanged);
            report.body = reply.and_then(|reply| reply.json().ok());
        }
        if let Some(journal) =
            self.journal.as_ref().filter(|_| outcome != RowOutcome::Unknown && !report.stops_the_run())
        {
            journal.end_row(number, report.error.as_ref());
        }
        report
    }
}

impl Turn<'_> {
    /// `params` become those that are sent.
    async fn send(
        &mut self,
        params: &mut Params,
        item_paths: &[FieldPath],
        follow_ups: Vec<FollowUp>,
    ) -> Result<(), Error> {
        let Runner { profile, context, .. } = self.runner;
        match (profile.write.effect_of(params), &profile.view) {
            (Effect::Read, _) if context.is_plan => Ok(()),
            (_, Some(view)) if profile.write.is_edit() => self.edit(profile, view, params, item_paths).await,
            (Effect::Delete, Some(view)) if profile.write.body().is_none() => self.delete(view, params).await,
            _ if profile.kind_as(Role::Create).is_some() => self.create(params, follow_ups).await,
            _ => self.call_in_batches(params).await,
        }
    }

    /// The object, or `None` if it cannot be read and the run may go on without it.
    async fn read(&self, view: &ObjectView, params: &Params, is_optional: bool) -> Result<Option<Json>, Error> {
        match self.runner.context.object(&self.runner.client, view, params).await {
            Ok(current) => Ok(Some(current)),
            Err(error) if is_optional && read::is_unreadable(&error) => Ok(None),
            Err(error) if error.kind() == ErrorKind::NotSignedIn => Err(error),
            Err(error) => Err(error.during("cannot read the object first")),
        }
    }

    /// Sends one request as one step.
    async fn call(&mut self, profile: &WriteProfile, params: &Params) -> Result<(), Error> {
        let client = &self.runner.client;
        params.get("body").map_or(Ok(()), |body| check_not_redacted(body, None))?;
        let call = Call::new(&profile.write.name, calls::escape_ids(client.registry(), &profile.write, params));
        let reply = self.reply.insert(self.recorder.recording(client).execute(call).await?);
        if reply.is_in_part() {
            return Err(Error::new(ErrorKind::InPart, "only part of its work could be done, as the warnings say"));
        }
        let Some(failures) =
            reply.as_json().and_then(|reply| batch::failures(client.registry(), &profile.write, reply))
        else {
            return Ok(());
        };
        self.must_not_repeat |= !matches!(profile.reversal, Reversal::Members(_)) && !failures.is_total;
        Err(Error::new(ErrorKind::Api, failures.in_words(&self.runner.context.names)))
    }

    /// A list that is longer than its route takes goes as several steps.
    async fn call_in_batches(&mut self, params: &mut Params) -> Result<(), Error> {
        let Runner { profile, client, .. } = self.runner;
        let batches = batch::split(client.registry(), &profile.write, params);
        let count = batches.len();
        for (done, mut batch) in batches.into_iter().enumerate() {
            self.recorder.has_more.store(done + 1 < count, Ordering::Relaxed);
            if let Some(view) = profile.view.as_ref().filter(|_| profile.write.body().is_some())
                && let Some(current) = self.read(view, &batch, self.runner.may_replace).await?
            {
                batch.set("body", merge::body(&profile.write, &current, batch.get("body")));
                *lock(&self.recorder.known) = Some(current);
            }
            if count == 1 {
                params.clone_from(&batch);
            }
            self.call(profile, &batch).await?;
            self.must_not_repeat |= count > 1 && !matches!(profile.reversal, Reversal::Members(_));
        }
        Ok(())
    }

    async fn create(&mut self, params: &mut Params, follow_ups: Vec<FollowUp>) -> Result<(), Error> {
        let Runner { profile, client, context, .. } = self.runner;
        if let Some(given) = params.get("body") {
            params.set("body", create::body(client, profile, given).await?);
        }
        self.recorder.has_more.store(!follow_ups.is_empty(), Ordering::Relaxed);
        if let Err(error) = self.call(profile, params).await {
            return Err(create::explain(client, profile, params, error).await);
        }
        let created = self.reply.take();
        let id = created.as_ref().and_then(|reply| Some(profile.id_in(reply.as_json()?)?.to_owned()));
        let id = id.or_else(|| context.is_plan.then(|| PREVIEW_ID.into()));
        let (count, mut outcome) = (follow_ups.len(), Ok(()));
        self.must_not_repeat = true;
        for (done, follow_up) in follow_ups.iter().enumerate() {
            self.recorder.has_more.store(done + 1 < count, Ordering::Relaxed);
            outcome = match &id {
                Some(id) => self.follow_up(follow_up, follow_up.params(params, id), created.as_ref()).await,
                None => Err(Error::new(ErrorKind::Decode, "the reply has no id")),
            };
            if outcome.is_err() {
                break;
            }
        }
        self.reply = created;
        outcome.map_err(|error| error.during("it was created, but the edit that must follow failed"))
    }

    async fn follow_up(
        &mut self,
        follow_up: &FollowUp,
        mut params: Params,
        created: Option<&Reply>,
    ) -> Result<(), Error> {
        let Runner { client, context, profile: creation, .. } = self.runner;
        let profile = context.profile(client.registry(), &follow_up.operation);
        let Some(view) = profile.view.as_ref().filter(|_| !context.is_plan) else {
            return self.call(&profile, &params).await;
        };
        // A read may not find an object that is this new.
        let is_same_object =
            matches!(&creation.reversal, Reversal::Delete(made) if made.view.get.name == view.get.name);
        if let Some(reply) = created.and_then(Reply::as_json).filter(|_| is_same_object) {
            *lock(&self.recorder.known) = Some(view.as_body(&reply.to_owned()));
        }
        self.edit(&profile, view, &mut params, &[]).await
    }

    async fn delete(&mut self, view: &ObjectView, params: &mut Params) -> Result<(), Error> {
        let Runner { profile, client, context, .. } = self.runner;
        let current = self.read(view, params, true).await?;
        let deletion = delete::prepare(profile, params, current.as_ref())?;
        if let Some((update, mut first)) = deletion.first {
            let update = context.profile(client.registry(), &update);
            self.recorder.has_more.store(true, Ordering::Relaxed);
            match &update.view {
                Some(view) => self.edit(&update, view, &mut first, &[]).await?,
                None => self.call(&update, &first).await?,
            }
            self.recorder.has_more.store(false, Ordering::Relaxed);
        }
        *params = deletion.params;
        *lock(&self.recorder.known) = current;
        self.call(profile, params).await
    }

    async fn edit(
        &mut self,
        profile: &WriteProfile,
        view: &ObjectView,
        params: &mut Params,
        item_paths: &[FieldPath],
    ) -> Result<(), Error> {
        let known = lock(&self.recorder.known).take();
        let read = if known.is_some() { known } else { self.read(view, params, self.runner.may_replace).await? };
        let Some(mut current) = read else { return self.call(profile, params).await };
        let (cells, mut tries) = (params.get("body").cloned(), 1);
        loop {
            let given =
                cells.as_ref().map(|cells| merge::with_whole_lists(cells.view(), Some(current.view()), item_paths, 1));
            let error = match self.edit_once(profile, view, params, &current, given.as_ref()).await {
                Err(error) if tries < MOST_TRIES && is_stale_version(view, &error) && self.reply.is_none() => error,
                outcome => return outcome,
            };
            // A refused write was not applied, so it may go again, unless someone changed a field that it sets.
            let Ok(Some(latest)) = self.read(view, params, false).await else { return Err(error) };
            let is_new = |field: FieldPath| field.pick(latest.view()) != field.pick(current.view());
            let is_ours = |field: &FieldPath| cells.as_ref().is_some_and(|cells| field.get(cells.view()).is_some());
            if !ObjectView::version_fields(&view.shape).any(is_new)
                || view.changed_fields(&current, &latest).iter().any(is_ours)
            {
                return Err(error);
            }
            (current, tries) = (latest, tries + 1);
        }
    }

    async fn edit_once(
        &mut self,
        profile: &WriteProfile,
        view: &ObjectView,
        params: &mut Params,
        current: &Json,
        given: Option<&Json>,
    ) -> Result<(), Error> {
        let Runner { client, may_replace, .. } = self.runner;
        if let Some(field) = given.and_then(|given| merge::renamed_reference(current.view(), given.view())) {
            return Err(Error::refused(format!(
                "{field} is chosen by its id, so a new name alone would change nothing"
            )));
        }
        let body = merge::body(&profile.write, current, given);
        params.set("body", body.clone());
        if view.changed_fields(current, &merge::applied(&profile.write, current, &body)).is_empty() {
            return Ok(());
        }
        let body = self.with_current_version(view, params, current, body)?;
        let body = create::fill_references(client, profile, Some(current), body).await?;
        let wanted = merge::applied(&profile.write, current, &body);
        let requests =
            Draft { write: &profile.write, view, current, body: &body, may_replace: *may_replace }.requests()?;
        let sent_fields = requests.iter().fold(Json::null(), |all, request| match request {
            Request::Update(body) => merge::overlay(&all, body),
            Request::SetBy { field, value, .. } => field.set(all.view(), value).unwrap_or(all),
        });
        params.set("body", sent_fields);
        let sent =
            self.recorder.edit(client, ReadyEdit { profile, view, params, current, wanted: &wanted, requests }).await?;
        self.reply = sent.reply;
        sent.error.map_or(Ok(()), Err)?;
        verify::check_taken(view, current, &wanted, sent.left.as_ref())
    }

    /// Refuses a version from the sheet that is out of date, unless this run's own earlier row made it so.
    fn with_current_version(
        &self,
        view: &ObjectView,
        params: &Params,
        current: &Json,
        mut body: Json,
    ) -> Result<Json, Error> {
        for field in ObjectView::version_fields(&view.shape) {
            let (Some(given), Some(now)) = (field.pick(body.view()), field.pick(current.view())) else { continue };
            let version = || (view.address(params), given.text().to_owned());
            if Comparison::default().same(Some(given.view()), Some(now.view())) {
                lock(&self.runner.outdated_by_us).extend(self.recorder.recurs.then(version));
            } else if lock(&self.runner.outdated_by_us).contains(&version()) {
                body = field.set(body.view(), &now).unwrap_or(body);
            } else {
                return Err(Error::refused(format!(
                    "the object has changed since the sheet was made: its version is {now}, and the sheet says {given}. \
                     Export it again, or leave out the {field} column to overwrite it"
                )));
            }
        }
        Ok(body)
    }
}
