// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct WebhookInvocationResponse {
    #[field(required)]
    pub invocation_id: Field<String>,
}
