//! Sheets in and out, previews, runs and undo.
//!
//! No route holds anything for the next: applying a sheet takes the file again, so any replica can do it.

mod bulk;
mod entries;
mod order;
mod preview;
mod runs;
mod ticket;
mod transfer;

use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::Json;
use serde::Serialize;

use super::Server;
use crate::orgs::Org;

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/plans/{name}/call", post(preview::of_call))
        .route("/plans/{name}/sheet", post(bulk::plan))
        .route("/sheets/{name}/apply", post(bulk::apply))
        .route("/sheets/{name}/places", get(transfer::places))
        .route("/sheets/{name}/template", get(transfer::template))
        .route("/sheets/{name}/failures", post(transfer::failures))
        .route("/sheets/export", post(transfer::export))
        .route("/sheets/text", post(transfer::text))
        .route("/runs", get(runs::list))
        .route("/runs/{id}/undo/plan", post(runs::plan_undo))
        .route("/runs/{id}/undo", post(runs::undo))
}

fn journal_folder(org: &Org) -> Result<&Path, Error> {
    org.journals.as_deref().ok_or_else(|| Error::refused("there is no home folder for journals; set CORDBOARD_HOME"))
}

fn encoded(value: &impl Serialize) -> Result<Json, Error> {
    Json::encode(value).map_err(|cause| Error::new(ErrorKind::Decode, cause.to_string()))
}

/// Keeps a long file or a slow disk from holding up other requests.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> Result<T, Error> + Send + 'static) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(|cause| Error::new(ErrorKind::File, cause.to_string()))?
}
