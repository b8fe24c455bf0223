// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct AgentWorkPlan {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub constrain_weekly_paid_time: Field<bool>,
    #[field(required)]
    pub flexible_weekly_paid_time: Field<bool>,
    pub optional_days: Field<Box<models::SetWrapperDayOfWeek>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub shifts: Field<Vec<models::AgentWorkPlanShift>>,
    #[field(required)]
    pub weekly_exact_paid_minutes: Field<i64>,
    #[field(required)]
    pub weekly_maximum_paid_minutes: Field<i64>,
    #[field(required)]
    pub weekly_minimum_paid_minutes: Field<i64>,
}

#[model]
pub struct AgentWorkPlanActivity {
    #[field(required)]
    pub counts_as_paid_time: Field<bool>,
    #[field(required)]
    pub length_minutes: Field<i64>,
}

#[model]
pub struct AgentWorkPlanBid {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub bid_type: Field<Open<enums::AgentWorkPlanBidBidType>>,
    #[field(required, format = "date")]
    pub bid_window_end_date: Field<String>,
    #[field(required, format = "date")]
    pub bid_window_start_date: Field<String>,
    #[field(required, format = "date")]
    pub effective_date: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::AgentWorkPlanBidStatus>>,
    #[field(required)]
    pub work_plan_fields_visible_to_agents: Field<Vec<Open<enums::AgentWorkPlanBidWorkPlanFieldsVisibleToAgents>>>,
}

#[model]
pub struct AgentWorkPlanBiddingPreference {
    pub priority: Field<i64>,
    #[field(required)]
    pub work_plan: Field<Box<models::WorkPlanReference>>,
}

#[model]
pub struct AgentWorkPlanBiddingPreferenceRequest {
    pub priority: Field<i64>,
    #[field(required)]
    pub work_plan_id: Field<String>,
}

#[model]
pub struct AgentWorkPlanBiddingPreferenceResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub agent_work_plan_bid_preferences: Field<Vec<models::AgentWorkPlanBiddingPreference>>,
    pub assigned_work_plan: Field<Box<models::WorkPlanReference>>,
    pub overridden_work_plan: Field<Box<models::WorkPlanReference>>,
    pub override_reason: Field<Open<enums::AgentWorkPlanBiddingPreferenceResponseOverrideReason>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub submitted: Field<bool>,
}

#[model]
pub struct AgentWorkPlanBids {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub agent_work_plan_bids: Field<Vec<models::AgentWorkPlanBid>>,
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AgentWorkPlanListResponse {
    pub entities: Field<Vec<models::AgentWorkPlan>>,
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
}

#[model]
pub struct AgentWorkPlanShift {
    #[field(required)]
    pub activities: Field<Vec<models::AgentWorkPlanActivity>>,
    #[field(required)]
    pub constrain_latest_stop_time: Field<bool>,
    #[field(required)]
    pub days: Field<Box<models::SetWrapperDayOfWeek>>,
    #[field(required)]
    pub earliest_start_time_minutes_from_midnight: Field<i64>,
    #[field(required)]
    pub earliest_stop_time_minutes_from_midnight: Field<i64>,
    #[field(required)]
    pub exact_paid_time_minutes: Field<i64>,
    #[field(required)]
    pub exact_start_time_minutes_from_midnight: Field<i64>,
    #[field(required)]
    pub flexible_paid_time: Field<bool>,
    #[field(required)]
    pub flexible_start_time: Field<bool>,
    #[field(required)]
    pub latest_start_time_minutes_from_midnight: Field<i64>,
    #[field(required)]
    pub latest_stop_time_minutes_from_midnight: Field<i64>,
    #[field(required)]
    pub maximum_paid_time_minutes: Field<i64>,
    #[field(required)]
    pub minimum_paid_time_minutes: Field<i64>,
}

#[model]
pub struct UpdateAgentWorkPlanBiddingPreference {
    #[field(required)]
    pub agent_work_plan_bid_preferences: Field<Vec<models::AgentWorkPlanBiddingPreferenceRequest>>,
    #[field(required)]
    pub submitted: Field<bool>,
}
