//! Keeps the secrets in replies from the model, whose conversation is stored and sent elsewhere.

use std::sync::Arc;

use cordboard_registry::{Descriptor, Json, JsonRef, Registry, Shape};
use cordboard_runs::issued_secrets;
use http::Method;

/// Redacts the replies of one operation.
#[derive(Clone)]
pub struct Redactor {
    /// `None` where secrets are to be shown.
    operation: Option<Arc<Descriptor>>,
    registry: Registry,
}

impl Redactor {
    /// A reply that issues a secret is shown whole, since the secret would otherwise be lost.
    pub fn of(registry: &Registry, operation: Arc<Descriptor>, shows_secrets: bool) -> Self {
        let is_shown = shows_secrets || !issued_secrets(registry, &operation).is_empty();
        Self { operation: (!is_shown).then_some(operation), registry: registry.clone() }
    }

    pub fn reply(&self, reply: JsonRef<'_>) -> Json {
        let Some(operation) = &self.operation else { return reply.to_owned() };
        operation.output.as_ref().unwrap_or(&Shape::any()).redact(reply)
    }

    /// An item of its pages, or of its job's results.
    pub fn item(&self, item: JsonRef<'_>) -> Json {
        let Some(operation) = &self.operation else { return item.to_owned() };
        let route = operation.job.as_ref().map(|job| job.results.as_ref().unwrap_or(&job.poll));
        let results = route.and_then(|route| self.registry.at_route(&Method::GET, route));
        let source = results.as_ref().unwrap_or(operation);
        let list =
            source.paging.as_ref().zip(source.output.as_ref()).and_then(|(paging, page)| page.member(&paging.items));
        list.or(source.output.as_ref()).map_or(&Shape::any(), Shape::item).redact(item)
    }
}
