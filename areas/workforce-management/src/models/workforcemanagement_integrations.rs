// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct HrisTimeOffTypeResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub secondary_id: Field<String>,
}

#[model]
pub struct HrisTimeOffTypesJobReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::HrisTimeOffTypesJobReferenceStatus>>,
}

#[model]
pub struct HrisTimeOffTypesJobResponse {
    pub entities: Field<Vec<models::HrisTimeOffTypeResponse>>,
    pub status: Field<Open<enums::HrisTimeOffTypesJobResponseStatus>>,
}

#[model]
pub struct HrisTimeOffTypesResponse {
    pub entities: Field<Vec<models::HrisTimeOffTypeResponse>>,
    pub job: Field<Box<models::HrisTimeOffTypesJobReference>>,
}

#[model]
pub struct WfmIntegrationListing {
    pub entities: Field<Vec<models::WfmIntegrationResponse>>,
}

#[model]
pub struct WfmIntegrationResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub active: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
