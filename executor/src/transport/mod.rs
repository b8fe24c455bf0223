//! The foot of the lower stack: reqwest, or any tower service such as the sandbox.

mod tls;

use std::error::Error as StdError;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use futures_util::TryStreamExt;
use http::header::CONTENT_LENGTH;
use http::uri::Scheme;
use http_body_util::BodyDataStream;
use secrecy::ExposeSecret;
use tower::{BoxError, Service, ServiceExt};

use crate::error::Fault;
use crate::exchange::{Exchange, Request, Style};
use crate::{Connection, Error, ErrorKind, HttpService, ReplyBody};

/// Makes a transport of any service that answers HTTP requests.
pub(crate) fn adapt<S, B>(service: S) -> HttpService
where
    S: Service<Request, Response = http::Response<B>, Error: Into<BoxError>, Future: Send>
        + Clone
        + Send
        + Sync
        + 'static,
    B: http_body::Body<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
{
    HttpService::new(service.map_err(|error| failure(error.into())).map_response(|response: http::Response<B>| {
        response.map(|body| ReplyBody::arriving(BodyDataStream::new(body).map_err(|error| failure(error.into()))))
    }))
}

fn failure(error: BoxError) -> Error {
    let was_refused = |error: &std::io::Error| error.kind() == std::io::ErrorKind::ConnectionRefused;
    let (mut nothing_sent, mut host) = (error.downcast_ref().is_some_and(was_refused), None);
    // reqwest's own message has the whole URL, and a signed link's query is a secret.
    let error: BoxError = match error.downcast::<reqwest::Error>() {
        Ok(error) => {
            nothing_sent = error.is_connect();
            host = error.url().map(|url| format!(" to {}", url.origin().ascii_serialization()));
            Box::new(error.without_url())
        }
        Err(other) => other,
    };
    let root = std::iter::successors(Some(&*error as &dyn StdError), |error| (*error).source()).last();
    let (cause, host) = (root.map(ToString::to_string).unwrap_or_default(), host.unwrap_or_default());
    let (message, fault) = match nothing_sent {
        // A bad certificate will be as bad a moment later.
        true if cause.contains("certificate") => (format!("cannot connect{host}: {cause}"), None),
        true => (format!("cannot connect{host}: {cause}"), Some(Fault::NothingSent)),
        false => (format!("the connection{host} broke: {cause}"), Some(Fault::MaybeSent)),
    };
    Error::new(ErrorKind::Network, message).with_fault(fault).with_source(error)
}

struct Network {
    tls: rustls::ClientConfig,
    verifier: Arc<tls::LazyVerifier>,
    proxy: Option<reqwest::Proxy>,
    timeout: Duration,
    plain: OnceLock<reqwest::Client>,
    /// A WebSocket needs HTTP/1.1, which must be settled before the TLS handshake.
    upgrading: OnceLock<reqwest::Client>,
}

/// The real network. It honours the usual proxy variables, unless the connection names a proxy of its own.
pub(crate) fn network(connection: &Connection, timeout: Duration) -> Result<HttpService, Error> {
    let proxy = connection.proxy.as_ref().map(|url| reqwest::Proxy::all(url.expose_secret())).transpose();
    let (tls, verifier) = tls::config(connection)?;
    let network = Arc::new(Network {
        tls,
        verifier,
        proxy: proxy.map_err(|_| Error::refused("the proxy is not a URL such as http://proxy.example.com:8080"))?,
        timeout,
        plain: OnceLock::new(),
        upgrading: OnceLock::new(),
    });
    Ok(adapt(tower::service_fn(move |request| network.clone().send(request))))
}

impl Network {
    async fn send(self: Arc<Self>, mut request: Request) -> Result<http::Response<reqwest::Body>, reqwest::Error> {
        if request.uri().scheme() == Some(&Scheme::HTTPS) {
            self.verifier.start_loading();
        }
        let client = self.client(Exchange::of(&request).style == Style::Upgrade)?;
        if !request.method().is_safe() && request.method() != http::Method::DELETE {
            // Some gateways answer 411 to an empty POST without it, and storage hosts refuse a chunked PUT.
            let length = request.body().length();
            request.headers_mut().insert(CONTENT_LENGTH, length.into());
        }
        let request = request.map(|body| body.bytes().cloned().map_or_else(|| reqwest::Body::wrap(body), Into::into));
        Ok(client.execute(request.try_into()?).await?.into())
    }

    fn client(&self, is_upgrade: bool) -> Result<&reqwest::Client, reqwest::Error> {
        let slot = if is_upgrade { &self.upgrading } else { &self.plain };
        if let Some(client) = slot.get() {
            return Ok(client);
        }
        let mut tls = self.tls.clone();
        tls.alpn_protocols = ["h2", "http/1.1"].into_iter().skip(is_upgrade.into()).map(Into::into).collect();
        let mut builder = reqwest::Client::builder()
            .tls_backend_preconfigured(tls)
            .redirect(reqwest::redirect::Policy::none())
            // Just ahead of the attempt's own timeout, so that a host that never answers counts as nothing sent.
            .connect_timeout(self.timeout.mul_f32(0.9))
            .user_agent(concat!("cordboard/", env!("CARGO_PKG_VERSION")));
        if let Some(proxy) = &self.proxy {
            builder = builder.proxy(proxy.clone());
        }
        let client = builder.build()?;
        Ok(slot.get_or_init(|| client))
    }
}
