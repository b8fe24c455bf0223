// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct MergeContactsRequest {
    #[field(required)]
    pub contact_ids: Field<Vec<String>>,
    pub value_override: Field<Box<models::ExternalContact>>,
}
