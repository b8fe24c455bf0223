//! Calls a request's send hooks at each attempt. It sits inside pacing and auth, so a write that is still waiting
//! when the process dies is known not to have been sent.

use http::StatusCode;
use tower::ServiceExt;

use crate::error::Fault;
use crate::exchange::{Request, Response};
use crate::layer::{Inner, layer};
use crate::send_hook::SendHooks;
use crate::{Error, ErrorKind};

layer!(HookLayer(()) makes Hook: Request => Response);

async fn run((): (), inner: impl Inner<Request, Response>, mut request: Request) -> Result<Response, Error> {
    let Some(SendHooks(hooks)) = request.extensions_mut().remove() else { return inner.oneshot(request).await };
    for (index, hook) in hooks.iter().enumerate() {
        hook.before_send().inspect_err(|_| hooks[..index].iter().for_each(|earlier| earlier.not_applied()))?;
    }
    let outcome = inner.oneshot(request).await;
    let was_not_applied = match &outcome {
        Ok(response) => matches!(response.status(), StatusCode::TOO_MANY_REQUESTS | StatusCode::UNAUTHORIZED),
        Err(error) => error.0.fault == Some(Fault::NothingSent) || error.kind() == ErrorKind::Cancelled,
    };
    if was_not_applied {
        hooks.iter().for_each(|hook| hook.not_applied());
    }
    outcome
}
