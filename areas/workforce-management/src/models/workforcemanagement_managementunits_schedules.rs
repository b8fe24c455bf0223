// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Timestamp, model};

use crate::models;

#[model]
pub struct UserListScheduleRequestBody {
    #[field(required)]
    pub end_date: Field<Timestamp>,
    pub load_full_weeks: Field<bool>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct UserSchedule {
    pub delete: Field<bool>,
    pub full_day_time_off_markers: Field<Vec<models::UserScheduleFullDayTimeOffMarker>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub shifts: Field<Vec<models::UserScheduleShift>>,
    #[field(read_only)]
    pub work_plan_id: Field<String>,
}

#[model]
pub struct UserScheduleActivity {
    pub activity_code_id: Field<String>,
    pub counts_as_paid_time: Field<bool>,
    pub description: Field<String>,
    pub is_dst_fallback: Field<bool>,
    pub length_in_minutes: Field<i64>,
    pub start_date: Field<Timestamp>,
    pub time_off_request_id: Field<String>,
}

#[model]
pub struct UserScheduleContainer {
    pub management_unit_time_zone: Field<String>,
    pub published_schedules: Field<Vec<models::WeekScheduleReference>>,
    pub user_schedules: Field<Map<models::UserSchedule>>,
}

#[model]
pub struct UserScheduleFullDayTimeOffMarker {
    pub activity_code_id: Field<String>,
    pub delete: Field<bool>,
    pub description: Field<String>,
    pub is_paid: Field<bool>,
    pub length_in_minutes: Field<i64>,
    pub management_unit_date: Field<String>,
}

#[model]
pub struct UserScheduleShift {
    pub id: Field<String>,
    pub activities: Field<Vec<models::UserScheduleActivity>>,
    pub delete: Field<bool>,
    #[field(read_only)]
    pub length_in_minutes: Field<i64>,
    pub manually_edited: Field<bool>,
    #[field(read_only)]
    pub start_date: Field<Timestamp>,
    #[field(read_only)]
    pub week_schedule: Field<Box<models::WeekScheduleReference>>,
}

#[model]
pub struct WeekScheduleReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub week_date: Field<String>,
}
