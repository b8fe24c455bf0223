//! Waits on loopback for the browser to come back from signing in.

use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::header::CONNECTION;
use axum::http::{StatusCode, Uri};
use axum::response::IntoResponse;
use cordboard_executor::internal::PendingSignIn;
use cordboard_executor::{Credentials, Error, ErrorKind};
use tokio::net::TcpListener;
use tokio::sync::mpsc::{Sender, channel};
use url::{Host, Url};

const TIMEOUT: Duration = Duration::from_secs(300);
/// Long enough for the browser to get its answer before the listener goes.
const LAST_ANSWER: Duration = Duration::from_secs(1);

/// A listener at a redirect URI on loopback, for a sign-in that has no explorer to come back to.
#[derive(Debug)]
pub struct LoginCallback {
    listener: TcpListener,
    /// With the port that was picked, if the given address had none.
    pub redirect_uri: String,
}

type Waiting = (Arc<PendingSignIn>, Sender<Result<Credentials, Error>>, fn(&str));

impl LoginCallback {
    /// Listens at the URI, on a free port if it names none.
    pub async fn listen(redirect_uri: &str) -> Result<Self, Error> {
        let unusable =
            || Error::refused("the redirect URI must be http on loopback, such as http://localhost/callback");
        let mut url = Url::parse(redirect_uri).ok().filter(|url| url.scheme() == "http").ok_or_else(unusable)?;
        let address: IpAddr = match url.host() {
            Some(Host::Domain("localhost")) => Ipv4Addr::LOCALHOST.into(),
            Some(Host::Ipv4(address)) if address.is_loopback() => address.into(),
            Some(Host::Ipv6(address)) if address.is_loopback() => address.into(),
            _ => return Err(unusable()),
        };
        let stated = url.port().filter(|port| *port != 0);
        let failed = |cause: io::Error| {
            Error::new(ErrorKind::Network, format!("cannot listen on the redirect URI's port: {cause}"))
                .with_source(cause)
        };
        let listener = TcpListener::bind((address, stated.unwrap_or(0))).await.map_err(failed)?;
        if stated.is_some() {
            // The platform compares it letter for letter with the one registered.
            return Ok(Self { listener, redirect_uri: redirect_uri.to_owned() });
        }
        url.set_port(Some(listener.local_addr().map_err(failed)?.port())).map_err(|()| unusable())?;
        Ok(Self { listener, redirect_uri: url.into() })
    }

    /// The credentials that the browser brings back. `warn` is told of any other callback.
    pub async fn wait(self, pending: PendingSignIn, warn: fn(&str)) -> Result<Credentials, Error> {
        let (sender, mut answers) = channel(1);
        let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
        let router = Router::new().fallback(answer).with_state((Arc::new(pending), sender, warn));
        let server = axum::serve(self.listener, router).with_graceful_shutdown(async { drop(stopped.await) });
        let server = tokio::spawn(server.into_future());
        let outcome = tokio::time::timeout(TIMEOUT, answers.recv()).await.ok().flatten();
        drop(stop);
        let _ = tokio::time::timeout(LAST_ANSWER, server).await;
        outcome.ok_or_else(|| Error::new(ErrorKind::NotSignedIn, "the browser did not come back within 5 minutes"))?
    }
}

/// A request without this sign-in's `state` is turned away, and the wait goes on.
async fn answer(State((pending, sender, warn)): State<Waiting>, uri: Uri) -> impl IntoResponse {
    let returned = uri.to_string();
    let (status, text) = if pending.is_answered_by(&returned) {
        let outcome = pending.finish(&returned);
        let text = if outcome.is_ok() {
            "You can close this tab and go back to Cordboard."
        } else {
            "Signing in failed; Cordboard says why."
        };
        let _ = sender.try_send(outcome);
        (StatusCode::OK, text)
    } else {
        if uri.query().is_some() {
            warn("a callback with the wrong `state` was turned away");
        }
        (StatusCode::BAD_REQUEST, "This is not the sign-in that Cordboard is waiting for.")
    };
    (status, [(CONNECTION, "close")], text)
}
