//! The routes.

mod catalog;
mod history;
mod names;
mod pending_sign_ins;
mod posted;
mod request;
mod run;
mod session;
mod sheets;
mod sign_in;
mod state;
mod streams;
mod topics;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post, put};
use cordboard_registry::MAX_INPUT_BYTES;

pub use self::state::Server;
use self::state::Shared;
use crate::respond::refusal;

pub fn routes() -> Router<Arc<Server>> {
    let api = Router::new()
        .route("/session", get(session::describe))
        .route("/forbidden-operations", get(session::forbidden_operations))
        .route("/sign-in", post(sign_in::begin))
        .route("/areas", get(catalog::areas))
        .route("/operations", get(catalog::list))
        .route("/operations/{name}", get(catalog::describe).post(run::once))
        .route("/operations/{name}/choices/{param}", get(names::choices))
        .route("/operations/{name}/pages", post(streams::pages))
        .route("/operations/{name}/job", post(streams::job))
        .route("/events", post(streams::events))
        .route("/topics", get(topics::list))
        .route("/names", post(names::of_ids))
        .route("/files/{id}", get(async |State(server): Shared, Path(id): Path<String>| server.files.serve(&id).await))
        .route("/history", get(history::show).post(history::remember).delete(history::clear))
        .route("/favourites/{name}", put(history::star).delete(history::unstar))
        .merge(sheets::routes())
        .fallback(async || refusal(StatusCode::NOT_FOUND, "the explorer's API has no such route"));
    Router::new()
        .nest("/api", api)
        .fallback(sign_in::finish_or_serve_page)
        .layer(DefaultBodyLimit::max(MAX_INPUT_BYTES))
}
