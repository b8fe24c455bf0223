//! Sends one call as it is given, journals its writes, and answers as a `batch` line.

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::Response;
use cordboard_executor::{Call, Client, Error, ErrorKind, MaxChanges, OfferedFile, Reply};
use cordboard_registry::{Effect, Json};
use cordboard_runs::{Journals, Recorded, Safeguards};
use serde::Deserialize;
use tempfile::TempDir;
use tokio::task::JoinError;

use super::notices::Notices;
use super::posted::PostedCall;
use super::query::Query;
use super::state::{Shared, Target};
use crate::advice::error_json;
use crate::files::{Content, Files, file_name};
use crate::request_scope::RequestScope;
use crate::respond::{json, status_of};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    dry_run: bool,
    max_changes: Option<MaxChanges>,
}

pub async fn once(
    State(server): Shared,
    Target(org): Target,
    Query(options): Query<Options>,
    PostedCall { mut call, folder }: PostedCall,
) -> Response {
    let (notices, name) = (Notices::default(), call.name.clone());
    let client = notices.observe(&org.client);
    call.context.max_changes = options.max_changes;
    let is_routed = client.registry().get(&name).is_ok_and(|found| !found.has_logic());
    let (outcome, run) = if is_routed && options.max_changes.is_some() {
        (Err(Error::refused("only a task takes `maxChanges` here; a plan takes it for any write")), None)
    } else if options.dry_run {
        // Read-only mode lets a plan's writes through, since none is sent.
        (call.context.mode.dry_run, call.context.mode.plan) = (true, !org.allow_writes);
        (client.execute(call).await, None)
    } else {
        execute(client, org.journals().ok(), call, folder).await
    };
    if run.is_some() {
        org.names.clear();
    }
    let outcome = outcome.and_then(|reply| members_of(&reply, &name, &org.client, &*server.files));
    let (status, mut members) = match outcome {
        Ok(members) => (StatusCode::OK, members),
        Err(error) => (status_of(&error), vec![("error", error_json(&error))]),
    };
    let warnings = notices.warnings();
    members.extend((!warnings.is_empty()).then(|| ("warnings", warnings.into())));
    members.extend(run.map(|run| ("run", run.into())));
    json(status, &Json::object(members))
}

/// The reply, and the run if a write was journaled.
async fn execute(
    client: Client,
    journals: Option<Journals>,
    call: Call,
    upload_folder: Option<TempDir>,
) -> (Result<Reply, Error>, Option<String>) {
    let writes = client.registry().get(&call.name).is_ok_and(|found| found.effect_of(&call.params) != Effect::Read);
    let (scope, mut safeguards) = (writes.then(RequestScope::current).flatten(), Safeguards::default());
    safeguards.stop = scope.as_ref().map(|scope| scope.halted.clone());
    let work = async move {
        let _held = (upload_folder, scope);
        let Some(journals) = journals else { return (client.execute(call).await, None) };
        let Recorded { outcome, run, .. } = journals.execute_with(&client, call, safeguards).await;
        (outcome, run)
    };
    if !writes {
        return work.await;
    }
    // A handler is dropped with its connection, and a closed tab must not leave a task half done.
    let lost = |cause: JoinError| {
        Error::new(ErrorKind::UnknownOutcome, format!("the outcome is unknown: {cause}")).with_source(cause)
    };
    tokio::spawn(work).await.unwrap_or_else(|cause| (Err(lost(cause)), None))
}

fn members_of(
    reply: &Reply,
    operation: &str,
    client: &Client,
    files: &(dyn Files + 'static),
) -> Result<Vec<(&'static str, Json)>, Error> {
    let is_file = is_file(reply);
    let body = reply.json().or_else(|error| if is_file { Ok(Json::null()) } else { Err(error) })?;
    let mut members = vec![("status", reply.status().as_u16().into()), ("body", body)];
    let offer = |file: &OfferedFile| files.hold(&file.name, Content::Link(client.clone(), file.link.clone()));
    let mut held: Vec<Json> = reply.files().iter().map(offer).collect();
    if is_file {
        held.push(files.hold(&file_name(reply.headers(), operation), Content::Bytes(reply.bytes().to_vec().into())));
    }
    members.extend((!held.is_empty()).then(|| ("files", held.into())));
    members.extend(reply.is_example().then(|| ("example", true.into())));
    Ok(members)
}

/// Where JSON was promised, broken JSON or a gateway's page is an error, but any other type is a file.
fn is_file(reply: &Reply) -> bool {
    if reply.bytes().is_empty() {
        return false;
    }
    if reply.as_json().is_some() {
        return reply.headers().contains_key(CONTENT_DISPOSITION);
    }
    let media_type = reply.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let is_other = |media_type: &str| ["json", "html", "plain"].iter().all(|word| !media_type.contains(word));
    !reply.promises_json() || media_type.is_some_and(is_other)
}
