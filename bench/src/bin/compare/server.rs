//! The one loopback server that every client calls.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use serde_json::{Value, json};

use crate::tls::TlsListener;

pub const ALLOWED: u64 = 600;
const WINDOW: u64 = 60;
const PAGE_DELAY: Duration = Duration::from_millis(100);
/// Stands for the page's number in a page made once, since making each afresh would starve the clients of CPU.
const PAGE_MARK: &str = "PPPPPP";

/// What a token has done against the rate limit, in fixed windows from its first call.
#[derive(Clone, Copy)]
pub struct Spending {
    first: Instant,
    window: u64,
    in_window: u64,
    pub served: u64,
    pub throttled: u64,
}

pub struct Shared {
    user: String,
    rows: String,
    spending: Mutex<HashMap<String, Spending>>,
    logins: AtomicUsize,
}

pub struct Server {
    pub origin: String,
    pub tls_origin: String,
    /// The certificate to trust for that origin, as PEM.
    pub authority: String,
    shared: Arc<Shared>,
}

impl Server {
    pub fn start() -> Result<Self> {
        let rows = cordboard_bench::conversations(1, 1)["conversations"].to_string();
        let shared = Arc::new(Shared {
            user: cordboard_bench::user(PAGE_MARK).to_string(),
            rows: rows.replace("\"conversationId\":\"000000", &format!("\"conversationId\":\"{PAGE_MARK}")),
            spending: Mutex::default(),
            logins: AtomicUsize::default(),
        });
        let router = Router::new()
            .route("/api/v2/users/{id}", get(user))
            .route("/api/v2/users", get(slow_page))
            .route("/api/v2/groups/{id}", get(limited))
            .route("/api/v2/analytics/conversations/details/query", post(conversations))
            .route(
                "/api/v2/tokens/me",
                get(async || as_json(json!({"organization": {"id": "o", "name": "Bench"}}).to_string())),
            )
            .route("/api/v2/authorization/divisions/{id}", get(user))
            .route("/oauth/token", post(login))
            .with_state(shared.clone());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))?;
        let origin = format!("http://{}", listener.local_addr()?);
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        let secure = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))?;
        let tls_origin = format!("https://{}", secure.local_addr()?);
        let (secure, authority) = TlsListener::new(secure)?;
        runtime.spawn(axum::serve(secure, router.clone()).into_future());
        std::thread::spawn(move || runtime.block_on(axum::serve(listener, router).into_future()));
        Ok(Self { origin, tls_origin, authority, shared })
    }

    pub fn logins(&self) -> usize {
        self.shared.logins.load(Ordering::Relaxed)
    }

    pub fn spending(&self, token: &str) -> Option<Spending> {
        self.shared.spending.lock().ok()?.get(&format!("Bearer {token}")).copied()
    }
}

fn as_json(text: String) -> Response {
    ([(CONTENT_TYPE, "application/json")], text).into_response()
}

async fn login(State(shared): State<Arc<Shared>>) -> Response {
    shared.logins.fetch_add(1, Ordering::Relaxed);
    as_json(json!({"access_token": "t", "token_type": "bearer", "expires_in": 86_400}).to_string())
}

async fn user(State(shared): State<Arc<Shared>>, Path(id): Path<String>) -> Response {
    as_json(shared.user.replace(PAGE_MARK, &id))
}

/// The query's `interval` is the number of pages to serve.
async fn conversations(State(shared): State<Arc<Shared>>, body: Bytes) -> Response {
    let query: Value = serde_json::from_slice(&body).unwrap_or_default();
    let pages: u64 = query["interval"].as_str().and_then(|pages| pages.parse().ok()).unwrap_or(1);
    let page = query["paging"]["pageNumber"].as_u64().unwrap_or(1);
    let rows = if page <= pages { shared.rows.replace(PAGE_MARK, &format!("{page:06x}")) } else { "[]".into() };
    as_json(format!("{{\"conversations\":{rows},\"totalHits\":{}}}", pages * cordboard_bench::PAGE_SIZE))
}

/// `jabberId` is the number of pages to serve. The pages count against the rate limit.
async fn slow_page(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    Query(query): Query<HashMap<String, u64>>,
) -> Response {
    let page = query.get("pageNumber").copied().unwrap_or(1);
    let users: Vec<Value> = (0..25).map(|row| cordboard_bench::user(&format!("u{}", (page - 1) * 25 + row))).collect();
    let response = spend(&shared, &headers, &json!({"entities": users, "pageCount": query.get("jabberId")}));
    tokio::time::sleep(PAGE_DELAY).await;
    response
}

async fn limited(State(shared): State<Arc<Shared>>, headers: HeaderMap, Path(id): Path<String>) -> Response {
    spend(&shared, &headers, &json!({"id": id}))
}

fn spend(shared: &Shared, headers: &HeaderMap, body: &Value) -> Response {
    let token = headers.get("authorization").and_then(|value| value.to_str().ok()).unwrap_or_default();
    let mut all = shared.spending.lock().expect("no handler panics");
    let fresh = Spending { first: Instant::now(), window: 0, in_window: 0, served: 0, throttled: 0 };
    let spending = all.entry(token.to_owned()).or_insert(fresh);
    let second = spending.first.elapsed().as_secs();
    if std::mem::replace(&mut spending.window, second / WINDOW) != second / WINDOW {
        spending.in_window = 0;
    }
    spending.in_window += 1;
    let reset = WINDOW - second % WINDOW;
    let rate = [
        ("inin-ratelimit-count", spending.in_window),
        ("inin-ratelimit-allowed", ALLOWED),
        ("inin-ratelimit-reset", reset),
    ];
    if spending.in_window > ALLOWED {
        spending.throttled += 1;
        return (StatusCode::TOO_MANY_REQUESTS, rate, [("retry-after", reset)]).into_response();
    }
    spending.served += 1;
    (rate, as_json(body.to_string())).into_response()
}
