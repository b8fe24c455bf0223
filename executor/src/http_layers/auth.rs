//! Adds the token, and only for the API's own origin. After a 401 it renews the token and tries once more,
//! which is safe for a write too: the platform turned it away before doing anything. A request for another service
//! has that service's origin, identity and login in place of the platform's.

use std::sync::Arc;

use bytes::Bytes;
use cordboard_registry::{Auth, percent_encode};
use http::StatusCode;
use tower::ServiceExt;

use crate::auth::{Login, Token};
use crate::exchange::{Exchange, Request, Response};
use crate::layer::{Inner, layer};
use crate::platform_error::redact_secrets;
use crate::services::{Carrier, Link};
use crate::{Error, Identity};

layer!(AuthLayer(Arc<Login>) makes Authorize: Request => Response);

async fn run(login: Arc<Login>, inner: impl Inner<Request, Response>, request: Request) -> Result<Response, Error> {
    let exchange = Exchange::of(&request);
    let monitor = &exchange.monitor;
    let link = Link::of(&request);
    let (link, login) = (link.as_deref(), link.as_ref().map_or(login, |link| link.login.clone()));
    let identity = request.extensions().get::<Identity>().filter(|_| login.hosts.is_api(request.uri())).cloned();
    match (exchange.auth, &identity) {
        _ if link.is_some_and(|link| matches!(link.carrier, Carrier::Nowhere)) => inner.oneshot(request).await,
        (Auth::Guest, Some(identity)) if link.is_none() => send(inner, request, identity.guest_token()?, None).await,
        (Auth::OAuth | Auth::Guest, Some(identity)) => {
            if let Some(lack) = link.and_then(|link| link.lack.clone()) {
                return Err(lack);
            }
            // Getting a token is boxed, so that the many calls which find one ready do not carry its state.
            let obtain = |rejected| Box::pin(monitor.unless_cancelled(identity.token(&login, rejected, monitor)));
            let token = match identity.current().filter(|token| !token.is_due()) {
                Some(token) => token,
                None => obtain(None).await??,
            };
            let again = identity.can_renew().then(|| request.clone());
            let response = send(inner.clone(), request, &token, link).await?;
            let Some(request) = again.filter(|_| response.status() == StatusCode::UNAUTHORIZED) else {
                return Ok(response);
            };
            let second = obtain(Some(token)).await??;
            let response = send(inner.clone(), request.clone(), &second, link).await?;
            // What another process stored may have gone stale as well, and then only a new token tells.
            if response.status() != StatusCode::UNAUTHORIZED || !second.is_from_store || !identity.can_renew() {
                return Ok(response);
            }
            send(inner, request, &*obtain(Some(second)).await??, link).await
        }
        _ => inner.oneshot(request).await,
    }
}

async fn send(
    inner: impl Inner<Request, Response>,
    mut request: Request,
    token: &Token,
    link: Option<&Link>,
) -> Result<Response, Error> {
    link.map_or(&Carrier::bearer(), |link| &link.carrier).add(token, &mut request)?;
    let mut response = inner.oneshot(request).await?;
    // An error page may quote the request's headers.
    if let Some(body) = response.body().bytes().filter(|_| !response.status().is_success()) {
        let mut secrets = vec![token.expose().to_owned(), percent_encode(token.expose()).to_string()];
        secrets.extend(link.and_then(Link::password));
        let clean = redact_secrets(String::from_utf8_lossy(body).into_owned(), &secrets);
        *response.body_mut() = Bytes::from(clean).into();
    }
    Ok(response)
}
