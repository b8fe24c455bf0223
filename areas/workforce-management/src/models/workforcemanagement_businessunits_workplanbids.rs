// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AdminAgentWorkPlanBiddingPreference {
    #[field(required)]
    pub agent: Field<Box<models::UserReference>>,
    pub assigned_work_plan: Field<Box<models::WorkPlanReference>>,
    pub overridden_work_plan: Field<Box<models::WorkPlanReference>>,
    pub override_reason: Field<Open<enums::AdminAgentWorkPlanBiddingPreferenceOverrideReason>>,
    pub priorities: Field<Vec<i64>>,
    #[field(required)]
    pub submitted: Field<bool>,
}

#[model]
pub struct AdminAgentWorkPlanPreferenceResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub agent_work_plan_bid_preferences: Field<Vec<models::AdminAgentWorkPlanBiddingPreference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub work_plans: Field<Vec<models::WorkPlanReference>>,
}

#[model]
pub struct AgentBidWorkPlanOverrideRequest {
    #[field(required)]
    pub agent_id: Field<String>,
    pub override_reason: Field<Open<enums::AgentBidWorkPlanOverrideRequestOverrideReason>>,
    pub override_work_plan_id: Field<String>,
}

#[model]
pub struct AgentCountRange {
    #[field(required)]
    pub maximum: Field<i64>,
    #[field(required)]
    pub minimum: Field<i64>,
}

#[model]
pub struct AgentsBidAssignedWorkPlanOverrideRequest {
    #[field(required)]
    pub agent_work_plan_overrides: Field<Vec<models::AgentBidWorkPlanOverrideRequest>>,
}

#[model]
pub struct BidGroupWorkPlanRequest {
    #[field(read_only)]
    pub agent_count_range: Field<Box<models::AgentCountRange>>,
    pub override_agent_count: Field<i64>,
    #[field(read_only)]
    pub suggested_agent_count: Field<i64>,
    #[field(required)]
    pub work_plan_id: Field<String>,
}

#[model]
pub struct BidGroupWorkPlanResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub agent_count_range: Field<Box<models::AgentCountRange>>,
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    pub override_agent_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub suggested_agent_count: Field<i64>,
}

#[model]
pub struct CopyWorkPlanBid {
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct CreateWorkPlanBid {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub agent_ranking_type: Field<Open<enums::CreateWorkPlanBidAgentRankingType>>,
    #[field(required, format = "date")]
    pub bid_window_end_date: Field<String>,
    #[field(required, format = "date")]
    pub bid_window_start_date: Field<String>,
    #[field(required, format = "date")]
    pub effective_date: Field<String>,
    pub end_overrides_and_rotations: Field<bool>,
    pub forecast: Field<Box<models::BuShortTermForecastWeekReference>>,
    #[field(required)]
    pub ranking_tiebreaker_type: Field<Open<enums::CreateWorkPlanBidRankingTiebreakerType>>,
    #[field(required)]
    pub work_plan_fields_visible_to_agents: Field<Vec<Open<enums::CreateWorkPlanBidWorkPlanFieldsVisibleToAgents>>>,
}

#[model]
pub struct ListWrapperAgentWorkPlanField {
    pub values: Field<Vec<Open<enums::ListWrapperAgentWorkPlanFieldValues>>>,
}

#[model]
pub struct ListWrapperBidGroupWorkPlanRequest {
    pub values: Field<Vec<models::BidGroupWorkPlanRequest>>,
}

#[model]
pub struct UpdateWorkPlanBid {
    pub name: Field<String>,
    pub agent_ranking_type: Field<Open<enums::UpdateWorkPlanBidAgentRankingType>>,
    #[field(format = "date")]
    pub bid_window_end_date: Field<String>,
    #[field(format = "date")]
    pub bid_window_start_date: Field<String>,
    #[field(format = "date")]
    pub effective_date: Field<String>,
    pub end_overrides_and_rotations: Field<bool>,
    pub forecast: Field<Box<models::BuShortTermForecastWeekReference>>,
    pub ranking_tiebreaker_type: Field<Open<enums::UpdateWorkPlanBidRankingTiebreakerType>>,
    pub status: Field<Open<enums::UpdateWorkPlanBidStatus>>,
    pub work_plan_fields_visible_to_agents: Field<Box<models::ListWrapperAgentWorkPlanField>>,
}

#[model]
pub struct WorkPlanBid {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub agent_ranking_type: Field<Open<enums::WorkPlanBidAgentRankingType>>,
    #[field(required)]
    pub bid_type: Field<Open<enums::WorkPlanBidBidType>>,
    #[field(required, format = "date")]
    pub bid_window_end_date: Field<String>,
    #[field(required, format = "date")]
    pub bid_window_start_date: Field<String>,
    #[field(required, format = "date")]
    pub effective_date: Field<String>,
    #[field(required)]
    pub end_overrides_and_rotations: Field<bool>,
    pub forecast: Field<Box<models::BuShortTermForecastWeekReference>>,
    pub metadata: Field<Box<models::WorkPlanBidMetadata>>,
    pub published_date: Field<Timestamp>,
    #[field(required)]
    pub ranking_tiebreaker_type: Field<Open<enums::WorkPlanBidRankingTiebreakerType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::WorkPlanBidStatus>>,
    #[field(required)]
    pub work_plan_fields_visible_to_agents: Field<Vec<Open<enums::WorkPlanBidWorkPlanFieldsVisibleToAgents>>>,
}

#[model]
pub struct WorkPlanBidGroup {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub agents: Field<Vec<models::UserReference>>,
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(required)]
    pub planning_groups: Field<Vec<models::PlanningGroupReference>>,
    #[field(required)]
    pub work_plans: Field<Vec<models::BidGroupWorkPlanResponse>>,
}

#[model]
pub struct WorkPlanBidGroupCreate {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub agent_ids: Field<Vec<String>>,
    #[field(required)]
    pub management_unit_id: Field<String>,
    #[field(required)]
    pub planning_group_ids: Field<Vec<String>>,
    #[field(required)]
    pub work_plans: Field<Vec<models::BidGroupWorkPlanRequest>>,
}

#[model]
pub struct WorkPlanBidGroupResponse {
    #[field(required)]
    pub id: Field<String>,
    pub metadata: Field<Box<models::WorkPlanBidMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub work_plan_bid_group: Field<Box<models::WorkPlanBidGroup>>,
}

#[model]
pub struct WorkPlanBidGroupSummary {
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
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub work_plan_count: Field<i64>,
}

#[model]
pub struct WorkPlanBidGroupSummaryList {
    #[field(required)]
    pub work_plan_bid_group_summary_list: Field<Vec<models::WorkPlanBidGroupSummary>>,
}

#[model]
pub struct WorkPlanBidGroupUpdate {
    pub name: Field<String>,
    pub agent_ids: Field<Box<models::ListWrapperString>>,
    pub management_unit_id: Field<String>,
    pub planning_group_ids: Field<Box<models::ListWrapperString>>,
    pub work_plans: Field<Box<models::ListWrapperBidGroupWorkPlanRequest>>,
}

#[model]
pub struct WorkPlanBidListResponse {
    pub entities: Field<Vec<models::WorkPlanBid>>,
}
