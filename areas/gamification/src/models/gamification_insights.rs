// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, model};

use crate::{enums, models};

#[model]
pub struct InsightsAgentItem {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub manager: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct InsightsAgents {
    #[field(format = "date")]
    pub date_end_workday: Field<String>,
    #[field(format = "date")]
    pub date_start_workday: Field<String>,
    pub division: Field<Box<models::DivisionReference>>,
    pub entities: Field<Vec<models::InsightsAgentItem>>,
    pub granularity: Field<Open<enums::InsightsAgentsGranularity>>,
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct InsightsDetails {
    pub comparative_period: Field<Box<models::WorkdayPeriod>>,
    pub division: Field<Box<models::DivisionReference>>,
    pub granularity: Field<Open<enums::InsightsDetailsGranularity>>,
    pub metric_data: Field<Vec<models::InsightsDetailsMetricItem>>,
    pub overall_data: Field<Box<models::InsightsDetailsOverallItem>>,
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
    pub primary_period: Field<Box<models::WorkdayPeriod>>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct InsightsDetailsMetricItem {
    pub comparative_period: Field<Box<models::InsightsDetailsMetricPeriodPoints>>,
    pub metric: Field<Box<models::AddressableEntityRef>>,
    pub percent_of_goal_change: Field<Decimal>,
    pub primary_period: Field<Box<models::InsightsDetailsMetricPeriodPoints>>,
    pub value_change: Field<Decimal>,
}

#[model]
pub struct InsightsDetailsMetricPeriodPoints {
    pub data_point_count: Field<i64>,
    pub max_points: Field<i64>,
    pub percent_of_goal: Field<Decimal>,
    pub points: Field<i64>,
    pub rank_percentage_points: Field<i64>,
    pub rank_total_points: Field<i64>,
    pub value: Field<Decimal>,
}

#[model]
pub struct InsightsDetailsOverallItem {
    pub comparative_period: Field<Box<models::InsightsDetailsOverallPeriodPoints>>,
    pub percent_of_goal_change: Field<Decimal>,
    pub primary_period: Field<Box<models::InsightsDetailsOverallPeriodPoints>>,
}

#[model]
pub struct InsightsDetailsOverallPeriodPoints {
    pub data_point_count: Field<i64>,
    pub max_points: Field<i64>,
    pub percent_of_goal: Field<Decimal>,
    pub points: Field<i64>,
    pub rank_percentage_points: Field<i64>,
    pub rank_total_points: Field<i64>,
}

#[model]
pub struct InsightsRankings {
    pub comparative_period: Field<Box<models::WorkdayPeriod>>,
    pub division: Field<Box<models::DivisionReference>>,
    pub granularity: Field<Open<enums::InsightsRankingsGranularity>>,
    pub leaders: Field<Vec<models::InsightsSummaryUserItem>>,
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
    pub primary_period: Field<Box<models::WorkdayPeriod>>,
    pub trailers: Field<Vec<models::InsightsSummaryUserItem>>,
}

#[model]
pub struct InsightsSummary {
    pub comparative_period: Field<Box<models::WorkdayPeriod>>,
    pub division: Field<Box<models::DivisionReference>>,
    pub entities: Field<Vec<models::InsightsSummaryUserItem>>,
    pub granularity: Field<Open<enums::InsightsSummaryGranularity>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
    pub primary_period: Field<Box<models::WorkdayPeriod>>,
    pub total: Field<i64>,
}

#[model]
pub struct InsightsSummaryMetricItem {
    pub comparative_period: Field<Box<models::InsightsSummaryMetricPeriodPoints>>,
    pub metric: Field<Box<models::AddressableEntityRef>>,
    pub percent_of_goal_change: Field<Decimal>,
    pub primary_period: Field<Box<models::InsightsSummaryMetricPeriodPoints>>,
    pub value_change: Field<Decimal>,
}

#[model]
pub struct InsightsSummaryMetricPeriodPoints {
    pub data_point_count: Field<i64>,
    pub max_points: Field<i64>,
    pub percent_of_goal: Field<Decimal>,
    pub points: Field<i64>,
    pub value: Field<Decimal>,
}

#[model]
pub struct InsightsSummaryOverallItem {
    pub comparative_period: Field<Box<models::InsightsSummaryOverallPeriodPoints>>,
    pub percent_of_goal_change: Field<Decimal>,
    pub primary_period: Field<Box<models::InsightsSummaryOverallPeriodPoints>>,
}

#[model]
pub struct InsightsSummaryOverallPeriodPoints {
    pub data_point_count: Field<i64>,
    pub max_points: Field<i64>,
    pub percent_of_goal: Field<Decimal>,
    pub points: Field<i64>,
}

#[model]
pub struct InsightsSummaryUserItem {
    pub metric_data: Field<Vec<models::InsightsSummaryMetricItem>>,
    pub overall_data: Field<Box<models::InsightsSummaryOverallItem>>,
    pub ranking: Field<i64>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct InsightsTrend {
    pub comparative_period: Field<Box<models::WorkdayPeriod>>,
    pub division: Field<Box<models::DivisionReference>>,
    pub entities: Field<Vec<models::InsightsTrendMetricItem>>,
    pub granularity: Field<Open<enums::InsightsTrendGranularity>>,
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
    pub primary_period: Field<Box<models::WorkdayPeriod>>,
    pub total: Field<Box<models::InsightsTrendTotalItem>>,
}

#[model]
pub struct InsightsTrendMetricItem {
    pub metric: Field<Box<models::AddressableEntityRef>>,
    pub trends: Field<Box<models::InsightsTrends>>,
}

#[model]
pub struct InsightsTrendTotalItem {
    pub trends: Field<Box<models::InsightsTrends>>,
}

#[model]
pub struct InsightsTrends {
    pub comparative_period: Field<Vec<models::TrendData>>,
    pub primary_period: Field<Vec<models::TrendData>>,
}

#[model]
pub struct TrendData {
    pub average_value: Field<Decimal>,
    #[field(format = "date")]
    pub date_end_workday: Field<String>,
    #[field(format = "date")]
    pub date_start_workday: Field<String>,
    pub percent_of_goal: Field<Decimal>,
}

#[model]
pub struct UserInsightsTrend {
    pub comparative_period: Field<Box<models::WorkdayPeriod>>,
    pub division: Field<Box<models::DivisionReference>>,
    pub entities: Field<Vec<models::UserInsightsTrendMetricItem>>,
    pub granularity: Field<Open<enums::UserInsightsTrendGranularity>>,
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
    pub primary_period: Field<Box<models::WorkdayPeriod>>,
    pub total: Field<Box<models::UserInsightsTrendTotalItem>>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct UserInsightsTrendMetricItem {
    pub metric: Field<Box<models::AddressableEntityRef>>,
    pub trends: Field<Box<models::UserInsightsTrends>>,
}

#[model]
pub struct UserInsightsTrendTotalItem {
    pub trends: Field<Box<models::UserInsightsTrends>>,
}

#[model]
pub struct UserInsightsTrends {
    pub comparative_period: Field<Vec<models::UserTrendData>>,
    pub primary_period: Field<Vec<models::UserTrendData>>,
}

#[model]
pub struct UserTrendData {
    pub average_value: Field<Decimal>,
    #[field(format = "date")]
    pub date_end_workday: Field<String>,
    #[field(format = "date")]
    pub date_start_workday: Field<String>,
    pub percent_of_goal: Field<Decimal>,
    pub rank_percentage_points: Field<i64>,
    pub rank_total_points: Field<i64>,
}

#[model]
pub struct WorkdayPeriod {
    #[field(format = "date")]
    pub date_end_workday: Field<String>,
    #[field(format = "date")]
    pub date_start_workday: Field<String>,
}
