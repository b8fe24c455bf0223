// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct FlowExecutionLaunchRequest {
    pub name: Field<String>,
    #[field(required)]
    pub flow_id: Field<String>,
    pub flow_version: Field<String>,
    pub input_data: Field<Map<Json>>,
}

#[model]
pub struct FlowExecutionLaunchResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    pub flow_version: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FlowRuntimeExecution {
    pub id: Field<String>,
    pub name: Field<String>,
    pub completion_reason: Field<String>,
    pub conversation: Field<Box<models::DomainEntityRef>>,
    pub date_completed: Field<Timestamp>,
    #[field(required)]
    pub date_launched: Field<Timestamp>,
    pub flow_error_info: Field<Box<models::ErrorBody>>,
    #[field(required)]
    pub flow_version: Field<Box<models::FlowVersion>>,
    pub output_data: Field<Map<Json>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::FlowRuntimeExecutionStatus>>,
}
