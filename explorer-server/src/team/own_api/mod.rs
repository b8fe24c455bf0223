//! The routes that only a team's server has: approvals, and what admins see and do.

mod access;
mod approval_requests;
mod asker;
mod records;

use axum::Router;
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodRouter, delete, get, post};

pub use self::asker::Asker;
use super::paths::TEAM_API;
use crate::api::{Keys, check_query};
use crate::respond::refusal;

pub fn routes(asker: Asker) -> Router {
    const FILTERS: Keys = &["person", "object", "from", "to", "limit"];
    let table: [(&str, MethodRouter<Asker>, Keys); 9] = [
        ("approvals", get(approval_requests::list).post(approval_requests::ask), &[]),
        ("approvals/{id}", get(approval_requests::show), &[]),
        ("approvals/{id}/approve", post(approval_requests::approve), &[]),
        ("approvals/{id}/decline", post(approval_requests::decline), &[]),
        ("access", get(access::overview), &[]),
        ("sessions/{id}", delete(access::end_session), &[]),
        ("tokens/{id}", delete(access::revoke_token), &[]),
        ("runs", get(records::runs), FILTERS),
        ("audit", get(records::audit), FILTERS),
    ];
    let api = table.into_iter().fold(Router::new(), |api, (path, route, keys)| {
        api.route(&format!("{TEAM_API}{path}"), route.route_layer(from_fn_with_state(keys, check_query)))
    });
    api.fallback(async || refusal(StatusCode::NOT_FOUND, "the explorer's API has no such route")).with_state(asker)
}
