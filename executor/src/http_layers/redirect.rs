//! Follows redirects. Each hop goes through the whole stack afresh, and one that leaves the API's origin
//! takes no token and none of the call's headers.

use std::sync::Arc;

use cordboard_registry::Auth;
use http::header::{CONTENT_TYPE, LOCATION};
use http::{Method, StatusCode};
use tower::ServiceExt;

use crate::connection::Hosts;
use crate::exchange::{Exchange, Request, Response, Style, bad_link};
use crate::layer::{Inner, layer};
use crate::{Body, Error};

const MOST_HOPS: usize = 10;

/// Marks a reply that came from another host.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Redirected;

layer!(RedirectLayer(Arc<Hosts>) makes Redirect: Request => Response);

async fn run(hosts: Arc<Hosts>, inner: impl Inner<Request, Response>, mut request: Request) -> Result<Response, Error> {
    let mut has_left = false;
    for _ in 0..=MOST_HOPS {
        let mut response = inner.clone().oneshot(request.clone()).await?;
        let Some(location) = response.headers().get(LOCATION).filter(|_| follows(request.method(), response.status()))
        else {
            if has_left {
                response.extensions_mut().insert(Redirected);
            }
            return Ok(response);
        };
        *request.uri_mut() = hosts.follow(&request.uri().to_string(), location.to_str().map_err(bad_link)?)?;
        if request.method() != Method::HEAD {
            *request.method_mut() = Method::GET;
        }
        *request.body_mut() = Body::empty();
        request.headers_mut().remove(CONTENT_TYPE);
        let mut exchange = Exchange { resend_safe: true, ..Exchange::clone(&Exchange::of(&request)) };
        if !hosts.is_api(request.uri()) {
            has_left = true;
            request.headers_mut().clear();
            (exchange.auth, exchange.style) = (Auth::None, Style::Transfer);
        }
        exchange.attach(&mut request);
    }
    Err(bad_link(format!("it redirects more than {MOST_HOPS} times")))
}

/// A write is never sent on to a second address. Only 303 says that it was done, and that a GET may follow.
fn follows(method: &Method, status: StatusCode) -> bool {
    status == StatusCode::SEE_OTHER || (method.is_safe() && matches!(status.as_u16(), 301 | 302 | 307 | 308))
}
