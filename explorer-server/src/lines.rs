//! An answer that arrives as lines of JSON while its work goes on. Closing the connection stops the work, though
//! never in the middle of a write.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use cordboard_executor::{CallContext, CancellationToken, Error, Observer, Progress};
use cordboard_registry::Json;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use crate::advice::error_json;
use crate::graceful_stop::GracefulStop;
use crate::request_scope::RequestScope;

pub const MEDIA_TYPE: &str = "application/x-ndjson";
/// The work pauses when the reader is this many lines of data behind.
const MOST_UNREAD: usize = 16;

#[derive(Clone)]
pub struct Lines {
    /// Unbounded, because an observer cannot wait. Data is bounded by `room`, and stays in order with progress.
    sender: mpsc::UnboundedSender<(Json, Option<OwnedSemaphorePermit>)>,
    room: Arc<Semaphore>,
}

impl Lines {
    pub async fn send(&self, key: &str, value: Json) {
        self.send_all([(key, value)]).await;
    }

    /// On one line.
    pub async fn send_all<const N: usize>(&self, members: [(&str, Json); N]) {
        let permit = self.room.clone().acquire_owned().await.ok();
        let _ = self.sender.send((Json::object(members), permit));
    }

    /// Waits for no room, so it is for short lines of progress.
    pub fn tell(&self, key: &str, value: Json) {
        let _ = self.sender.send((Json::object([(key, value)]), None));
    }

    fn report(&self, progress: Progress) {
        let line = match progress {
            Progress::Disconnected { reason, .. } => ("disconnected", reason.into()),
            Progress::Warning(text) | Progress::Note(text) => ("warning", text.into()),
            Progress::Waiting { reason, .. } => ("waiting", reason.into()),
            Progress::Items { total: Some(total), .. } => ("total", total.into()),
            Progress::Job { id, state, .. } => ("job", Json::object([("id", id.into()), ("state", state.into())])),
            Progress::Listening { topics, .. } => ("listening", topics.into()),
            _ => return,
        };
        let _ = self.sender.send((Json::object([line]), None));
    }
}

type Start<'a> = Box<dyn FnOnce(Lines, CallContext) -> BoxFuture<'static, Result<(), Error>> + 'a>;

/// The last line is always `done` or `error`, so a reader can tell a whole answer from one that broke off.
pub fn respond<Work>(work: impl FnOnce(Lines, CallContext) -> Work) -> Response
where
    Work: Future<Output = Result<(), Error>> + Send + 'static,
{
    spawn(Box::new(|lines, context| work(lines, context).boxed()))
}

/// Not generic, so that it is compiled once.
fn spawn(work: Start<'_>) -> Response {
    let (sender, receiver) = mpsc::unbounded_channel();
    let lines = Lines { sender, room: Arc::new(Semaphore::new(MOST_UNREAD)) };
    let (cancellation, observer) = (CancellationToken::new(), lines.clone());
    let mut context = CallContext::default();
    context.cancellation = Some(cancellation.clone());
    context.progress = Some(Observer::new(move |progress| observer.report(progress)));
    let stop = Arc::new(GracefulStop::default());
    context.supervise(stop.clone());
    let (work, scope, reader_gone) = (work(lines.clone(), context), RequestScope::current(), CancellationToken::new());
    let reading = reader_gone.clone().drop_guard();
    tokio::spawn(async move {
        let told_to_stop = async {
            let Some(scope) = &scope else { return std::future::pending().await };
            scope.ends(|| stop.has_written()).await
        };
        let reason = async { reader_gone.run_until_cancelled(told_to_stop).await.unwrap_or("the reader has gone") };
        let last = match stop.drive(work, reason, &cancellation).await {
            Ok(()) => ("done", true.into()),
            Err(error) => ("error", error_json(&error)),
        };
        let _ = lines.sender.send((Json::object([last]), None));
    });
    let body = futures_util::stream::unfold((receiver, reading), |(mut receiver, reading)| async {
        let (line, _room) = receiver.recv().await?;
        Some((Ok::<_, Infallible>(format!("{}\n", line.view().compact())), (receiver, reading)))
    });
    ([(CONTENT_TYPE, MEDIA_TYPE), (CACHE_CONTROL, "no-store")], Body::from_stream(body)).into_response()
}
