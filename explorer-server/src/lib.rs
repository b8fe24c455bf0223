//! The explorer's server: an HTTP API over the registry and the executor, and the embedded page.
//!
//! It listens on loopback only, behind a token made at launch. Platform tokens never reach the browser.

#![warn(missing_docs)]

mod api;
mod bundle;
mod files;
mod guard;
mod kept;
mod lines;
mod orgs;
mod respond;
mod settings;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use cordboard_registry::MAX_INPUT_BYTES;
use tokio::net::TcpListener;
use tower_http::compression::predicate::NotForContentType;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use crate::guard::Guard;
pub use crate::settings::{Connect, Describe, Settings, Switching};

/// An explorer that is listening, and ready to serve.
pub struct Explorer {
    listener: TcpListener,
    router: Router,
    url: String,
}

impl Explorer {
    /// Listens on this loopback port, or on a free one if it is 0.
    pub async fn bind(settings: Settings, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind(SocketAddr::from((Ipv4Addr::LOCALHOST, port))).await?;
        let guard = Arc::new(Guard::new(listener.local_addr()?.port())?);
        // The index is built at its first use, which would otherwise be the first keystroke.
        let registry = settings.client.registry().clone();
        std::thread::spawn(move || drop(registry.search("list", None)));
        // A compressor would hold lines back until it had enough of them.
        let compressible = DefaultPredicate::new().and(NotForContentType::const_new(lines::MEDIA_TYPE));
        let router = api::routes(settings)?
            .layer(DefaultBodyLimit::max(MAX_INPUT_BYTES))
            .layer(axum::middleware::from_fn_with_state(guard.clone(), guard::check))
            .layer(CompressionLayer::new().compress_when(compressible));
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
