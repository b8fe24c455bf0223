// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ManualEscalationRequest {
    pub escalation_target: Field<Box<models::EscalationTarget>>,
    #[field(required)]
    pub social_media_normalized_message_id: Field<String>,
}

#[model]
pub struct ManualEscalationResponse {
    pub conversation_normalized_message_id: Field<String>,
    pub escalation_status: Field<Open<enums::ManualEscalationResponseEscalationStatus>>,
    pub escalation_target: Field<Box<models::EscalationTarget>>,
    pub social_media_normalized_message_id: Field<String>,
}
