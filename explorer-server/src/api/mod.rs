//! The routes.

mod call;
mod catalog;
mod conversation;
mod event_words;
mod find;
mod flatten;
mod form;
mod history;
mod links;
mod live_runs;
mod names;
mod notices;
mod objects;
mod pending_sign_ins;
mod plans;
mod posted;
mod query;
mod request;
mod rows;
mod runs;
mod session;
mod sheets;
mod sign_in;
mod snapshots;
mod state;
mod streams;
mod topics;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodRouter, get, post, put};
use cordboard_registry::MAX_INPUT_BYTES;

pub use self::plans::held;
pub use self::query::{Keys, Query, check as check_query, check_keys};
pub use self::request::read as read_request;
pub use self::rows::row_json;
pub use self::runs::heading as run_heading;
pub use self::state::Server;
use self::state::Shared;
use crate::respond::{Answer, refusal};

pub fn routes() -> Router<Arc<Server>> {
    // Each route with the query keys that it takes.
    let table: Vec<(&str, MethodRouter<Arc<Server>>, Keys)> = vec![
        ("/session", get(session::describe), &["profile"]),
        ("/forbidden-operations", get(session::forbidden_operations), &[]),
        ("/sign-in", post(sign_in::begin), &[]),
        ("/areas", get(catalog::areas), &[]),
        ("/operations", get(catalog::list), &["search", "area", "limit"]),
        ("/operations/{name}", get(catalog::describe), &[]),
        ("/operations/{name}", post(call::once), &["dryRun", "file", "maxChanges", "allowUnknownKeys"]),
        ("/operations/{name}/choices/{param}", get(names::choices), &["q", "params"]),
        ("/operations/{name}/form", post(form::start), &[]),
        ("/operations/{name}/pages", post(streams::pages), &["file", "allowUnknownKeys"]),
        ("/operations/{name}/job", post(streams::job), &["file", "allowUnknownKeys"]),
        ("/redacted/{name}", post(form::redacted), &[]),
        ("/events", post(streams::events), &[]),
        ("/topics", get(topics::list), &[]),
        ("/names", post(names::of_ids), &[]),
        ("/flatten", post(flatten::rows), &[]),
        ("/files/{id}", get(file), &[]),
        ("/history", get(history::show).post(history::remember).delete(history::clear), &[]),
        ("/history/objects", get(history::visits).post(history::visit), &[]),
        ("/find", get(find::objects), &["q", "everywhere", "kinds"]),
        ("/links/{name}", get(links::target), &["keys", "collection"]),
        ("/conversations/{id}", get(conversation::show), &[]),
        ("/conversations/{id}/attributes", get(conversation::attributes), &[]),
        ("/objects/{kind}/{id}/people", get(topics::of_people), &[]),
        ("/kinds", get(objects::kinds), &[]),
        ("/kinds/{kind}", get(objects::kind), &["in"]),
        ("/kinds/{kind}/names", post(objects::names), &[]),
        ("/objects/{kind}", get(objects::all).post(objects::by_id), &["in"]),
        ("/objects/{kind}/{id}", get(objects::one), &["in"]),
        ("/objects/{kind}/{id}/operations", get(objects::operations), &["in"]),
        ("/objects/{kind}/{id}/runs", get(objects::runs), &["in"]),
        ("/objects/{kind}/{id}/parts/{part}", get(objects::part), &["in"]),
        ("/objects/{kind}/{id}/parts/{part}/call", post(objects::member_call), &["in"]),
        ("/kinds/{kind}/pages/{number}", get(objects::page), &["in"]),
        ("/kinds/{kind}/matches", get(objects::matches), &["in", "q"]),
        ("/favourites/{name}", put(history::star).delete(history::unstar), &[]),
        ("/plans", post(plans::make), &[]),
        ("/plans/lines", post(plans::make_in_lines), &[]),
        ("/plans/{id}/apply", post(runs::apply), &[]),
        ("/runs", get(runs::list), &["limit"]),
        ("/runs/{id}", get(runs::show), &["from", "wait"]),
        ("/runs/{id}/stop", post(runs::stop), &[]),
        ("/objects/{kind}/{id}/uses", get(snapshots::uses), &[]),
        ("/snapshots", get(snapshots::list).post(snapshots::take), &[]),
        ("/snapshots/{id}", axum::routing::delete(snapshots::remove), &[]),
        ("/comparisons", post(snapshots::compare), &[]),
        ("/promotions", post(snapshots::promote), &[]),
        ("/syncs/{kind}/plan", post(sheets::sync), &[]),
        ("/syncs/{kind}/places", get(sheets::sync_places), &[]),
        ("/sheets/{name}/plan", post(sheets::plan), &[]),
        ("/sheets/{name}/read", post(sheets::read_for_sheet), &[]),
        ("/sheets/{name}/places", get(sheets::places), &[]),
        ("/sheets/{name}/template", get(sheets::template), &["format"]),
        ("/sheets/{name}/failures", post(sheets::failures), &[]),
        ("/sheets/export", post(sheets::export), &[]),
        ("/sheets/text", post(sheets::text), &["encoding", "hiddenRows"]),
    ];
    let api = table.into_iter().fold(Router::new(), |api, (path, route, keys)| {
        api.route(path, route.route_layer(from_fn_with_state(keys, query::check)))
    });
    Router::new()
        .nest("/api", api.fallback(async || refusal(StatusCode::NOT_FOUND, "the explorer's API has no such route")))
        .fallback(sign_in::finish_or_serve_page)
        .layer(DefaultBodyLimit::max(MAX_INPUT_BYTES))
}

async fn file(State(server): Shared, Path(id): Path<String>) -> Answer {
    server.files.serve(&id).await
}
