//! The handle that runs calls.

use std::fmt;
use std::sync::{Arc, Weak};

use cordboard_registry::{Auth, Descriptor, Effect, Json, Operation, Params, Registry, placeholders};
use http::Method;
use serde::Serialize;
use tower::ServiceExt;

use crate::auth::{Login, not_signed_in};
use crate::connection::Hosts;
use crate::services::Services;
use crate::{Call, CallContext, CallService, Connection, Error, ErrorKind, HttpService, Observer, Progress, Reply};

const OWN_TOKEN: &str = "/api/v2/tokens/me";

/// Runs operations against one organisation. Clones are cheap, and share connections, token and pace.
#[derive(Clone)]
pub struct Client {
    pub(crate) shared: Arc<Shared>,
    pub(crate) context: Arc<CallContext>,
}

pub(crate) struct Shared {
    pub registry: Registry,
    pub connection: Connection,
    pub hosts: Arc<Hosts>,
    pub services: Arc<Services>,
    pub calls: CallService,
    pub http: HttpService,
    pub login: Arc<Login>,
}

/// A layer's way back to the top of the stack, for look-ups and a task's calls. It is weak, since the client owns the
/// layers.
#[derive(Clone)]
pub(crate) struct WeakClient(pub Weak<Shared>);

impl WeakClient {
    /// A client whose calls inherit `context`. The client of a call that is under way is alive, unless a layer has
    /// detached the call from it.
    pub fn upgrade(&self, context: &CallContext) -> Result<Client, Error> {
        Ok(Client { shared: self.0.upgrade().ok_or_else(Error::cancelled)?, context: Arc::new(context.clone()) })
    }
}

impl Client {
    /// A clone whose calls have this context. What it leaves unset stays as it was, and no restriction is lifted.
    pub fn with_context(&self, mut context: CallContext) -> Self {
        context.inherit(&self.context);
        Self { shared: self.shared.clone(), context: Arc::new(context) }
    }

    /// The operations that it can run.
    pub fn registry(&self) -> &Registry {
        &self.shared.registry
    }

    /// The connection that it was built with.
    pub fn connection(&self) -> &Connection {
        &self.shared.connection
    }

    /// Where requests go.
    pub fn api_url(&self) -> &str {
        &self.shared.hosts.api
    }

    /// Where the requests of another service go.
    pub fn service_url(&self, service: &str) -> Result<String, Error> {
        Ok(self.shared.services.link(service)?.hosts.api.clone())
    }

    /// Fails if the operation is for another service, and needs credentials that this client lacks.
    #[doc(hidden)]
    pub fn check_service_credentials(&self, descriptor: &Descriptor) -> Result<(), Error> {
        let Some(service) = descriptor.service().filter(|_| descriptor.auth != Auth::None) else { return Ok(()) };
        self.shared.services.link(service)?.lack.clone().map_or(Ok(()), Err)
    }

    /// Sends a typed request, and decodes its reply.
    pub async fn send<O: Operation>(&self, operation: O) -> Result<O::Output, Error> {
        self.execute(Call::of(&operation)?).await?.decode()
    }

    /// Runs an operation by name. `params` is anything that serialises as an object.
    pub async fn call(&self, name: &str, params: impl Serialize) -> Result<Reply, Error> {
        self.execute(Call::new(name, Params::encode(&params)?)).await
    }

    /// Runs a call, and reads its whole reply.
    pub async fn execute(&self, mut call: Call) -> Result<Reply, Error> {
        call.context.inherit(&self.context);
        self.shared.calls.clone().oneshot(call).await
    }

    /// Whether this client's mode and supervisors allow an operation to have an effect, and if not, why.
    #[doc(hidden)]
    pub fn permits(&self, descriptor: &Descriptor, effect: Effect) -> Result<(), Error> {
        self.context.permit(descriptor, effect)
    }

    /// The context that its calls inherit.
    pub fn context(&self) -> &CallContext {
        &self.context
    }

    /// A client for reads on a call's behalf. They are sent even in a dry run, and their pages are not the
    /// caller's progress. This client's own context is left out, or it would put the dry run back.
    pub(crate) fn for_nested_reads(&self, of_call: &CallContext) -> Self {
        let (mut context, outer) = (of_call.clone(), of_call.clone());
        context.mode.plan |= std::mem::take(&mut context.mode.dry_run);
        context.progress = Some(Observer::new(move |progress| {
            if !matches!(progress, Progress::Items { .. }) {
                outer.report(progress);
            }
        }));
        Self { shared: self.shared.clone(), context: Arc::new(context) }
    }

    /// Gets a token now, rather than at the first call, and keeps it in the cache if there is one.
    pub async fn sign_in(&self) -> Result<(), Error> {
        let Some(identity) = &self.context.identity else { return Ok(()) };
        let monitor = self.context.monitor();
        monitor.unless_cancelled(identity.sign_in(&self.shared.login, &monitor)).await?
    }

    /// Asks the platform about the token: its organisation, client and scopes.
    pub async fn check_token(&self) -> Result<Json, Error> {
        self.execute(self.route_call(Method::GET, OWN_TOKEN, |_| None, &self.context)?).await?.json()
    }

    /// Revokes the token and forgets it. It is forgotten even if the platform cannot be told.
    pub async fn sign_out(&self) -> Result<(), Error> {
        if let Some(identity) = &self.context.identity {
            identity.load().await?;
        }
        let Some(identity) = self.context.identity.as_ref().filter(|identity| identity.current().is_some()) else {
            return Err(not_signed_in());
        };
        let revoked = self.execute(self.route_call(Method::DELETE, OWN_TOKEN, |_| None, &self.context)?).await;
        if revoked.as_ref().is_err_and(|error| error.kind() == ErrorKind::Refused) {
            return revoked.map(drop);
        }
        identity.forget().await?;
        // A token that the platform no longer takes is as good as revoked.
        revoked.map(drop).or_else(|error| if error.kind() == ErrorKind::NotSignedIn { Ok(()) } else { Err(error) })
    }

    /// A call to a route, whether or not its area is linked. `value` fills each placeholder by its name in `route`.
    pub(crate) fn route_call(
        &self,
        method: Method,
        route: &str,
        value: impl Fn(&str) -> Option<Json>,
        context: &CallContext,
    ) -> Result<Call, Error> {
        let linked = self.registry().at_route(&method, route);
        let descriptor = linked.unwrap_or_else(|| Arc::new(Descriptor::for_route(method, route)));
        let mut params = Params::new();
        for (ours, theirs) in placeholders(route).zip(placeholders(&descriptor.path)) {
            params.set(theirs, value(ours).ok_or_else(|| Error::refused(format!("`{ours}` is needed first")))?);
        }
        Ok(Call::described(descriptor, params, context))
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Client").field("api_url", &self.api_url()).field("context", &self.context).finish()
    }
}
