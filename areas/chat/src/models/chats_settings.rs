// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct ChatSettings {
    pub message_retention_period_days: Field<i64>,
    pub reactions_enabled: Field<bool>,
}
