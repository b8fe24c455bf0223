// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct LearningScheduleSlotsJobRequest {
    #[field(required)]
    pub activity_code_id: Field<String>,
    #[field(required, format = "interval")]
    pub intervals: Field<Vec<String>>,
    #[field(required)]
    pub length_in_minutes: Field<i64>,
    #[field(required)]
    pub slots_type: Field<Open<enums::LearningScheduleSlotsJobRequestSlotsType>>,
    #[field(required)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct LearningScheduleSlotsJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub activity_code_id: Field<String>,
    pub business_unit_id: Field<String>,
    pub length_in_minutes: Field<i64>,
    pub results: Field<Vec<models::LearningScheduleSlotsJobResult>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub slots_type: Field<Open<enums::LearningScheduleSlotsJobResponseSlotsType>>,
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct LearningScheduleSlotsJobResult {
    #[field(format = "interval")]
    pub interval: Field<String>,
    pub slot: Field<Box<models::LearningScheduleSlotsJobSlot>>,
    pub status: Field<Open<enums::LearningScheduleSlotsJobResultStatus>>,
}

#[model]
pub struct LearningScheduleSlotsJobSchedule {
    pub id: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub week_count: Field<i64>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct LearningScheduleSlotsJobSlot {
    pub date_start: Field<Timestamp>,
    pub schedule: Field<Box<models::LearningScheduleSlotsJobSchedule>>,
}

#[model]
pub struct LearningScheduleSlotsQueryRequest {
    pub interruptible_assignment_id: Field<String>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub length_in_minutes: Field<i64>,
    #[field(required)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct LearningScheduleSlotsQueryResponse {
    pub suggested_slots: Field<Vec<models::LearningSlot>>,
    pub wfm_schedule_activities: Field<Vec<models::LearningSlotWfmScheduleActivity>>,
}

#[model]
pub struct LearningSlot {
    pub date_start: Field<Timestamp>,
    pub difference_rating: Field<Open<enums::LearningSlotDifferenceRating>>,
    pub length_in_minutes: Field<i64>,
    pub staffing_difference: Field<Decimal>,
}

#[model]
pub struct LearningSlotFullDayTimeOffMarker {
    pub activity_code_id: Field<String>,
    #[field(format = "date")]
    pub business_unit_date: Field<String>,
    pub description: Field<String>,
    pub length_minutes: Field<i64>,
    pub paid: Field<bool>,
    pub time_off_request_id: Field<String>,
}

#[model]
pub struct LearningSlotScheduleActivity {
    pub activity_code_id: Field<String>,
    pub date_start: Field<Timestamp>,
    pub description: Field<String>,
    pub external_activity_id: Field<String>,
    pub external_activity_type: Field<Open<enums::LearningSlotScheduleActivityExternalActivityType>>,
    pub length_minutes: Field<i64>,
    pub paid: Field<bool>,
    pub time_off_request_id: Field<String>,
}

#[model]
pub struct LearningSlotWfmScheduleActivity {
    pub activities: Field<Vec<models::LearningSlotScheduleActivity>>,
    pub full_day_time_off_markers: Field<Vec<models::LearningSlotFullDayTimeOffMarker>>,
    pub user: Field<Box<models::UserReference>>,
}
