//! Runs a handler, as the registry's `Context`.

mod files;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use cordboard_registry::{Comparison, Context, Delivery, Descriptor, Effect, Failure, Json, Params, Rows, async_trait};
use futures_util::TryStreamExt;

pub use self::files::safe_file_name;
use crate::call_layers::placeholder;
use crate::max_changes::Scope;
use crate::{Call, CallContext, Client, Error, ErrorKind, Items, Observer, OfferedFile, Progress, Reply};

/// Deeper than any real task goes, and shallow enough to stop one that calls itself.
const DEEPEST: u8 = 16;
const PAGE_SIZE: &str = "pageSize";
const TIME_ZONE: &str = "timeZone";

struct Task {
    client: Client,
    /// The caller's context, which receives the task's own progress.
    caller: CallContext,
    is_in_part: Arc<AtomicBool>,
    applied: AtomicU64,
    /// In a dry run, the requests that would have been sent.
    recorded: Mutex<Vec<Json>>,
    offered: Mutex<Vec<OfferedFile>>,
    scopes: Mutex<Vec<Scope>>,
    last_outcome: Mutex<Option<String>>,
}

pub(crate) async fn run(client: &Client, mut call: Call, descriptor: Arc<Descriptor>) -> Result<Reply, Error> {
    let name = &descriptor.name;
    if !call.query.is_empty() || !call.headers.is_empty() || call.upload.is_some() {
        return Err(Error::refused(format!("{name} has no route, so it takes no extra query, header or file")));
    }
    if call.context.depth == DEEPEST {
        return Err(Error::refused(format!("{name} is nested in {DEEPEST} other operations; does one call itself?")));
    }
    if let Some(zone) = call.context.time_zone.as_deref().filter(|_| descriptor.param(TIME_ZONE).is_some())
        && Comparison::is_blank(call.params.get(TIME_ZONE).map(Json::view))
    {
        call.params.set(TIME_ZONE, zone);
    }
    let task = Task::new(client, &call, &descriptor);
    let outcome = descriptor.run_logic(&call.params, &task).await;
    let mut result = outcome.map_err(|failure| task.explain(failure, name))?;
    if call.context.mode.dry_run {
        result = Json::object([
            ("method", Json::null()),
            ("url", Json::null()),
            ("headers", Json::object::<&str>([])),
            ("body", Json::encode(&descriptor.redact(&call.params)).ok().into()),
            ("writes", taken(task.recorded).into()),
            ("result", result),
        ]);
    }
    let mut reply = Reply::of_task(result, task.is_in_part.load(Ordering::Relaxed), taken(task.offered));
    reply.response.extensions_mut().insert(taken(task.scopes));
    reply.sent = call.params;
    Ok(reply)
}

fn taken<T>(list: Mutex<Vec<T>>) -> Vec<T> {
    list.into_inner().unwrap_or_else(PoisonError::into_inner)
}

fn push<T>(list: &Mutex<Vec<T>>, items: impl IntoIterator<Item = T>) {
    list.lock().unwrap_or_else(PoisonError::into_inner).extend(items);
}

fn failure(error: Error) -> Failure {
    let is_final = matches!(error.kind(), ErrorKind::Cancelled | ErrorKind::NotSignedIn | ErrorKind::File);
    let status = error.status().map(|status| status.as_u16());
    Failure::of_call(Box::new(error), status, is_final)
}

impl Task {
    fn new(client: &Client, call: &Call, descriptor: &Descriptor) -> Self {
        let caller = call.context.clone();
        let is_in_part = Arc::new(AtomicBool::new(false));
        let mut context = caller.clone();
        context.mode.plan |= std::mem::take(&mut context.mode.dry_run);
        // Policies and confirmations go by the declared effect, so it must be true.
        if descriptor.effect_of(&call.params) == Effect::Read {
            (context.mode.read_only, context.mode.plan) = (true, false);
        }
        context.task.get_or_insert_with(|| descriptor.name.as_str().into());
        context.depth += 1;
        context.lookups.get_or_insert_default();
        let outer = caller.clone();
        context.progress = Some(Observer::new(move |progress| match progress {
            Progress::Items { .. } => {}
            other => outer.report(other),
        }));
        Self {
            client: Client { shared: client.shared.clone(), context: Arc::new(context) },
            caller,
            is_in_part,
            applied: AtomicU64::new(0),
            recorded: Mutex::default(),
            offered: Mutex::default(),
            scopes: Mutex::default(),
            last_outcome: Mutex::default(),
        }
    }

    /// After a write, a failure must not read as if nothing had been sent.
    fn explain(&self, failure: Failure, name: &str) -> Error {
        let kind = match &failure {
            refusal if refusal.is_refusal() => ErrorKind::Refused,
            conflict if conflict.is_conflict() => ErrorKind::Conflict,
            _ => ErrorKind::Api,
        };
        let error = failure
            .call_error::<Error>()
            .cloned()
            .unwrap_or_else(|| Error::new(kind, failure.to_string()).with_source(failure));
        let applied = self.applied.load(Ordering::Relaxed);
        let kind = if error.kind() == ErrorKind::UnknownOutcome { error.kind() } else { ErrorKind::InPart };
        match applied {
            0 => error,
            1 => error.with_kind(kind).during(format!("{name} stopped after 1 write")),
            _ => error.with_kind(kind).during(format!("{name} stopped after {applied} writes")),
        }
    }

    async fn record(&self, mut call: Call, descriptor: &Descriptor) -> Result<Json, Error> {
        call.context.mode.dry_run = true;
        let preview = self.client.execute(call).await?.json()?;
        if descriptor.has_logic() {
            let writes = preview.view().at("writes").and_then(|writes| writes.items()).unwrap_or_default();
            push(&self.recorded, writes.into_iter().map(|write| write.to_owned()));
            return Ok(preview.view().at("result").map(|result| result.to_owned()).into());
        }
        push(&self.recorded, preview.with_member(&["operation"], (&descriptor.name).into()));
        Ok(placeholder(descriptor))
    }

    async fn execute(&self, call: Call) -> Result<Json, Error> {
        let descriptor = call.descriptor(self.client.registry())?;
        let is_write = descriptor.effect_of(&call.params) != Effect::Read;
        if is_write && self.caller.mode.dry_run {
            return self.record(call, &descriptor).await;
        }
        let outcome = self.client.execute(call).await;
        let has_written = outcome.as_ref().map_or_else(|error| error.kind() == ErrorKind::InPart, |_| is_write);
        self.applied.fetch_add((has_written && !self.is_preview()).into(), Ordering::Relaxed);
        let reply = outcome?;
        if is_write {
            *self.last_outcome.lock().unwrap_or_else(PoisonError::into_inner) = reply.planned_outcome();
        }
        self.is_in_part.fetch_or(reply.is_in_part(), Ordering::Relaxed);
        push(&self.offered, reply.files().iter().cloned());
        push(&self.scopes, reply.scopes().iter().cloned());
        reply.json()
    }
}

#[async_trait]
impl Context for Task {
    async fn call(&self, name: &str, params: Params) -> Result<Json, Failure> {
        self.execute(Call::new(name, params)).await.map_err(failure)
    }

    fn pages(&self, name: &str, params: Params) -> Rows {
        Rows::new(self.client.walk(Call::new(name, params)).map_err(failure))
    }

    fn wait(&self, name: &str, params: Params) -> Rows {
        let (client, mut call) = (self.client.clone(), Call::new(name, params));
        // A page size that the start does not take is for the results.
        let is_for_results = call.descriptor(client.registry()).is_ok_and(|start| start.param(PAGE_SIZE).is_none());
        let page_size = call.params.get(PAGE_SIZE).filter(|_| is_for_results).cloned();
        if page_size.is_some() {
            let others = call.params.iter().filter(|(key, _)| *key != PAGE_SIZE);
            call.params = others.fold(Params::new(), |params, (key, value)| params.with(key, value.clone()));
        }
        let is_write = |descriptor: Arc<Descriptor>| descriptor.effect_of(&call.params) != Effect::Read;
        let is_only_planned = self.is_preview() && call.descriptor(client.registry()).is_ok_and(is_write);
        let is_in_part = self.is_in_part.clone();
        let results = Items::later(async move {
            if is_only_planned {
                client.execute(call).await?;
                return Ok(Items::new(Box::pin(futures_util::stream::empty())));
            }
            let job = client.run_job(call).await?;
            is_in_part.fetch_or(job.shortfall().is_some(), Ordering::Relaxed);
            Ok(job.results_in_pages_of(page_size))
        });
        Rows::new(results.map_err(failure))
    }

    async fn resolve(&self, name: &str, params: Params) -> Result<Params, Failure> {
        self.client.resolve(name, params).await.map_err(failure)
    }

    async fn names(&self, kind: &str, ids: &[&str]) -> Result<BTreeMap<String, String>, Failure> {
        self.client.names_of(kind, ids).await.map_err(failure)
    }

    async fn download(&self, link: &str, file_name: &str) -> Result<Delivery, Failure> {
        let mut delivery = Delivery::default();
        delivery.name = safe_file_name(file_name);
        match &self.caller.download_folder {
            // A plan is the handler's only run, and a download is one of its reads.
            _ if self.caller.mode.dry_run => {}
            Some(folder) => files::save(&self.client, link, folder, &mut delivery).await.map_err(failure)?,
            None => push(&self.offered, [OfferedFile { name: delivery.name.clone(), link: link.to_owned() }]),
        }
        Ok(delivery)
    }

    async fn download_once(&self, link: &str, file_name: &str) -> Result<Delivery, Failure> {
        match self.caller.download_folder.as_deref().and_then(|folder| files::saved(folder, file_name)) {
            Some(delivery) => Ok(delivery),
            None => self.download(link, file_name).await,
        }
    }

    fn progress(&self, done: u64, total: Option<u64>) {
        self.caller.report(Progress::Items { done, total });
    }

    fn note(&self, note: &str) {
        self.caller.report(Progress::Note(note.into()));
    }

    fn warn(&self, warning: &str) {
        self.caller.warn(warning);
    }

    fn fall_short(&self, reason: &str) {
        self.is_in_part.store(true, Ordering::Relaxed);
        self.caller.warn(reason);
    }

    fn check_scope(&self, noun: &str, objects: u64, unnamed_removals: u64) -> Result<(), Failure> {
        let scope = Scope { noun: noun.to_owned(), objects, unnamed_removals };
        let allowed = match self.caller.max_changes {
            Some(limit) => limit.check(unnamed_removals, objects),
            None => scope.check(unnamed_removals),
        };
        push(&self.scopes, [scope]);
        allowed.map_err(failure)
    }

    fn is_preview(&self) -> bool {
        self.caller.mode.dry_run || self.caller.mode.plan
    }

    fn last_outcome(&self) -> Option<String> {
        self.last_outcome.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
