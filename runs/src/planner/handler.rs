//! Plans a task by running its handler once: its reads are real, and its writes become steps.

use std::sync::Arc;

use cordboard_executor::internal::{Next, Step as Request, Supervisor};
use cordboard_executor::{Call, CallContext, Error, ErrorKind, MaxChanges, Reply};
use cordboard_registry::{
    Descriptor, Effect, Fact, Json, JsonRef, PREVIEW_ID, Params, REDACTED, Role, WriteRule, placeholders, route_pattern,
};
use futures_util::future::BoxFuture;
use http::{Method, StatusCode};

use super::edit::Given;
use super::reply;
use super::row::RowPlanner;
use crate::calls;
use crate::members::list;
use crate::plan::{PlannedRow, StoredError, placeholder};
use crate::sync::lock;

/// What a list may be asked that does not narrow it.
const NOT_FILTERS: [&str; 5] = ["pageSize", "pageNumber", "sortOrder", "sortBy", "expand"];

struct Recorder {
    row: Arc<RowPlanner>,
    /// Each write's steps are together, though a handler may make several writes at once.
    one_at_a_time: tokio::sync::Mutex<()>,
}

/// Gives the row its result.
pub async fn run(
    row: &Arc<RowPlanner>,
    task: &Descriptor,
    params: Params,
    planned: &mut PlannedRow,
) -> Result<(), Error> {
    let mut context = CallContext::default();
    // The whole plan is checked instead, once all of its changes can be counted and shown.
    context.max_changes = Some(MaxChanges::Count(u64::MAX));
    row.planner.shared_reads.next_reader();
    context.supervise(Arc::new(Recorder { row: row.clone(), one_at_a_time: Default::default() }));
    let secrets = task.secrets(&params);
    let call = Call::new(&task.name, calls::escape_ids(row.planner.client.registry(), task, &params));
    let reply = row.planner.client.with_context(context).execute(call).await?;
    let result = reply.json()?;
    let redacted = task.output.as_ref().map_or_else(|| result.clone(), |shape| shape.redact(result.view()));
    let struck = secrets.iter().filter(|secret| !secret.is_empty());
    let struck = struck.fold(redacted.to_string(), |text, secret| text.replace(secret, REDACTED));
    planned.result = Some(Json::parse(&struck).unwrap_or_default());
    planned.secret_result = Some(result).filter(|result| Some(result) != planned.result.as_ref());
    planned.files = reply.files().to_vec();
    planned.scopes = reply.scopes().to_vec();
    if reply.is_in_part() {
        let cause = Error::new(ErrorKind::InPart, "it cannot do all of its work, as the warnings say");
        planned.error = Some(StoredError(cause));
    }
    Ok(())
}

fn path_ids(request: &Request) -> Vec<Option<&str>> {
    placeholders(&request.descriptor.path).map(|name| request.params.get(name).map(Json::text)).collect()
}

impl Recorder {
    async fn write(&self, request: &Request, next: Next<'_>) -> Result<Reply, Error> {
        // The executor checks it, and sends nothing.
        next.send().await?;
        let _turn = self.one_at_a_time.lock().await;
        self.row.planner.shared_reads.next_reader();
        let first = self.row.step_count();
        let profile = self.row.planner.context.profile(self.row.registry(), &request.descriptor);
        let known = self.row.write(&profile, &request.params, Given::Request).await;
        let known = known.inspect_err(|_| self.row.truncate(first))?;
        let outcome = placeholder::outcome(first..self.row.step_count());
        Ok(Reply::of_planned_write(reply::of(&request.descriptor, &known), outcome))
    }

    async fn read(&self, request: &Request, next: Next<'_>) -> Result<Reply, Error> {
        if let Some(expected) = self.expected(request).await {
            return Ok(Reply::new(StatusCode::OK, expected));
        }
        let reply = next.send().await?;
        reply.as_json().into_iter().for_each(|json| self.learn(request, json));
        Ok(reply)
    }

    /// The reply about something that earlier steps create or change.
    async fn expected(&self, request: &Request) -> Option<Json> {
        let (planner, operation, ids) = (&self.row.planner, &*request.descriptor, path_ids(request));
        if operation.method != Some(Method::GET) {
            return None;
        }
        let changed_list = {
            let known = lock(&planner.known);
            if let Some(Some(object)) = known.expected.get(&format!("{} {ids:?}", operation.name)) {
                return Some(reply::of(operation, object));
            }
            let ids = format!(" {ids:?}");
            let mut lists = known.changed_lists.iter().filter(|(address, _)| address.ends_with(&ids));
            let list =
                lists.find(|(_, (members, _))| route_pattern(list::route(members)) == route_pattern(&operation.path));
            list.map(|(_, list)| list.clone())
                .filter(|(members, _)| members.own.is_none() && asks_for(request, &members.list))
        };
        if let Some((members, params)) = changed_list {
            // The list has been read, so this sends nothing.
            let mut guard = planner.context.list(&planner.client, &members, &params, false).await.ok()?;
            let items = reply::members(&members, guard.list(), &planner.context.names);
            return Some(reply::page(operation, &request.params, members.items.as_deref(), items));
        }
        ids.iter().flatten().any(|id| id.contains(PREVIEW_ID)).then(|| match operation.paging {
            Some(_) => reply::page(operation, &request.params, None, Vec::new()),
            None => reply::of(operation, &Json::null()),
        })
    }

    /// Keeps the objects that a handler reads whole, so that planning its writes need not read them again.
    fn learn(&self, request: &Request, reply: JsonRef<'_>) {
        let Some((kind, role)) = request.caller().registry().kinds().of_operation(&request.descriptor) else { return };
        let has = |(key, value): &(String, String)| {
            let given = request.params.at(key).map(|own| own.items().unwrap_or(vec![own])).unwrap_or_default();
            given.into_iter().any(|own| own.as_scalar().is_some_and(|own| own == *value))
        };
        let is_whole =
            kind.read_query.iter().all(has) && !kind.facts.iter().any(|fact| matches!(fact, Fact::NotInLists(_)));
        let paging = request.descriptor.paging.as_ref().filter(|_| role == Role::List && is_whole);
        let (Some(paging), Some(get)) = (paging, kind.get.as_ref().filter(|_| kind.write_rules().all(is_plain))) else {
            return;
        };
        let mut known = lock(&self.row.planner.known);
        for item in reply.at(&paging.items).and_then(JsonRef::items).unwrap_or_default() {
            let mut ids = path_ids(request);
            ids.push(kind.id_field.get(item).map(JsonRef::text));
            known.listed.insert(format!("{} {ids:?}", get.name), item.to_owned());
        }
    }
}

fn is_plain(rule: &WriteRule) -> bool {
    !matches!(rule, WriteRule::LinkedText { .. })
}

/// Whether a read is for just the members that this route and query list.
fn asks_for(request: &Request, list: &str) -> bool {
    let query = calls::query_pairs(list.split_once('?').map_or("", |(_, query)| query));
    let is_as_listed = |(key, value): (&str, &Json)| match query.iter().find(|(own, _)| own == key) {
        Some((_, own)) => value.view().as_scalar().is_some_and(|value| value == *own),
        None => NOT_FILTERS.contains(&key) || placeholders(&request.descriptor.path).any(|name| name == key),
    };
    query.iter().all(|(key, _)| request.params.get(key).is_some()) && request.params.iter().all(is_as_listed)
}

impl Supervisor for Recorder {
    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        match request.effect {
            _ if request.descriptor.has_logic() => next.send(),
            Effect::Read => Box::pin(self.read(request, next)),
            _ => Box::pin(self.write(request, next)),
        }
    }
}
