//! Adds the token, and only for the API's own origin. After a 401 it renews the token and tries once more,
//! which is safe for a write too: the platform turned it away before doing anything.

use std::sync::Arc;

use bytes::Bytes;
use cordboard_registry::Auth;
use http::StatusCode;
use http::header::AUTHORIZATION;
use tower::ServiceExt;

use crate::auth::{Login, Token};
use crate::exchange::{Exchange, Request, Response};
use crate::layer::{Inner, layer};
use crate::platform_error::redact_secrets;
use crate::{Error, Identity};

layer!(AuthLayer(Arc<Login>) makes Authorize: Request => Response);

async fn run(login: Arc<Login>, inner: impl Inner<Request, Response>, request: Request) -> Result<Response, Error> {
    let exchange = Exchange::of(&request);
    let monitor = &exchange.monitor;
    let identity = request.extensions().get::<Identity>().filter(|_| login.hosts.is_api(request.uri())).cloned();
    match (exchange.auth, &identity) {
        (Auth::Guest, Some(identity)) => send(inner, request, identity.guest_token()?).await,
        (Auth::OAuth, Some(identity)) => {
            // Getting a token is boxed, so that the many calls which find one ready do not carry its state.
            let obtain = |rejected| Box::pin(monitor.unless_cancelled(identity.token(&login, rejected, monitor)));
            let token = match identity.current().filter(|token| !token.is_due()) {
                Some(token) => token,
                None => obtain(None).await??,
            };
            let again = identity.can_renew().then(|| request.clone());
            let response = send(inner.clone(), request, &token).await?;
            let Some(request) = again.filter(|_| response.status() == StatusCode::UNAUTHORIZED) else {
                return Ok(response);
            };
            let second = obtain(Some(token)).await??;
            let response = send(inner.clone(), request.clone(), &second).await?;
            // What another process stored may have gone stale as well, and then only a new token tells.
            if response.status() != StatusCode::UNAUTHORIZED || !second.is_from_store || !identity.can_renew() {
                return Ok(response);
            }
            send(inner, request, &*obtain(Some(second)).await??).await
        }
        _ => inner.oneshot(request).await,
    }
}

async fn send(inner: impl Inner<Request, Response>, mut request: Request, token: &Token) -> Result<Response, Error> {
    request.headers_mut().insert(AUTHORIZATION, token.header()?);
    let mut response = inner.oneshot(request).await?;
    // An error page may quote the request's headers.
    if let Some(body) = response.body().bytes().filter(|_| !response.status().is_success()) {
        let clean = redact_secrets(String::from_utf8_lossy(body).into_owned(), &[token.expose().to_owned()]);
        *response.body_mut() = Bytes::from(clean).into();
    }
    Ok(response)
}
