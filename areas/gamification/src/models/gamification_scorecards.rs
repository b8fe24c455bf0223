// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AllTimePoints {
    #[field(read_only)]
    pub all_time_points: Field<i64>,
    #[field(read_only, format = "date")]
    pub date_end_workday: Field<String>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct AttendanceStatus {
    #[field(read_only)]
    pub attendance_status_type: Field<Open<enums::AttendanceStatusAttendanceStatusType>>,
    #[field(read_only, format = "date")]
    pub date_workday: Field<String>,
    #[field(read_only)]
    pub has_evaluation: Field<Open<enums::AttendanceStatusHasEvaluation>>,
}

#[model]
pub struct AttendanceStatusListing {
    pub entities: Field<Vec<models::AttendanceStatus>>,
}

#[model]
pub struct MetricValueTrendAverage {
    #[field(read_only, format = "date")]
    pub date_end_workday: Field<String>,
    #[field(read_only, format = "date")]
    pub date_reference_workday: Field<String>,
    #[field(read_only, format = "date")]
    pub date_start_workday: Field<String>,
    #[field(read_only)]
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub metric: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub result: Field<Box<models::WorkdayValuesMetricItem>>,
    #[field(read_only)]
    pub timezone: Field<String>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct PunctualityEvent {
    #[field(read_only)]
    pub activity_code: Field<String>,
    #[field(read_only)]
    pub activity_code_id: Field<String>,
    #[field(read_only)]
    pub activity_name: Field<String>,
    pub bullseye: Field<bool>,
    #[field(read_only)]
    pub category: Field<String>,
    #[field(read_only)]
    pub date_schedule_start: Field<Timestamp>,
    #[field(read_only)]
    pub date_start: Field<Timestamp>,
    #[field(read_only)]
    pub delta: Field<Decimal>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub length_minutes: Field<i64>,
    #[field(read_only)]
    pub points: Field<i64>,
}

#[model]
pub struct QualityEvaluationScoreItem {
    #[field(read_only)]
    pub conversation_date: Field<Timestamp>,
    #[field(read_only)]
    pub conversation_end_date: Field<Timestamp>,
    #[field(read_only)]
    pub conversation_id: Field<String>,
    #[field(read_only)]
    pub evaluation_id: Field<String>,
    #[field(read_only)]
    pub evaluation_score: Field<Decimal>,
    #[field(read_only)]
    pub form_name: Field<String>,
    #[field(read_only)]
    pub max_points: Field<i64>,
    pub media_types: Field<Vec<Open<enums::QualityEvaluationScoreItemMediaTypes>>>,
    #[field(read_only)]
    pub points: Field<i64>,
}

#[model]
pub struct SingleWorkdayAveragePoints {
    #[field(read_only)]
    pub average_points: Field<Decimal>,
    #[field(read_only, format = "date")]
    pub date_workday: Field<String>,
    #[field(read_only)]
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct SingleWorkdayAverageValues {
    #[field(read_only, format = "date")]
    pub date_workday: Field<String>,
    #[field(read_only)]
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub results: Field<Vec<models::WorkdayValuesMetricItem>>,
    #[field(read_only)]
    pub timezone: Field<String>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct UserBestPoints {
    #[field(read_only)]
    pub best_points: Field<Vec<models::UserBestPointsItem>>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct UserBestPointsItem {
    #[field(read_only, format = "date")]
    pub date_end_workday: Field<String>,
    #[field(read_only, format = "date")]
    pub date_start_workday: Field<String>,
    #[field(read_only)]
    pub granularity_type: Field<Open<enums::UserBestPointsItemGranularityType>>,
    #[field(read_only)]
    pub points: Field<i64>,
    #[field(read_only)]
    pub rank: Field<i64>,
}

#[model]
pub struct WorkdayMetric {
    #[field(read_only)]
    pub business_unit_id: Field<String>,
    #[field(read_only)]
    pub evaluation_details: Field<Vec<models::QualityEvaluationScoreItem>>,
    #[field(read_only)]
    pub max_points: Field<i64>,
    #[field(read_only)]
    pub metric: Field<Box<models::Metric>>,
    #[field(read_only)]
    pub objective: Field<Box<models::Objective>>,
    #[field(read_only)]
    pub points: Field<i64>,
    #[field(read_only)]
    pub punctuality_events: Field<Vec<models::PunctualityEvent>>,
    #[field(read_only)]
    pub value: Field<Decimal>,
}

#[model]
pub struct WorkdayMetricListing {
    pub entities: Field<Vec<models::WorkdayMetric>>,
}

#[model]
pub struct WorkdayPointsTrend {
    #[field(read_only)]
    pub average_points: Field<Decimal>,
    #[field(read_only, format = "date")]
    pub date_end_workday: Field<String>,
    #[field(read_only, format = "date")]
    pub date_start_workday: Field<String>,
    #[field(read_only)]
    pub day_of_week: Field<Open<enums::WorkdayPointsTrendDayOfWeek>>,
    #[field(read_only)]
    pub trend: Field<Vec<models::WorkdayPointsTrendItem>>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct WorkdayPointsTrendItem {
    #[field(read_only, format = "date")]
    pub date_workday: Field<String>,
    #[field(read_only)]
    pub points: Field<Decimal>,
}

#[model]
pub struct WorkdayValuesMetricItem {
    #[field(read_only)]
    pub average: Field<Decimal>,
    #[field(read_only)]
    pub metric: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub metric_definition: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub trend: Field<Vec<models::WorkdayValuesTrendItem>>,
    #[field(read_only)]
    pub unit_type: Field<Open<enums::WorkdayValuesMetricItemUnitType>>,
}

#[model]
pub struct WorkdayValuesTrend {
    #[field(read_only, format = "date")]
    pub date_end_workday: Field<String>,
    #[field(read_only, format = "date")]
    pub date_reference_workday: Field<String>,
    #[field(read_only, format = "date")]
    pub date_start_workday: Field<String>,
    #[field(read_only)]
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub metric: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub results: Field<Vec<models::WorkdayValuesMetricItem>>,
    #[field(read_only)]
    pub timezone: Field<String>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct WorkdayValuesTrendItem {
    #[field(read_only, format = "date")]
    pub date_workday: Field<String>,
    #[field(read_only)]
    pub value: Field<Decimal>,
}
