//! One try at a request, within the timeout. The whole reply is read here, so that one which breaks off half
//! way can be retried. A transfer is bounded by silence instead, and its reply is left to stream.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use http::Method;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};
use tower::ServiceExt;
use tracing::Instrument;

use super::span;
use crate::error::Fault;
use crate::exchange::{Exchange, Request, Response, Style};
use crate::layer::{Inner, layer};
use crate::platform_error::correlation_id;
use crate::progress::Monitor;
use crate::reply_limits::{check_stated_length, read_whole};
use crate::{Error, ErrorKind, Progress, ReplyBody};

layer!(AttemptLayer(Duration) makes Attempt: Request => Response);

async fn run(limit: Duration, inner: impl Inner<Request, Response>, mut request: Request) -> Result<Response, Error> {
    let exchange = Exchange::of(&request);
    let monitor = &exchange.monitor;
    if monitor.is_cancelled() {
        return Err(Error::cancelled());
    }
    // The query is left out of logs: a signed link's is a secret.
    let (method, started) = (request.method().clone(), Instant::now());
    let path = if tracing::enabled!(tracing::Level::INFO) { span::path(&request) } else { String::new() };
    tracing::debug!(host = request.uri().host(), body = ?request.body(), "{method} {path}");
    // The log's lines stay outside this span, or each would repeat all its fields.
    let span = span::open(&request);

    let moved = watch_upload(&mut request, monitor);
    let attempt = async {
        let (mut parts, body) = inner.oneshot(request).await?.into_parts();
        let body = match exchange.style {
            Style::Upgrade if parts.status.is_informational() => body,
            Style::Transfer if parts.status.is_success() => bounded_by_silence(body, limit, monitor.clone()),
            _ => {
                if method != Method::HEAD {
                    check_stated_length(&parts, !exchange.resend_safe)?;
                }
                read_whole(&mut parts, body, !exchange.resend_safe).await?
            }
        };
        Ok(Response::from_parts(parts, body))
    };
    // Pinned, or each wrapper would hold a copy of the future within it.
    let attempt = pin!(attempt);
    let attempt = pin!(until_silent(attempt, moved, limit));
    let outcome = monitor.unless_cancelled(attempt).instrument(span.clone()).await;
    let was_cancelled = outcome.is_err();
    let outcome = outcome.flatten();
    span::close(span, &outcome);
    let response = outcome
        .map_err(|error| if was_cancelled && !exchange.resend_safe { error.of_unknown_outcome() } else { error })?;

    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    tracing::info!(status, correlation_id = correlation_id(response.headers()), ?elapsed, "{method} {path}");
    tracing::trace!(headers = ?response.headers().keys().collect::<Vec<_>>(), body = ?response.body(), "reply");
    Ok(response)
}

/// Reports a file's progress, and returns what is notified each time that it moves.
fn watch_upload(request: &mut Request, monitor: &Monitor) -> Option<Arc<Notify>> {
    if request.body().bytes().is_some() {
        return None;
    }
    let (moved, total, monitor) = (Arc::new(Notify::new()), Some(request.body().length()), monitor.clone());
    let watched = moved.clone();
    request.body_mut().watch(Arc::new(move |done| {
        watched.notify_one();
        monitor.report(Progress::Bytes { done, total });
    }));
    Some(moved)
}

async fn until_silent(
    attempt: impl Future<Output = Result<Response, Error>>,
    moved: Option<Arc<Notify>>,
    limit: Duration,
) -> Result<Response, Error> {
    let silence = async {
        match moved {
            Some(moved) => while timeout(limit, moved.notified()).await.is_ok() {},
            None => tokio::time::sleep(limit).await,
        }
    };
    tokio::select! {
        biased;
        outcome = attempt => outcome,
        () = silence => Err(timed_out(limit)),
    }
}

fn bounded_by_silence(body: ReplyBody, limit: Duration, monitor: Monitor) -> ReplyBody {
    ReplyBody::arriving(futures_util::stream::try_unfold(
        (body.into_stream(), monitor),
        move |(mut chunks, monitor)| async move {
            let chunk = monitor.unless_cancelled(timeout(limit, chunks.next())).await?.map_err(|_| timed_out(limit))?;
            Ok(chunk.transpose()?.map(|chunk| (chunk, (chunks, monitor))))
        },
    ))
}

fn timed_out(limit: Duration) -> Error {
    Error::new(ErrorKind::Timeout, format!("timed out after {} ms", limit.as_millis()))
        .with_fault(Some(Fault::MaybeSent))
}
