//! Sheets in and out, previews, runs and undo.
//!
//! No route holds anything for the next: applying a sheet takes the file again, so any replica can do it.

mod bulk;
mod entries;
mod preview;
mod request;
mod runs;
mod ticket;
mod transfer;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::Server;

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
