// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, model};

use crate::models;

#[model]
pub struct CreateUtilizationLabelRequest {
    #[field(required)]
    pub name: Field<String>,
    pub utilization: Field<Box<models::LabelUtilizationRequest>>,
}

#[model]
pub struct UpdateUtilizationLabelRequest {
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct UtilizationLabelEntityListing {
    pub entities: Field<Vec<models::UtilizationLabel>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct UtilizationResponse {
    pub label_utilizations: Field<Map<models::LabelUtilizationResponse>>,
    pub max_inbound_calls: Field<i64>,
    pub utilization: Field<Map<models::MediaUtilization>>,
}
