// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, model};

use crate::{enums, models};

#[model]
pub struct DayOfWeekMinimums {
    #[field(required, unique_items)]
    pub days_of_week: Field<Vec<Open<enums::DayOfWeekMinimumsDaysOfWeek>>>,
    #[field(required)]
    pub minimum_value: Field<Decimal>,
}

#[model]
pub struct ListWrapperPlanningGroupMinimumsRequest {
    pub values: Field<Vec<models::PlanningGroupMinimumsRequest>>,
}

#[model]
pub struct MinimumStaffingRequest {
    pub applicable_intervals: Field<Open<enums::MinimumStaffingRequestApplicableIntervals>>,
    pub enabled: Field<bool>,
    pub minimum_value: Field<Decimal>,
    pub planning_group_overrides: Field<Box<models::ListWrapperPlanningGroupMinimumsRequest>>,
}

#[model]
pub struct MinimumStaffingResponse {
    #[field(required)]
    pub applicable_intervals: Field<Open<enums::MinimumStaffingResponseApplicableIntervals>>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(required)]
    pub minimum_value: Field<Decimal>,
    #[field(required)]
    pub planning_group_overrides: Field<Vec<models::PlanningGroupMinimumsResponse>>,
}

#[model]
pub struct PlanningGroupMinimumsRequest {
    #[field(required)]
    pub day_of_week_minimums: Field<Vec<models::DayOfWeekMinimums>>,
    #[field(required)]
    pub planning_group_id: Field<String>,
}

#[model]
pub struct PlanningGroupMinimumsResponse {
    #[field(required)]
    pub day_of_week_minimums: Field<Vec<models::DayOfWeekMinimums>>,
    #[field(required)]
    pub planning_group: Field<Box<models::PlanningGroupReference>>,
}
