//! Tells a request's marks of each attempt. It sits inside pacing and auth, so a write that is still waiting
//! when the process dies is known not to have been sent.

use http::StatusCode;
use tower::ServiceExt;

use crate::error::Fault;
use crate::exchange::{Request, Response};
use crate::layer::{Inner, layer};
use crate::supervisor::Marks;
use crate::{Error, ErrorKind};

layer!(MarkLayer(()) makes Marking: Request => Response);

async fn run((): (), inner: impl Inner<Request, Response>, mut request: Request) -> Result<Response, Error> {
    let Some(Marks(marks)) = request.extensions_mut().remove() else { return inner.oneshot(request).await };
    for (index, mark) in marks.iter().enumerate() {
        mark.sending().inspect_err(|_| marks[..index].iter().for_each(|told| told.turned_away()))?;
    }
    let outcome = inner.oneshot(request).await;
    let was_turned_away = match &outcome {
        Ok(response) => matches!(response.status(), StatusCode::TOO_MANY_REQUESTS | StatusCode::UNAUTHORIZED),
        Err(error) => error.0.fault == Some(Fault::NothingSent) || error.kind() == ErrorKind::Cancelled,
    };
    if was_turned_away {
        marks.iter().for_each(|mark| mark.turned_away());
    }
    outcome
}
