// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BuAgentSchedulesSearchResponse {
    pub agent_schedules: Field<Vec<models::BuAgentScheduleSearchResponse>>,
    pub business_unit_time_zone: Field<String>,
    pub published_schedules: Field<Vec<models::BuAgentSchedulePublishedScheduleReference>>,
}

#[model]
pub struct BuAsyncAgentSchedulesSearchResponse {
    pub download_url: Field<String>,
    pub operation_id: Field<String>,
    pub progress: Field<i64>,
    pub result: Field<Box<models::BuAgentSchedulesSearchResponse>>,
    pub status: Field<Open<enums::BuAsyncAgentSchedulesSearchResponseStatus>>,
}

#[model]
pub struct BuSearchAgentSchedulesRequest {
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    pub user_ids: Field<Vec<String>>,
}
