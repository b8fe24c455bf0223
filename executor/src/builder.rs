//! Assembles the two stacks, and erases their types.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use cordboard_registry::Registry;
use secrecy::ExposeSecret;
use tower::util::BoxCloneSyncServiceLayer;
use tower::{BoxError, Layer, Service};

use crate::auth::Token;
use crate::client::{Shared, WeakClient};
use crate::connection::Hosts;
use crate::exchange::{Request, Response};
use crate::http_layers::Settings;
use crate::pacing::Pacer;
use crate::services::Services;
use crate::{
    Call, CallContext, CallService, Client, Connection, Error, HttpService, Identity, Reply, ServiceConnection,
    call_layers, http_layers, transport,
};

/// Makes a [`Client`].
pub struct ClientBuilder {
    connection: Connection,
    registry: Option<Registry>,
    context: CallContext,
    timeout: Duration,
    retries: u32,
    transport: Option<HttpService>,
    call_layers: Vec<BoxCloneSyncServiceLayer<CallService, Call, Reply, Error>>,
    http_layers: Vec<BoxCloneSyncServiceLayer<HttpService, Request, Response, Error>>,
}

impl Client {
    /// A client with the usual settings.
    pub fn new(connection: Connection) -> Result<Self, Error> {
        Self::builder(connection).build()
    }

    /// A client for what the environment names, or else for the default profile.
    pub fn from_env() -> Result<Self, Error> {
        Self::new(Connection::from_env()?)
    }

    /// A builder, for a timeout, layers or another transport.
    pub fn builder(connection: Connection) -> ClientBuilder {
        ClientBuilder::new(connection)
    }
}

impl ClientBuilder {
    fn new(connection: Connection) -> Self {
        Self {
            connection,
            registry: None,
            context: CallContext::default(),
            timeout: Duration::from_millis(16_000),
            retries: 5,
            transport: None,
            call_layers: Vec::new(),
            http_layers: Vec::new(),
        }
    }

    /// The operations to run. The default is every one that is linked.
    pub fn with_registry(self, registry: Registry) -> Self {
        Self { registry: Some(registry), ..self }
    }

    /// As [`Connection::with_service`], for a builder whose connection is someone else's to make.
    pub fn with_service(self, name: &str, service: ServiceConnection) -> Self {
        Self { connection: self.connection.with_service(name, service), ..self }
    }

    /// The context that every call inherits.
    pub fn with_context(self, context: CallContext) -> Self {
        Self { context, ..self }
    }

    /// The time allowed for each attempt, or for a transfer's silence. The default is 16,000 ms.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// How often a fault is retried, where that is safe. The default is 5. A 429 is retried regardless.
    pub fn with_retries(self, retries: u32) -> Self {
        Self { retries, ..self }
    }

    /// Sends requests to this service instead of the network, such as the sandbox or a mock.
    pub fn with_transport<S, B>(self, service: S) -> Self
    where
        S: Service<http::Request<crate::Body>, Response = http::Response<B>> + Clone + Send + Sync + 'static,
        S::Error: Into<BoxError>,
        S::Future: Send,
        B: http_body::Body<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
    {
        Self { transport: Some(transport::adapt(service)), ..self }
    }

    /// Wraps every call, look-ups, pages and polls among them. It sits outside validation and policy, so what it
    /// changes is still checked. The first layer added is the outermost.
    pub fn with_call_layer<L>(mut self, layer: L) -> Self
    where
        L: Layer<CallService> + Send + Sync + 'static,
        L::Service: Service<Call, Response = Reply, Error = Error, Future: Send> + Clone + Send + Sync + 'static,
    {
        self.call_layers.push(BoxCloneSyncServiceLayer::new(layer));
        self
    }

    /// Wraps every attempt but a login, after its token is added. The first layer added is the outermost.
    pub fn with_http_layer<L>(mut self, layer: L) -> Self
    where
        L: Layer<HttpService> + Send + Sync + 'static,
        L::Service: Service<
                http::Request<crate::Body>,
                Response = http::Response<crate::ReplyBody>,
                Error = Error,
                Future: Send,
            >,
        L::Service: Clone + Send + Sync + 'static,
    {
        self.http_layers.push(BoxCloneSyncServiceLayer::new(layer));
        self
    }

    /// Checks the connection's settings. Nothing is sent until the first call.
    pub fn build(self) -> Result<Client, Error> {
        let Self { connection, mut context, timeout, retries, .. } = self;
        let registry = self.registry.map_or_else(Registry::linked, Ok)?;
        let hosts = Arc::new(connection.hosts()?);
        if context.identity.is_none() {
            context.identity = Some(identity(&connection, &hosts)?);
        }
        context.time_zone = context.time_zone.or_else(|| connection.time_zone.clone());
        if cfg!(not(feature = "redis")) && connection.redis_url.is_some() {
            context.warn(
                "CORDBOARD_REDIS_URL is set, but this program was built without the `redis` feature of `cordboard`, \
                 so it shares neither token nor budget",
            );
        }
        let transport = self.transport.map_or_else(|| transport::network(&connection, timeout), Ok)?;

        let settings = Settings { hosts: hosts.clone(), timeout, retries };
        let (http, login) = http_layers::stack(&settings, transport, |inner| wrap(inner, &self.http_layers));
        let services = Arc::new(Services::new(registry.clone(), connection.clone(), &login));
        let shared = Arc::new_cyclic(|shared| {
            let calls =
                call_layers::stack(registry.clone(), services.clone(), http.clone(), WeakClient(shared.clone()));
            Shared { calls: wrap(calls, &self.call_layers), registry, connection, hosts, services, http, login }
        });
        Ok(Client { shared, context: Arc::new(context) })
    }
}

/// The connection's own identity, with the token cache and the pace that its settings ask for.
fn identity(connection: &Connection, hosts: &Hosts) -> Result<Identity, Error> {
    let guest_token = connection.guest_token.as_ref().map(|token| Token::given(token.expose_secret()));
    let identity = |store, pacer| Identity::with_parts(connection.credentials.clone(), guest_token, store, pacer);
    #[cfg(feature = "redis")]
    if let Some(url) = &connection.redis_url
        && let Some(fleet) = crate::fleet::join(url, connection, hosts, connection.cache(hosts))?
    {
        return Ok(identity(fleet.tokens, Pacer::in_fleet(fleet.budget)));
    }
    Ok(identity(connection.cache(hosts).map(|cache| Box::new(cache) as _), Pacer::new(connection.rate_limit)))
}

fn wrap<S, L: Layer<S, Service = S>>(inner: S, layers: &[L]) -> S {
    layers.iter().rev().fold(inner, |inner, layer| layer.layer(inner))
}

impl fmt::Debug for ClientBuilder {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("ClientBuilder").field("connection", &self.connection).finish_non_exhaustive()
    }
}
