// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AdminTimeOffRequestPatch {
    pub activity_code_id: Field<String>,
    pub daily_duration_minutes: Field<i64>,
    pub duration_minutes: Field<Vec<i64>>,
    pub full_day_earliest_start_offset_minutes: Field<Box<models::ListWrapperInteger>>,
    pub full_day_latest_end_offset_minutes: Field<Box<models::ListWrapperInteger>>,
    pub full_day_management_unit_dates: Field<Vec<String>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub notes: Field<String>,
    pub paid: Field<bool>,
    pub partial_day_start_date_times: Field<Vec<Timestamp>>,
    pub payable_minutes: Field<Vec<i64>>,
    pub status: Field<Open<enums::AdminTimeOffRequestPatchStatus>>,
}

#[model]
pub struct EstimateAvailableFullDayTimeOffRequest {
    #[field(required, format = "date")]
    pub date: Field<String>,
    pub requested_duration_minutes: Field<i64>,
}

#[model]
pub struct EstimateAvailableFullDayTimeOffResponse {
    #[field(required, format = "date")]
    pub date: Field<String>,
    #[field(required)]
    pub duration_minutes: Field<i64>,
    pub earliest_start_offset_minutes: Field<i64>,
    #[field(required)]
    pub flexible: Field<bool>,
    pub latest_end_offset_minutes: Field<i64>,
    pub override_date_type: Field<Open<enums::EstimateAvailableFullDayTimeOffResponseOverrideDateType>>,
    #[field(required)]
    pub payable_minutes: Field<i64>,
}

#[model]
pub struct EstimateAvailablePartialDayTimeOffRequest {
    #[field(required)]
    pub date: Field<Timestamp>,
    pub requested_duration_minutes: Field<i64>,
}

#[model]
pub struct EstimateAvailablePartialDayTimeOffResponse {
    #[field(required)]
    pub date: Field<Timestamp>,
    #[field(required)]
    pub duration_minutes: Field<i64>,
    #[field(required)]
    pub flexible: Field<bool>,
    pub override_date_type: Field<Open<enums::EstimateAvailablePartialDayTimeOffResponseOverrideDateType>>,
    #[field(required)]
    pub payable_minutes: Field<i64>,
}

#[model]
pub struct EstimateAvailableTimeOffRequest {
    #[field(required)]
    pub activity_code_id: Field<String>,
    pub full_day_dates: Field<Vec<models::EstimateAvailableFullDayTimeOffRequest>>,
    #[field(required)]
    pub paid: Field<bool>,
    pub partial_day_dates: Field<Vec<models::EstimateAvailablePartialDayTimeOffRequest>>,
}

#[model]
pub struct EstimateAvailableTimeOffResponse {
    #[field(required)]
    pub activity_code_id: Field<String>,
    pub full_day_dates: Field<Vec<models::EstimateAvailableFullDayTimeOffResponse>>,
    #[field(required)]
    pub paid: Field<bool>,
    pub partial_day_dates: Field<Vec<models::EstimateAvailablePartialDayTimeOffResponse>>,
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct ListWrapperInteger {
    pub values: Field<Vec<i64>>,
}

#[model]
pub struct TimeOffBalanceJobReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::TimeOffBalanceJobReferenceStatus>>,
}

#[model]
pub struct TimeOffBalanceRequest {
    #[field(required, unique_items)]
    pub activity_code_ids: Field<Vec<String>>,
    pub date_ranges: Field<Vec<models::LocalDateRange>>,
}

#[model]
pub struct TimeOffBalanceResponse {
    #[field(required)]
    pub activity_code_id: Field<String>,
    pub balance_minutes_per_day: Field<Vec<i64>>,
    #[field(required)]
    pub hris_time_off_type_id: Field<String>,
    pub hris_time_off_type_secondary_id: Field<String>,
    #[field(format = "date")]
    pub start_date: Field<String>,
}

#[model]
pub struct TimeOffBalancesResponse {
    pub entities: Field<Vec<models::TimeOffBalanceResponse>>,
    pub job: Field<Box<models::TimeOffBalanceJobReference>>,
}
