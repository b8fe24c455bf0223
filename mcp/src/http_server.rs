//! The same tools over streamable HTTP. Whoever mounts it checks the caller's token and origin.

use std::convert::Infallible;
use std::fmt;
use std::sync::Arc;

use bytes::Bytes;
use http_body_util::Full;
use http_body_util::combinators::BoxBody;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};

use crate::applying::wind_down;
use crate::server::Server;
use crate::{Settings, stdin};

/// It keeps no sessions. Plans and cut replies belong to the server, so any request can go on from another.
#[derive(Clone)]
pub struct HttpServer {
    server: Arc<Server>,
    service: StreamableHttpService<Arc<Server>, NeverSessionManager>,
}

impl HttpServer {
    /// A server that nothing has called yet.
    pub fn new(settings: Settings) -> Self {
        let server = Arc::new(Server::new(settings));
        let config = StreamableHttpServerConfig::default()
            .with_legacy_session_mode(false)
            .with_json_response(true)
            .with_max_request_body_bytes(stdin::LONGEST_LINE);
        let shared = server.clone();
        Self { server, service: StreamableHttpService::new(move || Ok(shared.clone()), Arc::default(), config) }
    }

    /// Answers one request.
    pub async fn answer(&self, request: http::Request<Bytes>) -> http::Response<BoxBody<Bytes, Infallible>> {
        let as_text = |body: Bytes| stdin::with_params_as_text(&body).map_or(body, |json| json.to_string().into());
        self.service.handle(request.map(|body| Full::new(as_text(body)))).await
    }

    /// Once [`Settings::stop`] is cancelled, waits for the writes under way. The result is whether there were any.
    pub async fn finish(&self) -> bool {
        let Server { plans, stopping, warn, writing, .. } = &*self.server;
        let had_work = !writing.is_empty();
        wind_down(plans, stopping, *warn).await;
        writing.close();
        writing.wait().await;
        had_work
    }
}

impl fmt::Debug for HttpServer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("HttpServer").finish_non_exhaustive()
    }
}
