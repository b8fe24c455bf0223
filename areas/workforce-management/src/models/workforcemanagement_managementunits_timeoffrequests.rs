// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CreateAdminTimeOffRequest {
    #[field(required)]
    pub activity_code_id: Field<String>,
    pub daily_duration_minutes: Field<i64>,
    pub duration_minutes: Field<Vec<i64>>,
    pub full_day_earliest_start_offset_minutes: Field<Vec<i64>>,
    pub full_day_latest_end_offset_minutes: Field<Vec<i64>>,
    pub full_day_management_unit_dates: Field<Vec<String>>,
    pub notes: Field<String>,
    pub paid: Field<bool>,
    pub partial_day_start_date_times: Field<Vec<Timestamp>>,
    pub payable_minutes: Field<Vec<i64>>,
    #[field(required)]
    pub status: Field<Open<enums::CreateAdminTimeOffRequestStatus>>,
    #[field(required, unique_items)]
    pub users: Field<Vec<models::UserReference>>,
}

#[model]
pub struct DateRange {
    pub end_date: Field<String>,
    pub start_date: Field<String>,
}

#[model]
pub struct QueryTimeOffIntegrationStatusRequest {
    #[field(required)]
    pub time_off_request_lookups: Field<Vec<models::TimeOffRequestLookup>>,
}

#[model]
pub struct QueryWaitlistPositionsRequest {
    #[field(required)]
    pub time_off_requests: Field<Vec<models::UserTimeOffRequestReference>>,
}

#[model]
pub struct SetTimeOffIntegrationStatusRequest {
    #[field(required)]
    pub integration_status: Field<Open<enums::SetTimeOffIntegrationStatusRequestIntegrationStatus>>,
}

#[model]
pub struct TimeOffRequest {
    #[field(required)]
    pub id: Field<String>,
    pub activity_code_id: Field<String>,
    pub daily_duration_minutes: Field<i64>,
    pub duration_minutes: Field<Vec<i64>>,
    pub full_day_earliest_start_offset_minutes: Field<Vec<i64>>,
    pub full_day_latest_end_offset_minutes: Field<Vec<i64>>,
    pub full_day_management_unit_dates: Field<Vec<String>>,
    pub is_full_day_request: Field<bool>,
    pub marked_as_read: Field<bool>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub notes: Field<String>,
    pub paid: Field<bool>,
    pub partial_day_start_date_times: Field<Vec<Timestamp>>,
    pub payable_minutes: Field<Vec<i64>>,
    pub reviewed_by: Field<Box<models::UserReference>>,
    pub reviewed_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::TimeOffRequestStatus>>,
    pub submitted_by: Field<Box<models::UserReference>>,
    pub submitted_date: Field<Timestamp>,
    pub substatus: Field<Open<enums::TimeOffRequestSubstatus>>,
    pub sync_version: Field<i64>,
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct TimeOffRequestList {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub time_off_requests: Field<Vec<models::TimeOffRequestResponse>>,
}

#[model]
pub struct TimeOffRequestListing {
    pub download_url: Field<String>,
    #[field(required)]
    pub entities: Field<Vec<models::TimeOffRequest>>,
}

#[model]
pub struct TimeOffRequestLookup {
    #[field(required)]
    pub time_off_request_id: Field<String>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct TimeOffRequestQueryBody {
    pub date_range: Field<Box<models::DateRange>>,
    #[field(unique_items)]
    pub ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub statuses: Field<Vec<Open<enums::TimeOffRequestQueryBodyStatuses>>>,
    #[field(unique_items)]
    pub substatuses: Field<Vec<Open<enums::TimeOffRequestQueryBodySubstatuses>>>,
    #[field(unique_items)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct TimeOffRequestReference {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TimeOffRequestResponse {
    #[field(required)]
    pub id: Field<String>,
    pub activity_code_id: Field<String>,
    pub daily_duration_minutes: Field<i64>,
    pub duration_minutes: Field<Vec<i64>>,
    pub full_day_earliest_start_offset_minutes: Field<Vec<i64>>,
    pub full_day_latest_end_offset_minutes: Field<Vec<i64>>,
    pub full_day_management_unit_dates: Field<Vec<String>>,
    pub is_full_day_request: Field<bool>,
    pub marked_as_read: Field<bool>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub modified_date: Field<Timestamp>,
    pub notes: Field<String>,
    pub paid: Field<bool>,
    pub partial_day_start_date_times: Field<Vec<Timestamp>>,
    pub payable_minutes: Field<Vec<i64>>,
    pub reviewed_by: Field<Box<models::UserReference>>,
    pub reviewed_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::TimeOffRequestResponseStatus>>,
    pub submitted_by: Field<Box<models::UserReference>>,
    pub submitted_date: Field<Timestamp>,
    pub substatus: Field<Open<enums::TimeOffRequestResponseSubstatus>>,
    pub sync_version: Field<i64>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct UserTimeOffIntegrationStatusResponse {
    #[field(required)]
    pub integration_status: Field<Open<enums::UserTimeOffIntegrationStatusResponseIntegrationStatus>>,
    #[field(required)]
    pub time_off_request: Field<Box<models::TimeOffRequestReference>>,
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct UserTimeOffIntegrationStatusResponseListing {
    pub entities: Field<Vec<models::UserTimeOffIntegrationStatusResponse>>,
}

#[model]
pub struct UserTimeOffRequestReference {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct WaitlistPosition {
    #[field(format = "date")]
    pub date: Field<String>,
    pub time_off_limit: Field<Box<models::TimeOffLimitReference>>,
    pub time_off_request: Field<Box<models::TimeOffRequestReference>>,
    pub waitlist_position: Field<i64>,
}

#[model]
pub struct WaitlistPositionListing {
    pub entities: Field<Vec<models::WaitlistPosition>>,
}
