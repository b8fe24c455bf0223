// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ForecastMetadata {
    pub date_created: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
    pub forecast_id: Field<String>,
    pub interval_length_in_minutes: Field<String>,
    pub source: Field<Open<enums::ForecastMetadataSource>>,
    pub time_zone: Field<String>,
}

#[model]
pub struct LongTermRequirements {
    #[field(required)]
    pub date_generation_started: Field<Timestamp>,
    #[field(required)]
    pub forecast_metadata: Field<Box<models::ForecastMetadata>>,
    #[field(format = "year-month")]
    pub months: Field<Vec<String>>,
    #[field(required)]
    pub requirement_results: Field<Vec<models::PlanningGroupRequirementOutput>>,
}

#[model]
pub struct LongTermRequirementsErrorDetail {
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub internal_error_code: Field<Open<enums::LongTermRequirementsErrorDetailInternalErrorCode>>,
}

#[model]
pub struct LongTermRequirementsResponse {
    pub download_url: Field<String>,
    pub error_code: Field<Open<enums::LongTermRequirementsResponseErrorCode>>,
    pub long_term_requirements: Field<Box<models::LongTermRequirements>>,
    #[field(required)]
    pub status: Field<Open<enums::LongTermRequirementsResponseStatus>>,
}

#[model]
pub struct LongTermRequirementsServiceGoal {
    #[field(required)]
    pub abandon_rate_goal_percent: Field<Decimal>,
    #[field(required)]
    pub service_level_goal_percent: Field<Decimal>,
    #[field(required)]
    pub service_level_objective_seconds: Field<Decimal>,
    #[field(required)]
    pub target_asa_sec: Field<Decimal>,
    #[field(required)]
    pub use_abandon_rate_goal: Field<bool>,
    #[field(required)]
    pub use_asa_target: Field<bool>,
    #[field(required)]
    pub use_service_level_target: Field<bool>,
}

#[model]
pub struct LongTermRequirementsServiceGoalDetail {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub service_goals: Field<Box<models::LongTermRequirementsServiceGoal>>,
}

#[model]
pub struct PlanningGroupRequirementOutput {
    #[field(required)]
    pub id: Field<String>,
    pub error_details: Field<Vec<models::LongTermRequirementsErrorDetail>>,
    pub intervals: Field<Vec<i64>>,
    pub service_goal_details: Field<Box<models::LongTermRequirementsServiceGoalDetail>>,
}
