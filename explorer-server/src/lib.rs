//! The explorer's server: an HTTP API over the registry and the executor, and the embedded page.
//!
//! It listens on loopback only, behind a token made at launch. Platform tokens never reach the browser.

#![warn(missing_docs)]

mod api;
mod bundle;
mod guard;
mod respond;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use cordboard_executor::{CallContext, Client};
use cordboard_registry::{Descriptor, Json, MAX_INPUT_BYTES};
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

use crate::guard::Guard;

/// What the explorer runs against.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The client that runs its calls.
    pub client: Client,
    /// Whether writes are allowed. The server enforces it, not the page.
    pub allow_writes: bool,
    /// Whether the client talks to the sandbox, which the page then says.
    pub is_sandbox: bool,
    /// Makes the object that `GET /api/operations/{name}` answers with.
    pub describe: Describe,
}

/// A function that describes an operation, as `cordboard describe --json` does.
#[derive(Clone)]
pub struct Describe(pub Arc<dyn Fn(&Descriptor) -> Json + Send + Sync>);

impl std::fmt::Debug for Describe {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Describe")
    }
}

impl Settings {
    /// A read-only explorer of a real organisation.
    pub fn new(client: Client) -> Self {
        Self { client, allow_writes: false, is_sandbox: false, describe: Describe(Arc::new(Descriptor::describe)) }
    }
}

/// An explorer that is listening, and ready to serve.
pub struct Explorer {
    listener: TcpListener,
    router: Router,
    url: String,
}

impl Explorer {
    /// Listens on this loopback port, or on a free one if it is 0.
    pub async fn bind(mut settings: Settings, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind(SocketAddr::from((Ipv4Addr::LOCALHOST, port))).await?;
        let guard = Arc::new(Guard::new(listener.local_addr()?.port())?);
        let mut context = CallContext::default();
        context.mode.read_only = !settings.allow_writes;
        settings.client = settings.client.with_context(context);
        let router = Router::new()
            .nest("/api", api::routes(settings))
            .fallback(bundle::serve)
            .layer(DefaultBodyLimit::max(MAX_INPUT_BYTES))
            .layer(axum::middleware::from_fn_with_state(guard.clone(), guard::check))
            .layer(CompressionLayer::new());
        Ok(Self { listener, router, url: guard.launch_url() })
    }

    /// The address to open, with the launch token.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Serves until the future is dropped.
    pub async fn serve(self) -> io::Result<()> {
        axum::serve(
            axum::serve::ListenerExt::tap_io(self.listener, |socket| drop(socket.set_nodelay(true))),
            self.router,
        )
        .await
    }
}

/// The address is left out, since it holds the launch token.
impl std::fmt::Debug for Explorer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Explorer").field("listener", &self.listener).finish_non_exhaustive()
    }
}
