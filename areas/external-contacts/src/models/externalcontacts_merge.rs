// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct MergeRequest {
    #[field(required)]
    pub source_contact_id: Field<String>,
    #[field(required)]
    pub target_contact_id: Field<String>,
}
