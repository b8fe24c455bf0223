//! A sandbox on loopback that records the writes that it gets, and can answer one of them itself.

use std::sync::{Arc, Mutex};

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use cordboard::Registry;
use cordboard_sandbox::{Options, Sandbox};
use http::{Method, StatusCode};

use super::binary::Shell;

#[derive(Default)]
struct Tap {
    writes: Vec<String>,
    /// The first write that holds this text gets this status, and is not carried out.
    fault: Option<(String, StatusCode)>,
}

pub struct TappedOrg {
    pub url: String,
    pub shell: Shell,
    tap: Arc<Mutex<Tap>>,
}

impl TappedOrg {
    /// Each has the same objects, with the same ids.
    pub async fn start() -> Self {
        let (sandbox, tap) = (Sandbox::new(Registry::linked().unwrap(), Options::default()).unwrap(), Arc::default());
        let router = sandbox.router().layer(from_fn_with_state(Arc::clone(&tap), record));
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(async move { axum::serve(listener, router).await });
        Self { shell: Shell::signing_in_at(&url, "sandbox", "sandbox"), url, tap }
    }

    /// Those carried out since the last time, each as `METHOD target body`.
    pub fn take_writes(&self) -> Vec<String> {
        std::mem::take(&mut self.tap.lock().unwrap().writes)
    }

    /// A 429 asks for a wait of a minute.
    pub fn fail_once(&self, text: &str, status: u16) {
        self.tap.lock().unwrap().fault = Some((text.into(), StatusCode::from_u16(status).unwrap()));
    }
}

async fn record(State(tap): State<Arc<Mutex<Tap>>>, request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    let (body, path) = (to_bytes(body, usize::MAX).await.unwrap(), parts.uri.path());
    if parts.method != Method::GET && path.starts_with("/api/") && !path.ends_with("/search") {
        let line = format!("{} {} {}", parts.method, parts.uri, String::from_utf8_lossy(&body));
        let mut tap = tap.lock().unwrap();
        if let Some((_, status)) = tap.fault.take_if(|(text, _)| line.contains(text.as_str())) {
            let headers = [("retry-after", "60"), ("content-type", "application/json")];
            return (status, headers, r#"{"message": "Not now"}"#).into_response();
        }
        tap.writes.push(line);
    }
    next.run(Request::from_parts(parts, Body::from(body))).await
}
