// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List gamification insights.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights",
    output = models::InsightsSummary,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:viewAll"],
    paging(
        item = models::InsightsSummaryUserItem,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGamificationInsights {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Weekly", "Monthly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub comparative_period_start_workday: String,
    #[query(format = "date")]
    pub primary_period_start_workday: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(
        values = ["percentOfGoal", "percentOfGoalChange", "overallPercentOfGoal", "overallPercentOfGoalChange",
            "value", "valueChange"]
    )]
    pub sort_key: Option<String>,
    #[query]
    pub sort_metric_id: Option<String>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query]
    pub user_ids: Option<String>,
    #[query]
    pub reports_to: Option<String>,
}

/// Get gamification insight details.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights/details",
    output = models::InsightsDetails,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:view"]
)]
#[derive(Clone)]
pub struct GetGamificationInsightsDetails {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Weekly", "Monthly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub comparative_period_start_workday: String,
    #[query(format = "date")]
    pub primary_period_start_workday: String,
}

/// List gamification insight group trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights/groups/trends",
    output = models::InsightsTrend,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:view"]
)]
#[derive(Clone)]
pub struct GetGamificationInsightsGroupsTrends {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Daily", "Weekly", "Monthly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub comparative_period_start_workday: String,
    #[query(format = "date")]
    pub comparative_period_end_workday: String,
    #[query(format = "date")]
    pub primary_period_start_workday: String,
    #[query(format = "date")]
    pub primary_period_end_workday: String,
}

/// List gamification insight group trend all.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights/groups/trends/all",
    output = models::InsightsTrend,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationInsightsGroupsTrendsAll {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Daily", "Weekly", "Monthly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub comparative_period_start_workday: String,
    #[query(format = "date")]
    pub comparative_period_end_workday: String,
    #[query(format = "date")]
    pub primary_period_start_workday: String,
    #[query(format = "date")]
    pub primary_period_end_workday: String,
}

/// List gamification insight managers.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights/managers",
    output = models::InsightsAgents,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:viewAll"],
    paging(
        item = models::InsightsAgentItem,
        items = "entities",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGamificationInsightsManagers {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Weekly", "Monthly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query(default = 100)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// List gamification insight members.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights/members",
    output = models::InsightsAgents,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationInsightsMembers {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Weekly", "Monthly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query]
    pub reports_to: Option<String>,
}

/// Get gamification insight rankings.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights/rankings",
    output = models::InsightsRankings,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationInsightsRankings {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Weekly", "Monthly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub comparative_period_start_workday: String,
    #[query(format = "date")]
    pub primary_period_start_workday: String,
    #[query(
        values = ["percentOfGoal", "percentOfGoalChange", "overallPercentOfGoal", "overallPercentOfGoalChange",
            "value", "valueChange"]
    )]
    pub sort_key: String,
    #[query]
    pub sort_metric_id: Option<String>,
    #[query]
    pub section_size: Option<i64>,
    #[query]
    pub user_ids: Option<String>,
    #[query]
    pub reports_to: Option<String>,
}

/// List gamification insight trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights/trends",
    output = models::UserInsightsTrend,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:view"]
)]
#[derive(Clone)]
pub struct GetGamificationInsightsTrends {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Daily", "Weekly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub comparative_period_start_workday: String,
    #[query(format = "date")]
    pub comparative_period_end_workday: String,
    #[query(format = "date")]
    pub primary_period_start_workday: String,
    #[query(format = "date")]
    pub primary_period_end_workday: String,
}

/// Get a gamification insight user's details.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights/users/{userId}/details",
    output = models::InsightsDetails,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationInsightsUserDetails {
    #[path]
    pub user_id: String,
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Weekly", "Monthly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub comparative_period_start_workday: String,
    #[query(format = "date")]
    pub primary_period_start_workday: String,
}

/// List a gamification insight user's trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/insights/users/{userId}/trends",
    output = models::UserInsightsTrend,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:insights:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationInsightsUserTrends {
    #[path]
    pub user_id: String,
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(values = ["Daily", "Weekly"])]
    pub granularity: String,
    #[query(format = "date")]
    pub comparative_period_start_workday: String,
    #[query(format = "date")]
    pub comparative_period_end_workday: String,
    #[query(format = "date")]
    pub primary_period_start_workday: String,
    #[query(format = "date")]
    pub primary_period_end_workday: String,
}
