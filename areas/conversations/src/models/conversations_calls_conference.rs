// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct UpdateConferenceRequest {
    pub conversation_ids: Field<Vec<String>>,
}
