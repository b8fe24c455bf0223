// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct BuQueryAdherenceExplanationsRequest {
    pub agent_ids: Field<Vec<String>>,
    #[field(required)]
    pub end_date: Field<Timestamp>,
    pub management_unit_ids: Field<Vec<String>>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct BuQueryAdherenceExplanationsResponse {
    pub download_url: Field<String>,
    pub job: Field<Box<models::AdherenceExplanationJobReference>>,
    pub result: Field<Box<models::AdherenceExplanationListingBuQueryResponse>>,
}
