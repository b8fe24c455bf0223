// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AdminAgentScheduleBidBiddingPreference {
    #[field(required)]
    pub agent: Field<Box<models::UserReference>>,
    #[field(required)]
    pub agent_schedule_bid_preference_priorities: Field<Vec<models::AgentScheduleBiddingPreferencePriority>>,
    pub assigned_schedule_set_id: Field<String>,
    #[field(format = "date")]
    pub end_date: Field<String>,
    pub overridden_schedule_set_id: Field<String>,
    pub override_reason: Field<Open<enums::AdminAgentScheduleBidBiddingPreferenceOverrideReason>>,
    #[field(required)]
    pub submitted: Field<bool>,
}

#[model]
pub struct AdminAgentScheduleBidPreferenceResponse {
    pub download_url: Field<String>,
    pub result: Field<Box<models::AdminAgentScheduleSetPreferences>>,
}

#[model]
pub struct AdminAgentScheduleSetPreferences {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub agents_schedule_bid_preferences: Field<Vec<models::AdminAgentScheduleBidBiddingPreference>>,
    pub bid: Field<Box<models::ScheduleBidReference>>,
    pub bid_group: Field<Box<models::ScheduleBidGroupReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AgentAssignedScheduleSetList {
    #[field(required)]
    pub agent_assigned_shift_sets: Field<Vec<models::AgentAssignedShiftSet>>,
}

#[model]
pub struct AgentAssignedShiftSet {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub agents: Field<Vec<models::AssignedAgentDetails>>,
    #[field(required)]
    pub effective_work_plan: Field<Box<models::ShiftSetEffectiveWorkPlan>>,
    #[field(required)]
    pub shifts: Field<Vec<models::ScheduleBidScheduledShift>>,
}

#[model]
pub struct AgentBidScheduleSetOverrideRequest {
    #[field(required)]
    pub agent_id: Field<String>,
    pub override_reason: Field<Open<enums::AgentBidScheduleSetOverrideRequestOverrideReason>>,
    pub override_schedule_set_id: Field<String>,
}

#[model]
pub struct AgentEffectiveBid {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub download_template: Field<Box<models::AgentAssignedScheduleSetList>>,
    #[field(required)]
    pub download_url: Field<String>,
    #[field(required, format = "date")]
    pub effective_date: Field<String>,
    #[field(format = "date")]
    pub end_date: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AgentScheduleBiddingPreferencePriority {
    pub priority: Field<i64>,
    #[field(required)]
    pub schedule_set_id: Field<String>,
}

#[model]
pub struct AgentsBidAssignedScheduleSetOverrideRequest {
    #[field(required)]
    pub agent_schedule_set_overrides: Field<Vec<models::AgentBidScheduleSetOverrideRequest>>,
}

#[model]
pub struct AgentsEffectiveScheduleSetResponse {
    #[field(required)]
    pub effective_bids: Field<Vec<models::AgentEffectiveBid>>,
}

#[model]
pub struct AssignedAgentDetails {
    #[field(required)]
    pub id: Field<String>,
    #[field(format = "date")]
    pub end_date: Field<String>,
}

#[model]
pub struct BidGroupScheduleSet {
    #[field(required)]
    pub shift_sets: Field<Vec<models::ShiftSet>>,
}

#[model]
pub struct BidGroupWorkPlanRotationRequest {
    #[field(required)]
    pub agent_count: Field<i64>,
    #[field(required)]
    pub work_plan_rotation_id: Field<String>,
}

#[model]
pub struct BidGroupWorkPlanRotationResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub agent_count: Field<i64>,
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BuShortTermForecastWeekReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
    #[field(required)]
    pub week_number: Field<i64>,
}

#[model]
pub struct CopyScheduleBid {
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct CreateScheduleBid {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub agent_ranking_type: Field<Open<enums::CreateScheduleBidAgentRankingType>>,
    #[field(required, format = "date")]
    pub bid_window_end_date: Field<String>,
    #[field(required, format = "date")]
    pub bid_window_start_date: Field<String>,
    #[field(required, format = "date")]
    pub effective_date: Field<String>,
    pub end_overrides_and_rotations: Field<bool>,
    pub forecast: Field<Box<models::BuShortTermForecastWeekReference>>,
    #[field(required)]
    pub ranking_tiebreaker_type: Field<Open<enums::CreateScheduleBidRankingTiebreakerType>>,
    #[field(required)]
    pub weeks_to_schedule: Field<i64>,
}

#[model]
pub struct ListWrapperBidGroupWorkPlanRotationRequest {
    pub values: Field<Vec<models::BidGroupWorkPlanRotationRequest>>,
}

#[model]
pub struct ListWrapperScheduleSetRequest {
    pub values: Field<Vec<models::ScheduleSetRequest>>,
}

#[model]
pub struct QueryEffectiveScheduleSetsRequest {
    #[field(required, format = "date")]
    pub start_date: Field<String>,
    #[field(required)]
    pub week_count: Field<i64>,
}

#[model]
pub struct ScheduleBid {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub agent_ranking_type: Field<Open<enums::ScheduleBidAgentRankingType>>,
    #[field(required)]
    pub bid_type: Field<Open<enums::ScheduleBidBidType>>,
    #[field(required, format = "date")]
    pub bid_window_end_date: Field<String>,
    #[field(required, format = "date")]
    pub bid_window_start_date: Field<String>,
    #[field(required, format = "date")]
    pub effective_date: Field<String>,
    #[field(format = "date")]
    pub end_date: Field<String>,
    #[field(required)]
    pub end_overrides_and_rotations: Field<bool>,
    pub forecast: Field<Box<models::BuShortTermForecastWeekReference>>,
    #[field(required)]
    pub metadata: Field<Box<models::WorkPlanBidMetadata>>,
    pub published_date: Field<Timestamp>,
    #[field(required)]
    pub ranking_tiebreaker_type: Field<Open<enums::ScheduleBidRankingTiebreakerType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ScheduleBidStatus>>,
    #[field(required)]
    pub weeks_to_schedule: Field<i64>,
}

#[model]
pub struct ScheduleBidGroup {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub agents: Field<Vec<models::UserReference>>,
    pub download_template: Field<Box<models::BidGroupScheduleSet>>,
    pub download_url: Field<String>,
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(required)]
    pub planning_groups: Field<Vec<models::PlanningGroupReference>>,
    pub work_plan_rotations: Field<Vec<models::BidGroupWorkPlanRotationResponse>>,
    pub work_plans: Field<Vec<models::WorkPlanReference>>,
}

#[model]
pub struct ScheduleBidGroupCreate {
    #[field(required)]
    pub name: Field<String>,
    #[field(required, unique_items)]
    pub agent_ids: Field<Vec<String>>,
    #[field(required)]
    pub management_unit_id: Field<String>,
    #[field(required, unique_items)]
    pub planning_group_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub work_plan_ids: Field<Vec<String>>,
    pub work_plan_rotations: Field<Vec<models::BidGroupWorkPlanRotationRequest>>,
}

#[model]
pub struct ScheduleBidGroupReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ScheduleBidGroupResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub metadata: Field<Box<models::WorkPlanBidMetadata>>,
    #[field(required)]
    pub schedule_bid_group: Field<Box<models::ScheduleBidGroup>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ScheduleBidGroupSummary {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub agent_count: Field<i64>,
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(required)]
    pub planning_group_count: Field<i64>,
    pub schedule_set_error: Field<Box<models::ScheduleSetError>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub work_plan_count: Field<i64>,
    #[field(required)]
    pub work_plan_rotation_count: Field<i64>,
}

#[model]
pub struct ScheduleBidGroupSummaryList {
    #[field(required)]
    pub schedule_bid_group_summaries: Field<Vec<models::ScheduleBidGroupSummary>>,
}

#[model]
pub struct ScheduleBidGroupUpdate {
    pub name: Field<String>,
    pub agent_ids: Field<Box<models::SetWrapperString>>,
    pub management_unit_id: Field<String>,
    pub planning_group_ids: Field<Box<models::SetWrapperString>>,
    pub schedule_sets: Field<Box<models::ListWrapperScheduleSetRequest>>,
    pub work_plan_ids: Field<Box<models::SetWrapperString>>,
    pub work_plan_rotations: Field<Box<models::ListWrapperBidGroupWorkPlanRotationRequest>>,
}

#[model]
pub struct ScheduleBidListResponse {
    pub entities: Field<Vec<models::ScheduleBid>>,
}

#[model]
pub struct ScheduleBidReference {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ScheduleBidScheduledActivity {
    #[field(required)]
    pub activity_category: Field<Open<enums::ScheduleBidScheduledActivityActivityCategory>>,
    #[field(required)]
    pub activity_code_id: Field<String>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub length_minutes: Field<i64>,
    pub paid: Field<bool>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct ScheduleBidScheduledShift {
    #[field(required)]
    pub activities: Field<Vec<models::ScheduleBidScheduledActivity>>,
    #[field(required)]
    pub length_minutes: Field<i64>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    pub work_plan_id: Field<String>,
    pub work_plan_shift_id: Field<String>,
}

#[model]
pub struct ScheduleSetError {
    #[field(required)]
    pub error_code: Field<Open<enums::ScheduleSetErrorErrorCode>>,
    pub work_plan_rotations: Field<Vec<models::WorkPlanRotationReference>>,
    pub work_plans: Field<Vec<models::WorkPlanReference>>,
}

#[model]
pub struct ScheduleSetRequest {
    pub override_agent_count: Field<i64>,
    #[field(required)]
    pub schedule_set_id: Field<String>,
}

#[model]
pub struct SetWrapperString {
    #[field(unique_items)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct ShiftSet {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub effective_work_plan: Field<Box<models::ShiftSetEffectiveWorkPlan>>,
    pub override_agent_count: Field<i64>,
    #[field(required)]
    pub shifts: Field<Vec<models::ScheduleBidScheduledShift>>,
    #[field(required)]
    pub suggested_agent_count: Field<i64>,
}

#[model]
pub struct ShiftSetEffectiveWorkPlan {
    pub position_in_rotation: Field<i64>,
    pub work_plan_id: Field<String>,
    pub work_plan_rotation_id: Field<String>,
}

#[model]
pub struct UpdateScheduleBid {
    pub name: Field<String>,
    pub agent_ranking_type: Field<Open<enums::UpdateScheduleBidAgentRankingType>>,
    #[field(format = "date")]
    pub bid_window_end_date: Field<String>,
    #[field(format = "date")]
    pub bid_window_start_date: Field<String>,
    #[field(format = "date")]
    pub effective_date: Field<String>,
    pub end_overrides_and_rotations: Field<bool>,
    pub forecast: Field<Box<models::BuShortTermForecastWeekReference>>,
    pub ranking_tiebreaker_type: Field<Open<enums::UpdateScheduleBidRankingTiebreakerType>>,
    pub status: Field<Open<enums::UpdateScheduleBidStatus>>,
    pub weeks_to_schedule: Field<i64>,
}

#[model]
pub struct WorkPlanBidMetadata {
    #[field(required)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub modified_date: Field<Timestamp>,
}

#[model]
pub struct WorkPlanReference {
    #[field(read_only)]
    pub id: Field<String>,
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkPlanRotationReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
