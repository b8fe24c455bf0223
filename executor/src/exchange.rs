//! What the HTTP layers need to know about a request, carried in its extensions.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;

use cordboard_registry::{Auth, Descriptor};
use http::StatusCode;
use tower::util::BoxCloneSyncService;

use crate::progress::Monitor;
use crate::reply_limits::{CutShort, MAX_ERROR_BYTES};
use crate::{Body, Error, ErrorKind, ReplyBody, platform_error};

pub(crate) type Request = http::Request<Body>;
pub(crate) type Response = http::Response<ReplyBody>;

/// The lower stack, which an HTTP layer wraps.
pub type HttpService = BoxCloneSyncService<http::Request<Body>, http::Response<ReplyBody>, Error>;

/// The caller's `Identity` is an extension of its own, since a login is sent without one.
#[derive(Clone, Debug)]
pub(crate) struct Exchange {
    pub monitor: Monitor,
    /// Which token to send, should the request go to the API's own origin.
    pub auth: Auth,
    pub resend_safe: bool,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// The whole reply must arrive within the timeout.
    Plain,
    /// A file goes one way or the other, and only silence times out.
    Transfer,
    /// The connection becomes a WebSocket.
    Upgrade,
}

/// Counts the attempts of a request and of its copies: retries, renewals and redirects.
#[derive(Clone, Default)]
pub(crate) struct Attempts(pub Arc<AtomicU32>);

/// The operation that a request is for.
#[derive(Clone)]
pub(crate) struct Origin(pub Arc<Descriptor>);

/// Marks a request that was sent on to another address, and its reply, which may be a file of any kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Redirected {
    /// Whether it came from another host.
    pub has_left: bool,
}

impl Exchange {
    pub fn attach(self, request: &mut Request) {
        request.extensions_mut().insert(Arc::new(self));
        request.extensions_mut().get_or_insert_default::<Attempts>();
    }

    /// A request that a user's layer made afresh gets the cautious reading.
    pub fn of(request: &Request) -> Arc<Self> {
        let cautious =
            || Self { monitor: Monitor::default(), auth: Auth::None, resend_safe: false, style: Style::Plain };
        request.extensions().get().cloned().unwrap_or_else(|| Arc::new(cautious()))
    }
}

/// Passes a success or a 304, and turns any other reply into an error.
pub(crate) fn successful(
    response: Response,
    resend_safe: bool,
    secrets: impl FnOnce() -> Vec<String>,
) -> Result<Response, Error> {
    let status = response.status();
    if status.is_success() || status == StatusCode::NOT_MODIFIED {
        return Ok(response);
    }
    let body = response.body().bytes().map_or(&[][..], |bytes| bytes);
    let mut error = platform_error::from_reply(status, response.headers(), body, &secrets());
    if response.extensions().get::<CutShort>().is_some() {
        error = error.and(format!("The reply was read only to the limit of {} MiB", MAX_ERROR_BYTES >> 20));
    }
    if let Some(GaveUp(reason)) = response.extensions().get() {
        error = error.and(reason);
    }
    Err(if is_server_fault(status) && !resend_safe { error.of_unknown_outcome() } else { error })
}

pub(crate) fn is_server_fault(status: StatusCode) -> bool {
    status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT
}

/// Why a reply that is usually retried was not retried again.
#[derive(Clone, Debug)]
pub(crate) struct GaveUp(pub String);

/// A link that the platform gave is its fault, not the caller's.
pub(crate) fn bad_link(problem: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Decode, format!("the platform gave a link that cannot be followed: {problem}"))
}

/// Marks a request whose path is its credential, as a webhook's is.
#[derive(Clone, Copy)]
pub(crate) struct SecretPath;
