//! An answer that arrives as lines of JSON while its work goes on. Closing the connection stops the work.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use cordboard_executor::{CallContext, CancellationToken, Error, Observer, Progress};
use cordboard_registry::Json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio_util::task::AbortOnDropHandle;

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
        let permit = self.room.clone().acquire_owned().await.ok();
        let _ = self.sender.send((Json::object([(key, value)]), permit));
    }

    fn report(&self, progress: Progress) {
        let line = match progress {
            Progress::CutShort => ("incomplete", "the walk ended though the platform offers more".into()),
            Progress::Disconnected { reason, .. } => ("disconnected", reason.into()),
            Progress::Warning(text) => ("warning", text.into()),
            Progress::Waiting { reason, .. } => ("waiting", reason.into()),
            Progress::Items { total: Some(total), .. } => ("total", total.into()),
            Progress::Job { id, state, .. } => ("job", Json::object([("id", id.into()), ("state", state.into())])),
            Progress::Listening { topics, .. } => ("listening", topics.into()),
            _ => return,
        };
        let _ = self.sender.send((Json::object([line]), None));
    }
}

/// The last line is always `done` or `error`, so a reader can tell a whole answer from one that broke off.
pub fn respond<Work>(work: impl FnOnce(Lines, CallContext) -> Work) -> Response
where
    Work: Future<Output = Result<(), Error>> + Send + 'static,
{
    let (sender, receiver) = mpsc::unbounded_channel();
    let lines = Lines { sender, room: Arc::new(Semaphore::new(MOST_UNREAD)) };
    let (cancellation, observer) = (CancellationToken::new(), lines.clone());
    let mut context = CallContext::default();
    context.cancellation = Some(cancellation.clone());
    context.progress = Some(Observer::new(move |progress| observer.report(progress)));
    let work = work(lines.clone(), context);
    let task = tokio::spawn(async move {
        match work.await {
            Ok(()) => lines.send("done", true.into()).await,
            Err(error) => lines.send("error", error.to_json()).await,
        }
    });
    let stoppers = (AbortOnDropHandle::new(task), cancellation.drop_guard());
    let body = futures_util::stream::unfold((receiver, stoppers), |(mut receiver, stoppers)| async {
        let (line, _room) = receiver.recv().await?;
        Some((Ok::<_, Infallible>(format!("{}\n", line.view().compact())), (receiver, stoppers)))
    });
    ([(CONTENT_TYPE, MEDIA_TYPE), (CACHE_CONTROL, "no-store")], Body::from_stream(body)).into_response()
}
