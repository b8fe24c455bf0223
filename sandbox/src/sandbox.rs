//! The public handle to a sandbox.

use std::fmt;
use std::sync::Arc;

use cordboard_registry::Registry;

use crate::error::SandboxError;
use crate::http::respond::respond;
use crate::http::service::SandboxService;
use crate::options::Options;
use crate::plan;
use crate::shared::Shared;

/// One org and the API over it. Clones share the org.
#[derive(Clone)]
pub struct Sandbox(Arc<Shared>);

impl Sandbox {
    /// Makes an org, or reads it from [`Options::data`], and serves the registry's operations over it.
    pub fn new(registry: Registry, options: Options) -> Result<Self, SandboxError> {
        Ok(Self(Arc::new(Shared::new(registry, options)?)))
    }

    /// The login and API routes, for `axum::serve`.
    pub fn router(&self) -> axum::Router {
        let shared = self.0.clone();
        axum::Router::new().fallback(move |request| respond(shared.clone(), request))
    }

    /// The same routes as a tower service that needs no socket, even for WebSockets.
    pub fn service(&self) -> SandboxService {
        SandboxService::new(self.0.clone())
    }

    /// Whether the operation reads or changes the org. If not, it answers with an example.
    pub fn is_stateful(&self, operation_name: &str) -> bool {
        let Shared { routes, plans, .. } = &*self.0;
        routes.named(operation_name).is_some_and(|operation| plans.get(routes, &operation).is_stateful(&operation))
    }

    /// The routes of the collections whose objects the org keeps, sorted, such as
    /// `/api/v2/flows/datatables/{datatableId}/rows`.
    pub fn collections(&self) -> Vec<String> {
        plan::collections(&self.0.routes)
    }
}

impl fmt::Debug for Sandbox {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Sandbox").field("options", &self.0.options).finish_non_exhaustive()
    }
}
