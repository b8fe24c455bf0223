// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct AgentMaxUtilizationResponse {
    pub label_utilizations: Field<Map<models::LabelUtilizationResponse>>,
    pub level: Field<Open<enums::AgentMaxUtilizationResponseLevel>>,
    pub max_inbound_calls: Field<i64>,
    pub utilization: Field<Map<models::MediaUtilization>>,
}

#[model]
pub struct LabelUtilizationRequest {
    #[field(unique_items)]
    pub interrupting_label_ids: Field<Vec<String>>,
    pub maximum_capacity: Field<i64>,
}

#[model]
pub struct LabelUtilizationResponse {
    #[field(unique_items)]
    pub interrupting_label_ids: Field<Vec<String>>,
    pub label_name: Field<String>,
    pub maximum_capacity: Field<i64>,
}

#[model]
pub struct MediaUtilization {
    pub include_non_acd: Field<bool>,
    pub interruptable_media_types: Field<Vec<String>>,
    pub maximum_capacity: Field<i64>,
}

#[model]
pub struct UtilizationRequest {
    pub label_utilizations: Field<Map<models::LabelUtilizationRequest>>,
    pub max_inbound_calls: Field<i64>,
    pub utilization: Field<Map<models::MediaUtilization>>,
}
