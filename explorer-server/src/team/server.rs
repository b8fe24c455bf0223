//! Starts and stops a team's server.

use std::convert::Infallible;
use std::fmt;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::ListenerExt;
use cordboard_executor::{CancellationToken, Error, ErrorKind};
use futures_util::future::BoxFuture;
use tokio::net::{TcpListener, TcpSocket};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::active_sessions::ActiveSessions;
use super::address::Address;
use super::approvals::Approvals;
use super::audit::AuditLog;
use super::common::Common;
use super::config::Config;
use super::metrics::Metrics;
use super::shutdown::Shutdown;
use super::site::Site;
use super::{TeamSettings, paths, pruning, reloading, routes};
use crate::blocking;

const MAINTAIN_EVERY: Duration = Duration::from_secs(10);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);
/// How long finished answers have to reach their browsers.
const LAST_ANSWERS: Duration = Duration::from_secs(3);
/// The usual 128 is too few for a team that arrives at once.
const BACKLOG: u32 = 2048;

/// A team's explorer that is listening, and ready to serve.
///
/// Besides its file, it reads the `CORDBOARD_` variables that `docs/team.md` lists.
pub struct Team {
    site: Arc<Site>,
    listener: TcpListener,
    address: SocketAddr,
    monitoring: Option<TcpListener>,
}

impl Team {
    /// Checks the configuration and the policy, and says in words what each rule allows. It connects to nothing.
    pub async fn check(settings: &TeamSettings) -> Result<String, Error> {
        Ok(Config::read(settings)?.policy.summary())
    }

    /// Reads the files, opens the audit log, and listens.
    pub fn bind(settings: TeamSettings) -> BoxFuture<'static, Result<Self, Error>> {
        Box::pin(async move {
            let (config, metrics, warn) = (Config::read(&settings)?, Metrics::new(), settings.warn);
            let people = config.data.join("people");
            let writable =
                cordboard_files::create_private_folder(&people).and_then(|()| tempfile::tempfile_in(&people));
            writable.map_err(|cause| Error::file("write in", &people, cause))?;
            let audit = AuditLog::open(config.audit.clone(), metrics.audit_failures.clone(), warn)?;
            config.policy.start(&config.tenants).await?;
            let (listener, address) = listen(config.listen)?;
            let monitoring = config.metrics_listen.map(listen).transpose()?.map(|(listener, _)| listener);
            // It warns if Redis is away, and the server is then not ready until it comes.
            let _ = config.store.check().await;
            // The index is built at its first use, which would otherwise be someone's first keystroke.
            drop(settings.registry.search("list", None));
            let common = Arc::new(Common { config, audit, metrics, shutdown: Shutdown::default(), warn });
            let site = Site {
                address: Address::new(common.config.public_url.as_ref(), address),
                sessions: Arc::new(ActiveSessions::new(common.clone(), settings)),
                common,
            };
            Ok(Self { site: Arc::new(site), listener, address, monitoring })
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where its metrics are, if they have a listener of their own.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.monitoring.as_ref()?.local_addr().ok()
    }

    /// The redirect URI that each organisation's OAuth client must have.
    pub fn redirect_uri(&self) -> String {
        format!("{}{}", self.site.address.main_origin(), paths::CALLBACK)
    }

    /// Serves until `stop` resolves, and then lets running work finish. It fails if some did not in time.
    pub fn serve(self, stop: BoxFuture<'static, ()>) -> BoxFuture<'static, Result<(), Error>> {
        Box::pin(async move {
            let Self { site, listener, monitoring, .. } = self;
            let Common { config, audit, .. } = &*site.common;
            let serving = spawn_server(listener, routes::public(&site), site.common.shutdown.begun.clone());
            let _monitoring = monitoring
                .map(|listener| spawn_server(listener, routes::for_monitoring(&site), CancellationToken::new()));
            let _maintaining = AbortOnDropHandle::new(tokio::spawn(maintain(site.clone())));
            let _sweeping = AbortOnDropHandle::new(tokio::spawn(sweep(site.common.clone())));
            let _reloading = AbortOnDropHandle::new(tokio::spawn(reloading::follow(site.common.clone())));
            stop.await;

            let allowed = config.limits.stop_seconds.duration();
            let is_drained = site.common.shutdown.drain(allowed).await;
            let _ = timeout(LAST_ANSWERS, serving).await;
            if let Err(cause) = audit.flush() {
                (site.common.warn)(&format!("the audit log's last lines may not be on disk: {cause}"));
            }
            let cut =
                format!("some work did not finish within {} s; the audit log says what was sent", allowed.as_secs());
            is_drained.then_some(()).ok_or_else(|| Error::new(ErrorKind::InPart, cut))
        })
    }
}

impl fmt::Debug for Team {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Team").field("address", &self.address).finish_non_exhaustive()
    }
}

fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), Error> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let bound = socket.local_addr()?;
        Ok((socket.listen(BACKLOG)?, bound))
    };
    listen().map_err(|cause: std::io::Error| {
        Error::new(ErrorKind::Network, format!("cannot listen on {address}: {cause}")).with_source(cause)
    })
}

fn spawn_server(
    listener: TcpListener,
    router: Router,
    stop: CancellationToken,
) -> AbortOnDropHandle<std::io::Result<()>> {
    let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
    let server = axum::serve(listener, router).with_graceful_shutdown(stop.cancelled_owned());
    AbortOnDropHandle::new(tokio::spawn(server.into_future()))
}

async fn maintain(site: Arc<Site>) -> Infallible {
    let sessions = site.common.config.sessions;
    let pause = MAINTAIN_EVERY.min(sessions.idle_seconds.duration() / 3).min(sessions.recheck_seconds.duration() / 4);
    loop {
        sleep(pause).await;
        site.sessions.maintain(pause).await;
    }
}

async fn sweep(common: Arc<Common>) -> Infallible {
    loop {
        blocking::in_place(|| {
            pruning::sweep(&common.config.data);
            common.config.tenants.iter().for_each(|tenant| Approvals { common: &common, org: &tenant.id }.sweep());
        });
        sleep(SWEEP_EVERY).await;
    }
}
