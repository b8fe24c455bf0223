// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct EdgeRebootParameters {
    pub call_draining_wait_time_seconds: Field<i64>,
}
