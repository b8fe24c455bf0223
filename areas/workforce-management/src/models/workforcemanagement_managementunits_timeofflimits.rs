// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct CreateTimeOffLimitRequest {
    pub default_limit_minutes: Field<i64>,
    pub granularity: Field<Open<enums::CreateTimeOffLimitRequestGranularity>>,
}

#[model]
pub struct QueryTimeOffLimitValuesResponse {
    pub values: Field<Vec<models::TimeOffLimitValueRange>>,
}

#[model]
pub struct SetTimeOffLimitValuesRequest {
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub values: Field<Vec<models::TimeOffLimitRange>>,
}

#[model]
pub struct TimeOffLimit {
    #[field(required)]
    pub id: Field<String>,
    pub default_limit_minutes: Field<i64>,
    pub granularity: Field<Open<enums::TimeOffLimitGranularity>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TimeOffLimitListing {
    pub entities: Field<Vec<models::TimeOffLimit>>,
}

#[model]
pub struct TimeOffLimitRange {
    #[field(required)]
    pub granularity: Field<Open<enums::TimeOffLimitRangeGranularity>>,
    #[field(required)]
    pub limit_minutes_per_interval: Field<Vec<i64>>,
    #[field(required, format = "date")]
    pub start_date: Field<String>,
}

#[model]
pub struct TimeOffLimitReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TimeOffLimitValueRange {
    pub allocated_minutes_per_interval: Field<Vec<i64>>,
    #[field(required)]
    pub granularity: Field<Open<enums::TimeOffLimitValueRangeGranularity>>,
    pub limit_minutes_per_interval: Field<Vec<i64>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required, format = "date")]
    pub start_date: Field<String>,
    pub time_off_limit: Field<Box<models::TimeOffLimitReference>>,
    pub waitlisted_minutes_per_interval: Field<Vec<i64>>,
    pub waitlisted_requests_per_interval: Field<Vec<i64>>,
}

#[model]
pub struct UpdateTimeOffLimitRequest {
    pub default_limit_minutes: Field<i64>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
}
