//! One person's explorer, on loopback.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use tokio::net::TcpListener;
use tower_http::compression::predicate::NotForContentType;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use crate::files::MemoryFiles;
use crate::guard::{self, Guard};
use crate::orgs::Orgs;
use crate::records::MemoryRecords;
use crate::{Settings, api, lines};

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
        let guard = Arc::new(Guard::new(listener.local_addr()?.port()).map_err(io::Error::other)?);
        // The index is built at its first use, which would otherwise be the first keystroke.
        let registry = settings.client.registry().clone();
        std::thread::spawn(move || drop(registry.search("list", None)));
        // A compressor would hold lines back until it had enough of them.
        let compressible = DefaultPredicate::new().and(NotForContentType::const_new(lines::MEDIA_TYPE));
        let orgs = Orgs::new(&settings).map_err(io::Error::other)?;
        let server =
            api::Server::new(settings, orgs, Box::<MemoryFiles>::default(), Box::<MemoryRecords>::default(), None);
        let router = api::routes()
            .with_state(Arc::new(server))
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
