// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct HistoricalShrinkageActivityCategoryResponse {
    pub activity_category: Field<Open<enums::HistoricalShrinkageActivityCategoryResponseActivityCategory>>,
    pub shrinkage_for_activity_category: Field<Box<models::HistoricalShrinkageAggregateResponse>>,
    pub shrinkage_for_activity_codes: Field<Vec<models::HistoricalShrinkageActivityCodeResponse>>,
}

#[model]
pub struct HistoricalShrinkageActivityCodeResponse {
    pub activity_code_id: Field<String>,
    pub shrinkage_for_activity_code: Field<Box<models::HistoricalShrinkageAggregateResponse>>,
}

#[model]
pub struct HistoricalShrinkageAggregateResponse {
    pub actual_shrinkage_percent: Field<Decimal>,
    pub actual_shrinkage_seconds: Field<i64>,
    pub paid_shrinkage_seconds: Field<i64>,
    pub planned_shrinkage_seconds: Field<i64>,
    pub scheduled_shrinkage_percent: Field<Decimal>,
    pub scheduled_shrinkage_seconds: Field<i64>,
    pub unpaid_shrinkage_seconds: Field<i64>,
    pub unplanned_shrinkage_seconds: Field<i64>,
}

#[model]
pub struct HistoricalShrinkageResult {
    pub aggregated_shrinkage: Field<Box<models::HistoricalShrinkageAggregateResponse>>,
    pub business_unit_ids: Field<Vec<String>>,
    pub end_date: Field<Timestamp>,
    pub shrinkage_for_activity_categories: Field<Vec<models::HistoricalShrinkageActivityCategoryResponse>>,
    pub start_date: Field<Timestamp>,
    pub total_logged_in_duration_seconds: Field<i64>,
    pub total_scheduled_duration_seconds: Field<i64>,
}

#[model]
pub struct HistoricalShrinkageResultListing {
    pub entities: Field<Vec<models::HistoricalShrinkageResult>>,
}

#[model]
pub struct WfmHistoricalShrinkageRequest {
    pub end_date: Field<Timestamp>,
    pub granularity: Field<Open<enums::WfmHistoricalShrinkageRequestGranularity>>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    pub time_zone: Field<String>,
}

#[model]
pub struct WfmHistoricalShrinkageResponse {
    pub download_result: Field<Box<models::HistoricalShrinkageResultListing>>,
    pub download_urls: Field<Vec<String>>,
    pub operation_id: Field<String>,
    pub state: Field<Open<enums::WfmHistoricalShrinkageResponseState>>,
}
