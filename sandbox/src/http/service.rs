//! The sandbox as a tower service, for use in process.

use std::convert::Infallible;
use std::fmt;
use std::sync::Arc;
use std::task::{Context, Poll};

use axum::BoxError;
use axum::body::Body;
use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use http::header::UPGRADE;
use http::{Request, Response};
use hyper_util::rt::TokioIo;

use super::respond::respond;
use crate::error::ConnectionDropped;
use crate::shared::Shared;

const PIPE_BYTES: usize = 64 << 10;

/// Answers requests with no socket. The reply to a WebSocket upgrade works with `hyper::upgrade::on`.
#[derive(Clone)]
pub struct SandboxService {
    shared: Arc<Shared>,
}

impl SandboxService {
    pub(crate) fn new(shared: Arc<Shared>) -> Self {
        Self { shared }
    }
}

impl fmt::Debug for SandboxService {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("SandboxService").field("options", &self.shared.options).finish_non_exhaustive()
    }
}

impl<B> tower::Service<Request<B>> for SandboxService
where
    B: http_body::Body<Data = Bytes> + Send + 'static,
    B::Error: Into<BoxError>,
{
    type Response = Response<Body>;
    type Error = ConnectionDropped;
    type Future = BoxFuture<'static, Result<Self::Response, Self::Error>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Self::Error>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<B>) -> Self::Future {
        let (shared, request) = (self.shared.clone(), request.map(Body::new));
        Box::pin(async move {
            if request.headers().contains_key(UPGRADE) {
                return over_pipe(shared, request).await.map_err(|_| ConnectionDropped);
            }
            // A socket would let other tasks run here. Without this, a loop of calls starves them.
            tokio::task::yield_now().await;
            let response = respond(shared, request).await;
            response.extensions().get().copied().map_or(Ok(response), Err)
        })
    }
}

/// Only hyper can make an `OnUpgrade`, so an upgrade speaks real HTTP over an in-memory pipe.
async fn over_pipe(shared: Arc<Shared>, request: Request<Body>) -> hyper::Result<Response<Body>> {
    let (near, far) = tokio::io::duplex(PIPE_BYTES);
    let answer = hyper::service::service_fn(move |request: Request<hyper::body::Incoming>| {
        respond(shared.clone(), request.map(Body::new)).map(Ok::<_, Infallible>)
    });
    tokio::spawn(
        hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(far), answer).with_upgrades(),
    );
    let (mut sender, connection) = hyper::client::conn::http1::handshake(TokioIo::new(near)).await?;
    tokio::spawn(connection.with_upgrades());
    Ok(sender.send_request(request).await?.map(Body::new))
}
