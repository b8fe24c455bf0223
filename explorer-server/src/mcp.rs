//! MCP at `/mcp`, on the organisation that the explorer started on and with its permission to write.

use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::any;
use cordboard_executor::{CancellationToken, Error};
use cordboard_mcp::{AllowedWrites, HttpServer};
use cordboard_registry::MAX_INPUT_BYTES;

use crate::Settings;
use crate::respond::refusal;

pub fn server(settings: &Settings, stop: CancellationToken) -> HttpServer {
    let (client, describe) = (settings.client.clone(), settings.describe.clone());
    let supervised = client.clone();
    HttpServer::new(cordboard_mcp::Settings {
        registry: client.registry().clone(),
        connect: Box::new(move || Ok(client.clone())),
        is_sandbox: settings.is_sandbox,
        journals: settings
            .journals
            .clone()
            .ok_or_else(|| Error::refused("there is no home folder; set CORDBOARD_HOME")),
        writes: if settings.allow_writes { AllowedWrites::All } else { AllowedWrites::None },
        describe: Box::new(move |registry, descriptor| (describe.0)(registry, descriptor)),
        shows_secrets: false,
        max_bytes: 50_000,
        deadline: Duration::from_secs(45),
        sign_in_hint: "The server's user can sign in on the explorer's page, or run `cordboard login`.",
        offers: Box::new(move |descriptor| supervised.offers(descriptor)),
        allow_write_hint: |_| "Its user can allow it by starting the explorer with writes allowed".into(),
        warn: |warning| tracing::warn!("{warning}"),
        stop,
    })
}

pub fn routes(server: HttpServer) -> Router {
    let answer = async move |parts: Parts, body: Bytes| match parts.uri.query() {
        Some(query) if !query.is_empty() => refusal(StatusCode::BAD_REQUEST, "this route takes no query"),
        _ => server.answer(axum::http::Request::from_parts(parts, body)).await.map(Body::new).into_response(),
    };
    Router::new().route("/mcp", any(answer)).layer(DefaultBodyLimit::max(MAX_INPUT_BYTES))
}
