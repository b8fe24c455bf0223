// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct LabelCreateRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub color: Field<String>,
    pub external_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LabelListing {
    pub entities: Field<Vec<models::LabelResponse>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct LabelUpdateRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub color: Field<String>,
    pub external_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
