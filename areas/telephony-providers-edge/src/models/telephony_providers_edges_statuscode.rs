// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct EdgeServiceStateRequest {
    pub call_draining_wait_time_seconds: Field<i64>,
    #[field(required)]
    pub in_service: Field<bool>,
}
