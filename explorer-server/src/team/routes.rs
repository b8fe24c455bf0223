//! The team server's own routes, and what every answer gets.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, STRICT_TRANSPORT_SECURITY};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use cordboard_registry::Json;
use tower_http::compression::predicate::{NotForContentType, SizeAbove};
use tower_http::compression::{CompressionLayer, CompressionLevel, DefaultPredicate, Predicate};

use super::site::Site;
use super::{gate, metrics, pages, paths, sign_in};
use crate::respond::{json, refusal};
use crate::{bundle, guard, lines};

/// A smaller answer arrives no sooner for being compressed.
const WORTH_COMPRESSING: u16 = 8 << 10;

type Shared = State<Arc<Site>>;

pub fn public(site: &Arc<Site>) -> Router {
    let compressible = DefaultPredicate::new()
        .and(SizeAbove::new(WORTH_COMPRESSING))
        .and(NotForContentType::const_new(lines::MEDIA_TYPE))
        .and(NotForContentType::const_new("application/octet-stream"));
    let probes = probes();
    let has_own_listener = site.common.config.metrics_listen.is_some();
    let probes =
        probes.route("/metrics", if has_own_listener { get(StatusCode::NOT_FOUND) } else { get(show_metrics) });
    Router::new()
        .route(paths::SIGN_IN, get(sign_in::begin))
        .route(paths::CALLBACK, get(sign_in::finish))
        .route("/auth/style.css", get(pages::style))
        .fallback(api_or_page)
        .layer(from_fn_with_state(site.clone(), watch))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(compressible))
        .merge(probes)
        .with_state(site.clone())
}

pub fn for_monitoring(site: &Arc<Site>) -> Router {
    probes().route("/metrics", get(show_metrics)).with_state(site.clone())
}

/// They answer at any host name, since a prober uses the replica's own address.
fn probes() -> Router<Arc<Site>> {
    Router::new().route("/healthz", get("ok\n")).route("/readyz", get(readiness))
}

fn part_of(request: &Request) -> &'static str {
    if request.uri().path() == paths::MCP {
        return "api";
    }
    let first = request.uri().path().split('/').nth(1);
    ["api", "auth"].into_iter().find(|part| Some(*part) == first).unwrap_or("page")
}

async fn api_or_page(State(site): Shared, request: Request) -> Response {
    match part_of(&request) {
        "api" => gate::enter(site, request).await,
        _ => bundle::serve(request.uri().clone()).await,
    }
}

async fn watch(State(site): Shared, request: Request, next: Next) -> Response {
    let (began, part, origin) = (Instant::now(), part_of(&request), site.address.main_origin());
    let mut response = if site.address.origin_of(request.headers()).is_some() {
        next.run(request).await
    } else {
        let message = format!("the explorer answers only at {origin}; a proxy must pass the Host header on");
        refusal(StatusCode::FORBIDDEN, &message)
    };
    guard::secure(response.headers_mut());
    if origin.starts_with("https:") {
        response.headers_mut().insert(STRICT_TRANSPORT_SECURITY, HeaderValue::from_static("max-age=31536000"));
    }
    site.common.metrics.request(part, response.status(), began.elapsed());
    response
}

async fn readiness(State(site): Shared) -> Response {
    let common = &site.common;
    let faults = [
        ("stopping", common.shutdown.begun.is_cancelled()),
        ("redis", common.config.store.check().await.is_err()),
        ("audit", common.audit.check().is_err()),
    ];
    let failing: Vec<&str> = faults.into_iter().filter_map(|(name, is_failing)| is_failing.then_some(name)).collect();
    let status = if failing.is_empty() { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    json(status, &Json::object([("ready", failing.is_empty().into()), ("failing", failing.into())]))
}

async fn show_metrics(State(site): Shared) -> Response {
    let metrics = &site.common.metrics;
    metrics.sessions.set(site.sessions.count() as i64);
    metrics.writes.set(site.common.shutdown.writes.len() as i64);
    ([(CONTENT_TYPE, metrics::MEDIA_TYPE), (CACHE_CONTROL, "no-store")], metrics.text()).into_response()
}
