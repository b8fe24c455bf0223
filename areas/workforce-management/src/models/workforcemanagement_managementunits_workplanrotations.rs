// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct AddWorkPlanRotationAgentRequest {
    #[field(required)]
    pub date_range: Field<Box<models::DateRangeWithOptionalEnd>>,
    #[field(required)]
    pub position: Field<i64>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct AddWorkPlanRotationRequest {
    #[field(required)]
    pub name: Field<String>,
    pub agents: Field<Vec<models::AddWorkPlanRotationAgentRequest>>,
    #[field(required)]
    pub date_range: Field<Box<models::DateRangeWithOptionalEnd>>,
    #[field(required)]
    pub pattern: Field<Box<models::WorkPlanPatternRequest>>,
}

#[model]
pub struct CopyWorkPlanRotationRequest {
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct DateRangeWithOptionalEnd {
    #[field(format = "date")]
    pub end_business_unit_date: Field<String>,
    #[field(required, format = "date")]
    pub start_business_unit_date: Field<String>,
}

#[model]
pub struct UpdateWorkPlanRotationAgentRequest {
    pub date_range: Field<Box<models::DateRangeWithOptionalEnd>>,
    pub delete: Field<bool>,
    pub position: Field<i64>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct UpdateWorkPlanRotationRequest {
    pub name: Field<String>,
    pub agents: Field<Vec<models::UpdateWorkPlanRotationAgentRequest>>,
    pub date_range: Field<Box<models::DateRangeWithOptionalEnd>>,
    pub enabled: Field<bool>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub pattern: Field<Box<models::WorkPlanPatternRequest>>,
}

#[model]
pub struct WorkPlanPatternRequest {
    #[field(required)]
    pub work_plan_ids: Field<Vec<String>>,
}

#[model]
pub struct WorkPlanPatternResponse {
    pub work_plans: Field<Vec<models::WorkPlanReference>>,
}

#[model]
pub struct WorkPlanRotationAgentResponse {
    pub date_range: Field<Box<models::DateRangeWithOptionalEnd>>,
    pub position: Field<i64>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct WorkPlanRotationListResponse {
    pub entities: Field<Vec<models::WorkPlanRotationResponse>>,
}

#[model]
pub struct WorkPlanRotationResponse {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent_count: Field<i64>,
    pub agents: Field<Vec<models::WorkPlanRotationAgentResponse>>,
    pub date_range: Field<Box<models::DateRangeWithOptionalEnd>>,
    pub enabled: Field<bool>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub pattern: Field<Box<models::WorkPlanPatternResponse>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
