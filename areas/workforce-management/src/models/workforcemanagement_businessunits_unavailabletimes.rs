// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct AgentScheduleUnavailableTime {
    pub notes: Field<String>,
    #[field(required)]
    pub time_span: Field<Box<models::WfmTimeSpan>>,
}

#[model]
pub struct QueryAgentScheduleUnavailableTimesRequest {
    #[field(required)]
    pub agent_id: Field<String>,
    #[field(required)]
    pub schedule: Field<Box<models::BuScheduleReference>>,
}

#[model]
pub struct QueryAgentScheduleUnavailableTimesResponse {
    #[field(required)]
    pub considered_in_schedule_generation: Field<bool>,
    #[field(required)]
    pub schedule_generation_unavailable_times: Field<Vec<models::AgentScheduleUnavailableTime>>,
}

#[model]
pub struct QueryAvailabilityManagementUnitsSettingsRequest {
    #[field(required)]
    pub management_unit_ids: Field<Vec<String>>,
}

#[model]
pub struct QueryAvailabilityManagementUnitsSettingsResponse {
    #[field(required)]
    pub management_units: Field<Vec<models::UnavailableTimesManagementUnitSettings>>,
}

#[model]
pub struct UnavailableTimesManagementUnitSettings {
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
}
