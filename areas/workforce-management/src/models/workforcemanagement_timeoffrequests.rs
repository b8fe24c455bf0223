// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentTimeOffRequestPatch {
    pub full_day_earliest_start_offset_minutes: Field<Box<models::ListWrapperInteger>>,
    pub full_day_latest_end_offset_minutes: Field<Box<models::ListWrapperInteger>>,
    pub marked_as_read: Field<bool>,
    pub notes: Field<String>,
    pub status: Field<Open<enums::AgentTimeOffRequestPatchStatus>>,
}

#[model]
pub struct CreateAgentTimeOffRequest {
    #[field(required)]
    pub activity_code_id: Field<String>,
    pub daily_duration_minutes: Field<i64>,
    pub duration_minutes: Field<Vec<i64>>,
    pub full_day_earliest_start_offset_minutes: Field<Vec<i64>>,
    pub full_day_latest_end_offset_minutes: Field<Vec<i64>>,
    pub full_day_management_unit_dates: Field<Vec<String>>,
    pub notes: Field<String>,
    pub partial_day_start_date_times: Field<Vec<Timestamp>>,
    pub payable_minutes: Field<Vec<i64>>,
}

#[model]
pub struct CurrentUserTimeOffIntegrationStatusRequest {
    #[field(required)]
    pub time_off_request_ids: Field<Vec<String>>,
}

#[model]
pub struct TimeOffIntegrationStatusResponse {
    #[field(required)]
    pub integration_status: Field<Open<enums::TimeOffIntegrationStatusResponseIntegrationStatus>>,
    #[field(required)]
    pub time_off_request: Field<Box<models::TimeOffRequestReference>>,
}

#[model]
pub struct TimeOffIntegrationStatusResponseListing {
    pub entities: Field<Vec<models::TimeOffIntegrationStatusResponse>>,
}
