// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AsyncForecastOperationResult {
    pub operation_id: Field<String>,
    pub progress: Field<i64>,
    pub result: Field<Box<models::BuShortTermForecast>>,
    pub status: Field<Open<enums::AsyncForecastOperationResultStatus>>,
}

#[model]
pub struct BuForecastGenerationPlanningGroupResult {
    pub metric_results: Field<Vec<models::BuForecastTimeSeriesResult>>,
    pub planning_group_id: Field<String>,
}

#[model]
pub struct BuForecastGenerationResult {
    pub planning_group_results: Field<Vec<models::BuForecastGenerationPlanningGroupResult>>,
}

#[model]
pub struct BuForecastModificationResponse {
    #[field(required)]
    pub display_granularity: Field<String>,
    #[field(required)]
    pub enabled: Field<bool>,
    pub end_interval_index: Field<i64>,
    #[field(required)]
    pub granularity: Field<String>,
    pub legacy_metric: Field<Open<enums::BuForecastModificationResponseLegacyMetric>>,
    #[field(required)]
    pub metric: Field<Open<enums::BuForecastModificationResponseMetric>>,
    #[field(required, unique_items)]
    pub planning_group_ids: Field<Vec<String>>,
    pub secondary_granularity: Field<String>,
    pub secondary_values: Field<Vec<models::WfmForecastModificationIntervalOffsetValue>>,
    pub start_interval_index: Field<i64>,
    #[field(required)]
    pub r#type: Field<Open<enums::BuForecastModificationResponseType>>,
    pub value: Field<Decimal>,
    #[field(required)]
    pub values: Field<Vec<models::WfmForecastModificationIntervalOffsetValue>>,
}

#[model]
pub struct BuForecastResult {
    pub planning_groups: Field<Vec<models::ForecastPlanningGroupData>>,
    pub reference_start_date: Field<Timestamp>,
    pub week_count: Field<i64>,
    pub week_number: Field<i64>,
}

#[model]
pub struct BuForecastResultResponse {
    pub download_url: Field<String>,
    pub result: Field<Box<models::BuForecastResult>>,
}

#[model]
pub struct BuForecastStaffingRequirementsResult {
    #[field(required)]
    pub download_url: Field<String>,
    #[field(required)]
    pub download_url_expiration_date: Field<Timestamp>,
    pub planning_group_staffing_requirements: Field<Vec<models::StaffingRequirementsPlanningGroupData>>,
    #[field(required)]
    pub week_number: Field<i64>,
}

#[model]
pub struct BuForecastStaffingRequirementsResultResponse {
    #[field(required)]
    pub business_unit_id: Field<String>,
    #[field(required)]
    pub forecast: Field<Box<models::BuShortTermForecastReference>>,
    #[field(required)]
    pub interval_length_minutes: Field<i64>,
    #[field(required)]
    pub reference_start_date: Field<Timestamp>,
    pub results: Field<Vec<models::BuForecastStaffingRequirementsResult>>,
    #[field(required)]
    pub state: Field<Open<enums::BuForecastStaffingRequirementsResultResponseState>>,
    #[field(required)]
    pub week_count: Field<i64>,
}

#[model]
pub struct BuForecastTimeSeriesResult {
    pub forecast_type: Field<Open<enums::BuForecastTimeSeriesResultForecastType>>,
    pub forecasting_method: Field<Open<enums::BuForecastTimeSeriesResultForecastingMethod>>,
    pub metric: Field<Open<enums::BuForecastTimeSeriesResultMetric>>,
}

#[model]
pub struct BuImportShortTermForecastSchema {
    pub can_use_for_scheduling: Field<bool>,
    #[field(required)]
    pub description: Field<String>,
    pub long_term_planning_groups: Field<Vec<models::LongTermForecastPlanningGroupData>>,
    #[field(required)]
    pub planning_groups: Field<Vec<models::ForecastPlanningGroupData>>,
    #[field(required)]
    pub week_count: Field<i64>,
}

#[model]
pub struct BuShortTermForecast {
    #[field(required)]
    pub id: Field<String>,
    pub can_use_for_scheduling: Field<bool>,
    pub creation_method: Field<Open<enums::BuShortTermForecastCreationMethod>>,
    pub description: Field<String>,
    pub generation_results: Field<Box<models::BuForecastGenerationResult>>,
    #[field(read_only)]
    pub legacy: Field<bool>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub modifications: Field<Vec<models::BuForecastModificationResponse>>,
    pub planning_groups: Field<Box<models::ForecastPlanningGroupsResponse>>,
    pub planning_groups_version: Field<i64>,
    pub reference_start_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source_days: Field<Vec<models::ForecastSourceDayPointer>>,
    pub time_zone: Field<String>,
    pub week_count: Field<i64>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct BuShortTermForecastListItem {
    #[field(required)]
    pub id: Field<String>,
    pub can_use_for_scheduling: Field<bool>,
    pub creation_method: Field<Open<enums::BuShortTermForecastListItemCreationMethod>>,
    pub description: Field<String>,
    #[field(read_only)]
    pub legacy: Field<bool>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub week_count: Field<i64>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct BuShortTermForecastListing {
    pub entities: Field<Vec<models::BuShortTermForecastListItem>>,
}

#[model]
pub struct CopyBuForecastRequest {
    #[field(required)]
    pub description: Field<String>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct ForecastPlanningGroupData {
    #[field(required)]
    pub average_handle_time_seconds_per_interval: Field<Vec<Decimal>>,
    #[field(required)]
    pub offered_per_interval: Field<Vec<Decimal>>,
    #[field(required)]
    pub planning_group_id: Field<String>,
}

#[model]
pub struct ForecastPlanningGroupsResponse {
    pub business_unit_service_goal_impact: Field<Box<models::WfmServiceGoalImpactSettings>>,
    pub entities: Field<Vec<models::ForecastPlanningGroupResponse>>,
}

#[model]
pub struct ForecastSourceDayPointer {
    pub data_key: Field<String>,
    pub date: Field<String>,
    pub day_of_week: Field<Open<enums::ForecastSourceDayPointerDayOfWeek>>,
    pub file_name: Field<String>,
    pub weight: Field<i64>,
}

#[model]
pub struct GenerateBuForecastRequest {
    pub can_use_for_scheduling: Field<bool>,
    #[field(required)]
    pub description: Field<String>,
    pub week_count: Field<i64>,
}

#[model]
pub struct ImportForecastResponse {
    pub operation_id: Field<String>,
    pub result: Field<Box<models::BuShortTermForecast>>,
    pub status: Field<Open<enums::ImportForecastResponseStatus>>,
}

#[model]
pub struct ImportForecastUploadResponse {
    pub headers: Field<Map<String>>,
    pub upload_body_schema: Field<Box<models::BuImportShortTermForecastSchema>>,
    pub upload_key: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct LongTermForecastPlanningGroupData {
    #[field(required)]
    pub average_handle_time_seconds_per_day: Field<Vec<Decimal>>,
    #[field(required)]
    pub offered_per_day: Field<Vec<Decimal>>,
    #[field(required)]
    pub planning_group_id: Field<String>,
}

#[model]
pub struct LongTermForecastResult {
    pub planning_groups: Field<Vec<models::LongTermForecastPlanningGroupData>>,
    #[field(format = "date")]
    pub reference_start_date: Field<String>,
    pub week_count: Field<i64>,
}

#[model]
pub struct LongTermForecastResultResponse {
    pub download_url: Field<String>,
    pub result: Field<Box<models::LongTermForecastResult>>,
}

#[model]
pub struct StaffingRequirementsPlanningGroupData {
    pub effective_staff_per_interval: Field<Vec<Decimal>>,
    pub minimum_staff_per_interval: Field<Vec<Decimal>>,
    #[field(required)]
    pub planning_group_id: Field<String>,
    #[field(required)]
    pub staffing_requirements_per_interval: Field<Vec<Decimal>>,
}

#[model]
pub struct UploadUrlRequestBody {
    #[field(required)]
    pub content_length_bytes: Field<i64>,
}

#[model]
pub struct WfmForecastModificationIntervalOffsetValue {
    #[field(required)]
    pub interval_index: Field<i64>,
    #[field(required)]
    pub value: Field<Decimal>,
}

#[model]
pub struct WfmProcessUploadRequest {
    #[field(required)]
    pub upload_key: Field<String>,
}
