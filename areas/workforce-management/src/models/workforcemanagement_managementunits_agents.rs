// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentWorkPlans {
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
    #[field(required)]
    pub work_plan_lookup_keys_per_week: Field<Vec<i64>>,
}

#[model]
pub struct AgentsWorkPlansResponse {
    pub download_url: Field<String>,
    pub result: Field<Box<models::MuAgentsWorkPlansResult>>,
}

#[model]
pub struct BuScheduleReferenceForMuRoute {
    pub id: Field<String>,
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct GetAgentsWorkPlansRequest {
    #[field(required)]
    pub agent_ids: Field<Vec<String>>,
    #[field(required, format = "date")]
    pub start_date: Field<String>,
    #[field(required)]
    pub week_count: Field<i64>,
}

#[model]
pub struct MuAgentsWorkPlansResult {
    pub entities: Field<Vec<models::AgentWorkPlans>>,
    #[field(required, format = "date")]
    pub reference_start_week_date: Field<String>,
    #[field(required)]
    pub work_plan_lookup: Field<Map<models::WorkPlanReference>>,
}

#[model]
pub struct ShiftTradeListResponse {
    pub entities: Field<Vec<models::ShiftTradeResponse>>,
}

#[model]
pub struct ShiftTradeResponse {
    pub id: Field<String>,
    #[field(format = "interval")]
    pub acceptable_intervals: Field<Vec<String>>,
    pub expiration: Field<Timestamp>,
    pub initiating_shift_end: Field<Timestamp>,
    pub initiating_shift_id: Field<String>,
    pub initiating_shift_start: Field<Timestamp>,
    pub initiating_user: Field<Box<models::UserReference>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub one_sided: Field<bool>,
    pub receiving_shift_end: Field<Timestamp>,
    pub receiving_shift_id: Field<String>,
    pub receiving_shift_start: Field<Timestamp>,
    pub receiving_user: Field<Box<models::UserReference>>,
    #[field(format = "date")]
    pub receiving_week_date: Field<String>,
    pub reviewed_by: Field<Box<models::UserReference>>,
    pub reviewed_date: Field<Timestamp>,
    pub schedule: Field<Box<models::BuScheduleReferenceForMuRoute>>,
    pub state: Field<Open<enums::ShiftTradeResponseState>>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct UpdateMuAgentRequest {
    pub schedulable: Field<bool>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct UpdateMuAgentWorkPlanFailureResponse {
    #[field(required)]
    pub failure: Field<Open<enums::UpdateMuAgentWorkPlanFailureResponseFailure>>,
    pub not_found_work_plan_id: Field<String>,
    #[field(required)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct UpdateMuAgentWorkPlanRequest {
    #[field(required)]
    pub user_id: Field<String>,
    pub work_plan_id: Field<Box<models::ValueWrapperString>>,
    pub work_plan_overrides: Field<Box<models::WorkPlanOverrideListWrapperWorkPlanOverrideRequest>>,
}

#[model]
pub struct UpdateMuAgentWorkPlansBatchRequest {
    pub entities: Field<Vec<models::UpdateMuAgentWorkPlanRequest>>,
}

#[model]
pub struct UpdateMuAgentWorkPlansBatchResponse {
    #[field(required)]
    pub failures: Field<Vec<models::UpdateMuAgentWorkPlanFailureResponse>>,
}

#[model]
pub struct UpdateMuAgentsRequest {
    pub entities: Field<Vec<models::UpdateMuAgentRequest>>,
}

#[model]
pub struct WfmAgent {
    #[field(required)]
    pub id: Field<String>,
    pub accept_direct_shift_trades: Field<bool>,
    pub languages: Field<Vec<models::LanguageReference>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub queues: Field<Vec<models::QueueReference>>,
    pub schedulable: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub skills: Field<Vec<models::RoutingSkillReference>>,
    pub user: Field<Box<models::UserReference>>,
    pub work_plan: Field<Box<models::WorkPlanReference>>,
    pub work_plan_overrides: Field<Vec<models::WorkPlanOverride>>,
    pub work_plan_rotation: Field<Box<models::WorkPlanRotationReference>>,
}

#[model]
pub struct WorkPlanOverride {
    #[field(required, format = "date")]
    pub start_date: Field<String>,
    #[field(required)]
    pub week_count: Field<i64>,
    #[field(required)]
    pub work_plan: Field<Box<models::WorkPlanReference>>,
}

#[model]
pub struct WorkPlanOverrideListWrapperWorkPlanOverrideRequest {
    pub delete_all: Field<bool>,
    pub values: Field<Vec<models::WorkPlanOverrideRequest>>,
}

#[model]
pub struct WorkPlanOverrideRequest {
    pub action: Field<Open<enums::WorkPlanOverrideRequestAction>>,
    #[field(required, format = "date")]
    pub start_date: Field<String>,
    pub week_count: Field<i64>,
    pub work_plan_id: Field<String>,
}
