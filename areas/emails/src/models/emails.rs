// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct EmailSettings {
    pub multiple_route_destinations_on_inbound_email_enabled: Field<bool>,
}

#[model]
pub struct EmailThreadingSettings {
    pub start_new_conversation_on_subject_change: Field<bool>,
    pub timeout_in_minutes: Field<i64>,
}
