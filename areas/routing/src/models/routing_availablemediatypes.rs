// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct AvailableMediaType {
    pub available_sub_types: Field<Vec<String>>,
    pub media_type: Field<String>,
}

#[model]
pub struct AvailableMediaTypeEntityListing {
    pub entities: Field<Vec<models::AvailableMediaType>>,
}
