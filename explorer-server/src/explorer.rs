//! One person's explorer, on loopback.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::middleware::Next;
use cordboard_executor::CancellationToken;
use cordboard_mcp::HttpServer;
use futures_util::future::BoxFuture;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;
use tower_http::compression::predicate::NotForContentType;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use crate::files::MemoryFiles;
use crate::guard::{self, Guard};
use crate::orgs::Orgs;
use crate::records::MemoryRecords;
use crate::request_scope::LocalStop;
use crate::{Settings, api, lines, mcp};

/// How long the answers about finished work have to reach the page.
const LAST_ANSWERS: Duration = Duration::from_secs(1);

/// An explorer that is listening, and ready to serve.
pub struct Explorer {
    listener: TcpListener,
    router: Router,
    url: String,
    mcp: HttpServer,
    stop_mcp: CancellationToken,
}

impl Explorer {
    /// Listens on this loopback port, or on a free one if it is 0.
    pub fn bind(settings: Settings, port: u16) -> BoxFuture<'static, io::Result<Self>> {
        Box::pin(async move {
            let listener = TcpListener::bind(SocketAddr::from((Ipv4Addr::LOCALHOST, port))).await?;
            let guard = Arc::new(Guard::new(listener.local_addr()?.port()).map_err(io::Error::other)?);
            // The index is built at its first use, which would otherwise be the first keystroke.
            let registry = settings.client.registry().clone();
            std::thread::spawn(move || drop(registry.search("list", None)));
            // A compressor would hold lines back until it had enough of them.
            let compressible = DefaultPredicate::new().and(NotForContentType::const_new(lines::MEDIA_TYPE));
            let orgs = Orgs::new(&settings).map_err(io::Error::other)?;
            let stop_mcp = CancellationToken::new();
            let mcp = mcp::server(&settings, stop_mcp.clone());
            let server =
                api::Server::new(settings, orgs, Box::<MemoryFiles>::default(), Box::<MemoryRecords>::default(), None);
            let router = api::routes()
                .with_state(Arc::new(server))
                .merge(mcp::routes(mcp.clone()))
                .layer(axum::middleware::from_fn_with_state(guard.clone(), guard::check))
                .layer(CompressionLayer::new().compress_when(compressible));
            Ok(Self { listener, router, url: guard.launch_url(), mcp, stop_mcp })
        })
    }

    /// The address to open, with the launch token.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Serves until `stop` is cancelled. It then starts nothing new, and finishes the writes under way. The result is
    /// whether there was any work to wait for.
    pub fn serve(self, stop: CancellationToken) -> BoxFuture<'static, io::Result<bool>> {
        Box::pin(async move {
            let work = TaskTracker::new();
            let local = LocalStop { asked: stop.clone(), work: work.clone() };
            let in_scope = move |request: Request, next: Next| local.clone().run(next.run(request));
            let listener = axum::serve::ListenerExt::tap_io(self.listener, |socket| drop(socket.set_nodelay(true)));
            let serving = axum::serve(listener, self.router.layer(axum::middleware::from_fn(in_scope)));
            let serving = tokio::spawn(serving.with_graceful_shutdown(stop.clone().cancelled_owned()).into_future());
            stop.cancelled().await;
            self.stop_mcp.cancel();
            let had_work = !work.is_empty() | self.mcp.finish().await;
            work.close();
            work.wait().await;
            // A read that is still going on is not waited for. A write that starts from now on is stopped unsent.
            tokio::time::timeout(LAST_ANSWERS, serving).await.map_or(Ok(()), |served| served?)?;
            Ok(had_work)
        })
    }
}

/// The address is left out, since it holds the launch token.
impl std::fmt::Debug for Explorer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Explorer").field("listener", &self.listener).finish_non_exhaustive()
    }
}
