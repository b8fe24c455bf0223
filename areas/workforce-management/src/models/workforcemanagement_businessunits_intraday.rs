// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AsyncIntradayResponse {
    pub operation_id: Field<String>,
    pub result: Field<Box<models::BuIntradayResponse>>,
    pub status: Field<Open<enums::AsyncIntradayResponseStatus>>,
}

#[model]
pub struct BuIntradayDataGroup {
    pub forecast_data_per_interval: Field<Vec<models::BuIntradayForecastData>>,
    pub forecast_data_summary: Field<Box<models::BuIntradayForecastData>>,
    pub media_type: Field<Open<enums::BuIntradayDataGroupMediaType>>,
    pub performance_prediction_data_per_interval: Field<Vec<models::IntradayPerformancePredictionData>>,
    pub performance_prediction_data_summary: Field<Box<models::IntradayPerformancePredictionData>>,
    pub schedule_data_per_interval: Field<Vec<models::BuIntradayScheduleData>>,
    pub schedule_data_summary: Field<Box<models::BuIntradayScheduleData>>,
}

#[model]
pub struct BuIntradayForecastData {
    pub average_handle_time_seconds: Field<Decimal>,
    pub offered: Field<Decimal>,
}

#[model]
pub struct BuIntradayResponse {
    pub categories: Field<Vec<Open<enums::BuIntradayResponseCategories>>>,
    pub end_date: Field<Timestamp>,
    pub interval_length_minutes: Field<i64>,
    pub intraday_data_groupings: Field<Vec<models::BuIntradayDataGroup>>,
    pub no_data_reason: Field<Open<enums::BuIntradayResponseNoDataReason>>,
    pub schedule: Field<Box<models::BuScheduleReference>>,
    pub short_term_forecast: Field<Box<models::BuShortTermForecastReference>>,
    pub start_date: Field<Timestamp>,
}

#[model]
pub struct BuIntradayScheduleData {
    pub on_queue_time_seconds: Field<i64>,
}

#[model]
pub struct ForecastAbandonRateResponse {
    pub percent: Field<i64>,
}

#[model]
pub struct ForecastAverageSpeedOfAnswerResponse {
    pub seconds: Field<i64>,
}

#[model]
pub struct ForecastPlanningGroupResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    pub route_paths: Field<Vec<models::RoutePathResponse>>,
    pub service_goal_template: Field<Box<models::ForecastServiceGoalTemplateResponse>>,
}

#[model]
pub struct ForecastServiceGoalTemplateImpactOverrideResponse {
    pub abandon_rate: Field<Box<models::WfmServiceGoalImpact>>,
    pub average_speed_of_answer: Field<Box<models::WfmServiceGoalImpact>>,
    pub service_level: Field<Box<models::WfmServiceGoalImpact>>,
}

#[model]
pub struct ForecastServiceGoalTemplateResponse {
    pub abandon_rate: Field<Box<models::ForecastAbandonRateResponse>>,
    pub average_speed_of_answer: Field<Box<models::ForecastAverageSpeedOfAnswerResponse>>,
    pub impact_override: Field<Box<models::ForecastServiceGoalTemplateImpactOverrideResponse>>,
    pub service_level: Field<Box<models::ForecastServiceLevelResponse>>,
}

#[model]
pub struct ForecastServiceLevelResponse {
    pub percent: Field<i64>,
    pub seconds: Field<i64>,
}

#[model]
pub struct IntradayPerformancePredictionData {
    pub average_speed_of_answer_seconds: Field<Decimal>,
    pub occupancy_percent: Field<Decimal>,
    pub service_level_percent: Field<Decimal>,
}

#[model]
pub struct IntradayPlanningGroupRequest {
    #[field(required, format = "date")]
    pub business_unit_date: Field<String>,
    #[field(required)]
    pub categories: Field<Vec<Open<enums::IntradayPlanningGroupRequestCategories>>>,
    pub interval_length_minutes: Field<i64>,
    pub planning_group_ids: Field<Vec<String>>,
}

#[model]
pub struct RoutePathResponse {
    pub language: Field<Box<models::LanguageReference>>,
    pub media_type: Field<Open<enums::RoutePathResponseMediaType>>,
    pub queue: Field<Box<models::QueueReference>>,
    #[field(unique_items)]
    pub skills: Field<Vec<models::RoutingSkillReference>>,
}

#[model]
pub struct WfmIntradayPlanningGroupListing {
    pub entities: Field<Vec<models::ForecastPlanningGroupResponse>>,
    pub no_data_reason: Field<Open<enums::WfmIntradayPlanningGroupListingNoDataReason>>,
}
