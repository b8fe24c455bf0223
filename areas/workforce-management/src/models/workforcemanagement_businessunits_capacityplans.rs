// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BuShortTermForecastReference {
    pub id: Field<String>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct CapacityPlanDeleteRequest {
    #[field(required)]
    pub capacity_plan_ids: Field<Vec<String>>,
}

#[model]
pub struct CapacityPlanForecastInputsResponse {
    #[field(required)]
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    #[field(required)]
    pub capacity_plan: Field<Box<models::CapacityPlanReference>>,
    pub download_template: Field<Box<models::CapacityPlanForecastInputsTemplate>>,
    #[field(required)]
    pub download_url: Field<String>,
}

#[model]
pub struct CapacityPlanForecastInputsTemplate {
    #[field(required)]
    pub capacity_plan_forecast_summary: Field<Box<models::CapacityPlanForecastMetrics>>,
    #[field(required)]
    pub granularity: Field<Open<enums::CapacityPlanForecastInputsTemplateGranularity>>,
    #[field(format = "year-month")]
    pub months: Field<Vec<String>>,
    #[field(required)]
    pub planning_groups_forecast_data: Field<Vec<models::ForecastInputPlanningGroupData>>,
    #[field(required, format = "date")]
    pub reference_business_unit_date: Field<String>,
}

#[model]
pub struct CapacityPlanForecastMetrics {
    #[field(required)]
    pub average_handle_time: Field<Vec<Decimal>>,
    #[field(required)]
    pub volume: Field<Vec<Decimal>>,
}

#[model]
pub struct CapacityPlanListItem {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required, format = "date")]
    pub end_business_unit_date: Field<String>,
    #[field(required)]
    pub metadata: Field<Box<models::CapacityPlanMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, format = "date")]
    pub start_business_unit_date: Field<String>,
}

#[model]
pub struct CapacityPlanMetadata {
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub created_date: Field<Timestamp>,
    #[field(required, read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(required, read_only)]
    pub modified_date: Field<Timestamp>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct CapacityPlanMetricsSummary {
    #[field(required)]
    pub attrition_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub attrition_percentage: Field<Vec<Decimal>>,
    pub end_of_month_planned_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub extra_time_under_time_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub net_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub new_hire_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub planned_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub required_staff_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub shrinkage_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub shrinkage_percentage: Field<Vec<Decimal>>,
    #[field(required)]
    pub staffing_over_under_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub starting_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub transfers_full_time_equivalent_count: Field<Vec<Decimal>>,
}

#[model]
pub struct CapacityPlanReference {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CapacityPlanRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required, format = "date")]
    pub end_business_unit_date: Field<String>,
    #[field(required)]
    pub forecast: Field<Box<models::BuShortTermForecastReference>>,
    #[field(required)]
    pub full_time_equivalent_weekly_hours: Field<Decimal>,
    #[field(required)]
    pub staffing_group_allocations: Field<Vec<models::CreateStaffingGroupAllocation>>,
    #[field(required, format = "date")]
    pub start_business_unit_date: Field<String>,
}

#[model]
pub struct CapacityPlanResponse {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required, format = "date")]
    pub end_business_unit_date: Field<String>,
    pub forecast: Field<Box<models::BuShortTermForecastReference>>,
    #[field(required)]
    pub full_time_equivalent_weekly_hours: Field<Decimal>,
    #[field(required)]
    pub metadata: Field<Box<models::CapacityPlanMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, format = "date")]
    pub start_business_unit_date: Field<String>,
}

#[model]
pub struct CapacityPlanStaffingGroupAllocationsResponse {
    #[field(required)]
    pub capacity_plan: Field<Box<models::CapacityPlanReference>>,
    pub download_template: Field<Box<models::StaffingGroupAllocationsResponseTemplate>>,
    #[field(required)]
    pub download_url: Field<String>,
    #[field(required)]
    pub full_time_equivalent_weekly_hours: Field<Decimal>,
}

#[model]
pub struct CapacityPlanStaffingGroupMetricChangeHistoryListResponse {
    pub entities: Field<Vec<models::StaffingGroupMetricChangeResponse>>,
}

#[model]
pub struct CapacityPlanStaffingGroupMetricChangeResponse {
    #[field(required)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub metric: Field<Open<enums::CapacityPlanStaffingGroupMetricChangeResponseMetric>>,
    pub notes: Field<String>,
    #[field(required)]
    pub number_of_weeks: Field<i64>,
    #[field(required)]
    pub staffing_groups: Field<Vec<models::StaffingGroupReference>>,
    pub transfers_full_time_equivalent: Field<Box<models::TransfersFullTimeEquivalent>>,
    #[field(required)]
    pub value: Field<Decimal>,
    #[field(required)]
    pub version: Field<i64>,
    #[field(required)]
    pub week_start_number: Field<i64>,
}

#[model]
pub struct CapacityPlanStaffingRequirementResult {
    #[field(required)]
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    #[field(required)]
    pub capacity_plan: Field<Box<models::CapacityPlanReference>>,
    pub download_template: Field<Box<models::StaffingRequirementResultResponseTemplate>>,
    pub download_url: Field<String>,
    pub error_code: Field<Open<enums::CapacityPlanStaffingRequirementResultErrorCode>>,
    #[field(required)]
    pub granularity: Field<Open<enums::CapacityPlanStaffingRequirementResultGranularity>>,
    #[field(required, format = "date")]
    pub reference_business_unit_date: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::CapacityPlanStaffingRequirementResultStatus>>,
}

#[model]
pub struct CapacityPlanningPlanningGroupAllocation {
    #[field(required)]
    pub over_under_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub planning_group_id: Field<String>,
    #[field(required)]
    pub required_staff_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub staffing_group_full_time_equivalent_contributions:
        Field<Vec<models::StaffingGroupFullTimeEquivalentContribution>>,
    #[field(required)]
    pub total_planned_full_time_equivalent_count: Field<Vec<Decimal>>,
}

#[model]
pub struct CapacityPlansListResponse {
    pub entities: Field<Vec<models::CapacityPlanListItem>>,
}

#[model]
pub struct CopyCapacityPlanRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required, format = "date")]
    pub end_business_unit_date: Field<String>,
    pub forecast: Field<Box<models::ValueWrapperBuShortTermForecastReference>>,
    #[field(required, format = "date")]
    pub start_business_unit_date: Field<String>,
}

#[model]
pub struct CreateCapacityPlanStaffingGroupMetricChangeRequest {
    #[field(required)]
    pub metric: Field<Open<enums::CreateCapacityPlanStaffingGroupMetricChangeRequestMetric>>,
    pub notes: Field<String>,
    #[field(required)]
    pub number_of_weeks: Field<i64>,
    #[field(required)]
    pub staffing_group_ids: Field<Vec<String>>,
    pub transfers_full_time_equivalent: Field<Box<models::TransfersFullTimeEquivalent>>,
    #[field(required)]
    pub value: Field<Decimal>,
    #[field(required)]
    pub version: Field<i64>,
    #[field(required)]
    pub week_start_number: Field<i64>,
}

#[model]
pub struct CreateStaffingGroupAllocation {
    #[field(required)]
    pub initial_attrition_percentage: Field<Decimal>,
    #[field(required)]
    pub initial_shrinkage_percentage: Field<Decimal>,
    #[field(required)]
    pub staffing_group_id: Field<String>,
    #[field(required)]
    pub starting_weekly_full_time_equivalent_count: Field<Decimal>,
}

#[model]
pub struct ForecastInputPlanningGroupData {
    #[field(required)]
    pub capacity_plan_forecast_metrics: Field<Box<models::CapacityPlanForecastMetrics>>,
    #[field(required)]
    pub planning_group_id: Field<String>,
}

#[model]
pub struct QueryCapacityPlanStaffingGroupMetricChangeHistory {
    pub query_end_date: Field<Timestamp>,
    #[field(required)]
    pub staffing_group_ids: Field<Vec<String>>,
}

#[model]
pub struct StaffingGroupAllocation {
    pub attrition_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub attrition_percentages: Field<Vec<Decimal>>,
    pub base_starting_full_time_equivalent_count: Field<Vec<Decimal>>,
    pub end_of_month_planned_full_time_equivalent_count: Field<Vec<Decimal>>,
    pub extra_time_under_time_full_time_equivalent_count: Field<Vec<Decimal>>,
    pub net_full_time_equivalent_count: Field<Vec<Decimal>>,
    pub new_hires_full_time_equivalent_count: Field<Vec<Decimal>>,
    pub planning_group_ids: Field<Vec<String>>,
    pub shrinkage_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub shrinkage_percentages: Field<Vec<Decimal>>,
    #[field(required)]
    pub staffing_group_id: Field<String>,
    pub staffing_group_planned_full_time_equivalent_count: Field<Vec<Decimal>>,
    #[field(required)]
    pub starting_weekly_full_time_equivalent_count: Field<Decimal>,
    pub transfers_full_time_equivalent_count: Field<Vec<Decimal>>,
}

#[model]
pub struct StaffingGroupAllocationsResponseTemplate {
    pub capacity_plan_metrics_summary: Field<Box<models::CapacityPlanMetricsSummary>>,
    #[field(format = "year-month")]
    pub months: Field<Vec<String>>,
    pub planning_group_allocations: Field<Vec<models::CapacityPlanningPlanningGroupAllocation>>,
    #[field(required)]
    pub staffing_group_allocations: Field<Vec<models::StaffingGroupAllocation>>,
}

#[model]
pub struct StaffingGroupFullTimeEquivalentContribution {
    #[field(required)]
    pub planned_full_time_equivalent_contribution: Field<Vec<Decimal>>,
    #[field(required)]
    pub staffing_group_id: Field<String>,
}

#[model]
pub struct StaffingGroupMetricChangeResponse {
    #[field(required)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub metric: Field<Open<enums::StaffingGroupMetricChangeResponseMetric>>,
    pub notes: Field<String>,
    #[field(required)]
    pub number_of_weeks: Field<i64>,
    #[field(required)]
    pub staffing_groups: Field<Vec<models::StaffingGroupReference>>,
    pub transfers_full_time_equivalent: Field<Box<models::TransfersFullTimeEquivalent>>,
    #[field(required)]
    pub value: Field<Decimal>,
    #[field(required)]
    pub week_start_number: Field<i64>,
}

#[model]
pub struct StaffingGroupReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct StaffingRequirementResultResponseTemplate {
    #[field(required)]
    pub requirement_results: Field<Vec<models::PlanningGroupRequirementOutput>>,
}

#[model]
pub struct TransfersFullTimeEquivalent {
    pub destination_staffing_group_id: Field<String>,
    pub transfer_type: Field<Open<enums::TransfersFullTimeEquivalentTransferType>>,
}

#[model]
pub struct UpdateCapacityPlanRequest {
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(format = "date")]
    pub end_business_unit_date: Field<String>,
    pub forecast: Field<Box<models::ValueWrapperBuShortTermForecastReference>>,
    pub full_time_equivalent_weekly_hours: Field<Decimal>,
    #[field(required)]
    pub metadata: Field<Box<models::CapacityPlanMetadata>>,
    #[field(format = "date")]
    pub start_business_unit_date: Field<String>,
    pub use_latest_planning_group_staffing_group_association: Field<bool>,
}

#[model]
pub struct ValueWrapperBuShortTermForecastReference {
    pub value: Field<Box<models::BuShortTermForecastReference>>,
}
