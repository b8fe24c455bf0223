// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct QueryAgentUnavailableTimesValidationJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub agent: Field<Box<models::UserReference>>,
    pub error: Field<Box<models::ErrorBody>>,
    pub result: Field<Box<models::UnavailableTimesValidationResult>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::QueryAgentUnavailableTimesValidationJobResponseStatus>>,
}

#[model]
pub struct UnavailableTimesValidationResult {
    #[field(required)]
    pub invalid_work_plans: Field<Vec<models::WorkPlanReference>>,
    #[field(required)]
    pub valid: Field<bool>,
    pub work_plan_constraints_violation_message: Field<Box<models::WorkPlanConstraintsViolationMessage>>,
}

#[model]
pub struct UnavailableTimesViolationMessageArgument {
    #[field(required)]
    pub r#type: Field<Open<enums::UnavailableTimesViolationMessageArgumentType>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct UpdateUnavailableTime {
    pub id: Field<String>,
    pub delete: Field<bool>,
    pub notes: Field<String>,
    pub time_span: Field<Box<models::WfmTimeSpan>>,
}

#[model]
pub struct UpdateUnavailableTimesRequest {
    #[field(required)]
    pub entities: Field<Vec<models::UpdateUnavailableTime>>,
}

#[model]
pub struct ValidateAgentUnavailableTimesRequest {
    #[field(required)]
    pub unavailable_times: Field<Vec<models::UpdateUnavailableTime>>,
    #[field(required, format = "date")]
    pub validation_week_date: Field<String>,
}

#[model]
pub struct ValidateAgentUnavailableTimesResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub result: Field<Box<models::UnavailableTimesValidationResult>>,
    #[field(required)]
    pub status: Field<Open<enums::ValidateAgentUnavailableTimesResponseStatus>>,
}

#[model]
pub struct WorkPlanConstraintViolationMessage {
    #[field(required)]
    pub arguments: Field<Vec<models::UnavailableTimesViolationMessageArgument>>,
    #[field(required)]
    pub r#type: Field<Open<enums::WorkPlanConstraintViolationMessageType>>,
}

#[model]
pub struct WorkPlanConstraintsViolationMessage {
    #[field(required)]
    pub fixable_constraints_messages: Field<Vec<models::WorkPlanConstraintViolationMessage>>,
    #[field(required)]
    pub r#type: Field<Open<enums::WorkPlanConstraintsViolationMessageType>>,
}
