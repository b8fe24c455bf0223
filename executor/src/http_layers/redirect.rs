//! Follows redirects. Each hop goes through the whole stack afresh, and one that leaves the API's origin
//! takes no token and none of the call's headers.

use std::sync::Arc;

use cordboard_registry::Auth;
use http::header::{CONTENT_TYPE, LOCATION};
use http::{Method, StatusCode};
use tower::ServiceExt;

use crate::connection::Hosts;
use crate::exchange::{Exchange, Redirected, Request, Response, Style, bad_link, successful};
use crate::layer::{Inner, layer};
use crate::send_hook::SendHooks;
use crate::services::Link;
use crate::{Body, Error};

const MOST_HOPS: usize = 10;

layer!(RedirectLayer(Arc<Hosts>) makes Redirect: Request => Response);

async fn run(hosts: Arc<Hosts>, inner: impl Inner<Request, Response>, request: Request) -> Result<Response, Error> {
    let response = inner.clone().oneshot(request.clone()).await?;
    if !follows(request.method(), &response) {
        return Ok(response);
    }
    let hosts = Link::of(&request).map_or(hosts, |link| link.hosts.clone());
    let was_safe = Exchange::of(&request).resend_safe;
    // Boxed, so that the many calls without a redirect do not carry its state.
    let outcome = Box::pin(follow(&hosts, inner, request, response)).await;
    if was_safe {
        return outcome;
    }
    outcome.and_then(|response| successful(response, true, Vec::new)).map_err(Error::of_unfetched_result)
}

async fn follow(
    hosts: &Hosts,
    inner: impl Inner<Request, Response>,
    mut request: Request,
    mut response: Response,
) -> Result<Response, Error> {
    let mut has_left = false;
    request.extensions_mut().remove::<SendHooks>();
    for _ in 0..MOST_HOPS {
        let location = response.headers()[LOCATION].to_str().map_err(bad_link)?;
        *request.uri_mut() = hosts.follow(&request.uri().to_string(), location)?;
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
        request.extensions_mut().insert(Redirected { has_left });
        response = inner.clone().oneshot(request.clone()).await?;
        if !follows(request.method(), &response) {
            response.extensions_mut().insert(Redirected { has_left });
            return Ok(response);
        }
    }
    Err(bad_link(format!("it redirects more than {MOST_HOPS} times")))
}

/// A write is never sent on to a second address. Only 303 says that it was done, and that a GET may follow.
fn follows(method: &Method, response: &Response) -> bool {
    let status = response.status();
    (status == StatusCode::SEE_OTHER || (method.is_safe() && matches!(status.as_u16(), 301 | 302 | 307 | 308)))
        && response.headers().contains_key(LOCATION)
}
