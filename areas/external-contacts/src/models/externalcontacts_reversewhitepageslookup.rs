// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct ReverseWhitepagesLookupResult {
    pub contacts: Field<Vec<models::ExternalContact>>,
}
