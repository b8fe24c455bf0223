// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentMuQueryResponse {
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(required)]
    pub operation_id: Field<String>,
    pub result: Field<Box<models::AgentMuScheduleResult>>,
    #[field(required)]
    pub status: Field<Open<enums::AgentMuQueryResponseStatus>>,
}

#[model]
pub struct AgentMuScheduleItem {
    #[field(required)]
    pub agent: Field<Box<models::UserReference>>,
    #[field(required, format = "date")]
    pub full_day_time_off_marker_dates: Field<Vec<String>>,
    #[field(required)]
    pub shifts: Field<Vec<models::AgentMuScheduleShift>>,
}

#[model]
pub struct AgentMuScheduleQuery {
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct AgentMuScheduleResult {
    #[field(required)]
    pub agent_schedules: Field<Vec<models::AgentMuScheduleItem>>,
    #[field(required)]
    pub reference_start_date: Field<Timestamp>,
}

#[model]
pub struct AgentMuScheduleShift {
    #[field(required)]
    pub activities: Field<Vec<models::AgentScheduleShiftActivity>>,
    #[field(required)]
    pub length_minutes: Field<i64>,
    #[field(required)]
    pub start_offset_minutes: Field<i64>,
}

#[model]
pub struct AgentScheduleShiftActivity {
    #[field(required)]
    pub activity_category: Field<Open<enums::AgentScheduleShiftActivityActivityCategory>>,
    #[field(required)]
    pub length_minutes: Field<i64>,
    #[field(required)]
    pub start_offset_minutes: Field<i64>,
}

#[model]
pub struct BuAgentScheduleActivity {
    #[field(required)]
    pub activity_code_id: Field<String>,
    #[field(required)]
    pub description: Field<String>,
    pub external_activity_id: Field<String>,
    pub external_activity_type: Field<Open<enums::BuAgentScheduleActivityExternalActivityType>>,
    #[field(required)]
    pub length_minutes: Field<i64>,
    pub paid: Field<bool>,
    pub payable_minutes: Field<i64>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    pub time_off_request_id: Field<String>,
    pub time_off_request_sync_version: Field<i64>,
}

#[model]
pub struct BuAgentSchedulePublishedScheduleReference {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub week_count: Field<i64>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct BuAgentScheduleSearchResponse {
    pub full_day_time_off_markers: Field<Vec<models::BuFullDayTimeOffMarker>>,
    pub shifts: Field<Vec<models::BuAgentScheduleShift>>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct BuAgentScheduleShift {
    pub id: Field<String>,
    pub activities: Field<Vec<models::BuAgentScheduleActivity>>,
    #[field(read_only)]
    pub length_minutes: Field<i64>,
    pub manually_edited: Field<bool>,
    #[field(read_only)]
    pub schedule: Field<Box<models::BuScheduleReference>>,
    #[field(read_only)]
    pub start_date: Field<Timestamp>,
    pub work_plan_id: Field<String>,
    pub work_plan_shift_id: Field<String>,
}

#[model]
pub struct BuAgentScheduleUpdate {
    pub shift_start_dates: Field<Vec<Timestamp>>,
    pub r#type: Field<Open<enums::BuAgentScheduleUpdateType>>,
}

#[model]
pub struct BuCurrentAgentScheduleSearchResponse {
    pub agent_schedules: Field<Vec<models::BuAgentScheduleSearchResponse>>,
    pub business_unit_time_zone: Field<String>,
    pub end_date: Field<Timestamp>,
    pub published_schedules: Field<Vec<models::BuAgentSchedulePublishedScheduleReference>>,
    pub start_date: Field<Timestamp>,
    pub updates: Field<Vec<models::BuAgentScheduleUpdate>>,
}

#[model]
pub struct BuFullDayTimeOffMarker {
    pub activity_code_id: Field<String>,
    #[field(format = "date")]
    pub business_unit_date: Field<String>,
    pub delete: Field<bool>,
    pub description: Field<String>,
    pub end_offset_minutes: Field<i64>,
    pub length_minutes: Field<i64>,
    pub paid: Field<bool>,
    pub payable_minutes: Field<i64>,
    pub start_offset_minutes: Field<i64>,
    pub time_off_request_id: Field<String>,
    pub time_off_request_sync_version: Field<i64>,
}

#[model]
pub struct BuGetCurrentAgentScheduleRequest {
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}
