// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Open, model};

use crate::{enums, models};

#[model]
pub struct ContactListing {
    pub entities: Field<Vec<models::ExternalContact>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub partial_results: Field<bool>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct ContactsPatchChange {
    #[field(required)]
    pub action: Field<Open<enums::ContactsPatchChangeAction>>,
    #[field(required)]
    pub field: Field<String>,
    pub value: Field<Json>,
}

#[model]
pub struct ExternalContactsPatchRequest {
    pub changes: Field<Vec<models::ContactsPatchChange>>,
}
