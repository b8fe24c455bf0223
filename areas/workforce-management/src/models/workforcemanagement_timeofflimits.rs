// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct AvailableTimeOffRange {
    pub available_minutes_per_interval: Field<Vec<i64>>,
    pub granularity: Field<Open<enums::AvailableTimeOffRangeGranularity>>,
    #[field(format = "date")]
    pub start_date: Field<String>,
    pub time_off_limit: Field<Box<models::TimeOffLimitReference>>,
    pub waitlist_enabled: Field<bool>,
    pub waitlisted_requests_per_interval: Field<Vec<i64>>,
}

#[model]
pub struct AvailableTimeOffRequest {
    #[field(required)]
    pub activity_code_id: Field<String>,
    pub date_ranges: Field<Vec<models::LocalDateRange>>,
}

#[model]
pub struct AvailableTimeOffResponse {
    pub values: Field<Vec<models::AvailableTimeOffRange>>,
}
