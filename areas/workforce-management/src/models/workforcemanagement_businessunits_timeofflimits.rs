// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct BuCreateTimeOffLimitRequest {
    pub management_unit_id: Field<String>,
    pub staffing_group_id: Field<String>,
}

#[model]
pub struct BuSetTimeOffLimitValuesRequest {
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub values: Field<Vec<models::BuTimeOffLimitRange>>,
}

#[model]
pub struct BuTimeOffLimitListing {
    pub entities: Field<Vec<models::BuTimeOffLimitResponse>>,
}

#[model]
pub struct BuTimeOffLimitRange {
    pub limit_minutes_per_day: Field<Vec<i64>>,
    #[field(required, format = "date")]
    pub start_date: Field<String>,
}

#[model]
pub struct BuTimeOffLimitReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BuTimeOffLimitResponse {
    #[field(required)]
    pub id: Field<String>,
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub staffing_group: Field<Box<models::StaffingGroupReference>>,
}

#[model]
pub struct BuTimeOffLimitValueRange {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub allocated_minutes_per_interval: Field<Vec<i64>>,
    #[field(required)]
    pub granularity: Field<Open<enums::BuTimeOffLimitValueRangeGranularity>>,
    #[field(required)]
    pub limit_minutes_per_interval: Field<Vec<i64>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, format = "date")]
    pub start_date: Field<String>,
    #[field(required)]
    pub time_off_limit: Field<Box<models::BuTimeOffLimitReference>>,
    #[field(required)]
    pub waitlisted_minutes_per_interval: Field<Vec<i64>>,
    #[field(required)]
    pub waitlisted_requests_per_interval: Field<Vec<i64>>,
}

#[model]
pub struct BuTimeOffLimitValuesResponse {
    pub values: Field<Vec<models::BuTimeOffLimitValueRange>>,
}

#[model]
pub struct LocalDateRange {
    #[field(format = "date")]
    pub end_date: Field<String>,
    #[field(format = "date")]
    pub start_date: Field<String>,
}

#[model]
pub struct QueryTimeOffLimitValuesRequest {
    pub activity_code_id: Field<String>,
    #[field(required)]
    pub date_ranges: Field<Vec<models::LocalDateRange>>,
    pub time_off_limit_id: Field<String>,
}
