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
use crate::store::Org;

/// One org and the API over it. Clones share the org.
#[derive(Clone)]
pub struct Sandbox(Arc<Shared>);

impl Sandbox {
    /// Makes an org, or reads it from [`Options::data`], and serves the registry's operations over it.
    pub fn new(registry: Registry, options: Options) -> Result<Self, SandboxError> {
        Ok(Self(Arc::new(Shared::new(registry, options, None)?)))
    }

    /// Moves its org to a new sandbox with other options, as when faults are to begin only once it has been filled.
    /// A file at [`Options::data`] that exists wins over it. Clones of this one are left with no org.
    pub fn reopen(self, registry: Registry, options: Options) -> Result<Self, SandboxError> {
        let org = std::mem::replace(&mut self.0.state().org, Org::new(options.seed));
        Ok(Self(Arc::new(Shared::new(registry, options, Some(org))?)))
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
