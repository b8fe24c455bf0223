// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List gamification score cards.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards",
    output = models::WorkdayMetricListing,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecards {
    #[query(format = "date")]
    pub workday: String,
    #[query(values = ["objective"])]
    pub expand: Option<Vec<String>>,
}

/// List gamification score card attendance.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/attendance",
    output = models::AttendanceStatusListing,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsAttendance {
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
}

/// Get gamification score card best points.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/bestpoints",
    output = models::UserBestPoints,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsBestpoints {}

/// Get gamification score card point all time.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/points/alltime",
    output = models::AllTimePoints,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsPointsAlltime {
    #[query(format = "date")]
    pub end_workday: String,
}

/// Get gamification score card point average.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/points/average",
    output = models::SingleWorkdayAveragePoints,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsPointsAverage {
    #[query(format = "date")]
    pub workday: String,
}

/// Get gamification score card point trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/points/trends",
    output = models::WorkdayPointsTrend,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsPointsTrends {
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query(values = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"])]
    pub day_of_week: Option<String>,
}

/// Get a metric's user value trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/profiles/{profileId}/metrics/{metricId}/users/values/trends",
    output = models::MetricValueTrendAverage,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsProfileMetricUsersValuesTrends {
    #[path]
    pub profile_id: String,
    #[path]
    pub metric_id: String,
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query]
    pub filter_id: Option<String>,
    #[query(format = "date")]
    pub reference_workday: Option<String>,
    #[query(default = "UTC")]
    pub time_zone: Option<String>,
}

/// Get a user's value trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/profiles/{profileId}/metrics/{metricId}/users/{userId}/values/trends",
    output = models::MetricValueTrendAverage,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsProfileMetricUserValuesTrends {
    #[path]
    pub profile_id: String,
    #[path]
    pub metric_id: String,
    #[path]
    pub user_id: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query(format = "date")]
    pub reference_workday: Option<String>,
    #[query(default = "UTC")]
    pub time_zone: Option<String>,
}

/// Get a metric's value trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/profiles/{profileId}/metrics/{metricId}/values/trends",
    output = models::MetricValueTrendAverage,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsProfileMetricValuesTrends {
    #[path]
    pub profile_id: String,
    #[path]
    pub metric_id: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: Option<String>,
    #[query(format = "date")]
    pub reference_workday: Option<String>,
    #[query(default = "UTC")]
    pub time_zone: Option<String>,
}

/// Get gamification score card user point average.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/users/points/average",
    output = models::SingleWorkdayAveragePoints,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsUsersPointsAverage {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(format = "date")]
    pub workday: String,
}

/// Get gamification score card user value average.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/users/values/average",
    output = models::SingleWorkdayAverageValues,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsUsersValuesAverage {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(format = "date")]
    pub workday: String,
    #[query(default = "UTC")]
    pub time_zone: Option<String>,
}

/// Get gamification score card user value trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/users/values/trends",
    output = models::WorkdayValuesTrend,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsUsersValuesTrends {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query(default = "UTC")]
    pub time_zone: Option<String>,
}

/// Get a gamification score card user.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/users/{userId}",
    output = models::WorkdayMetricListing,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsUser {
    #[path]
    pub user_id: String,
    #[query(format = "date")]
    pub workday: String,
    #[query(values = ["objective"])]
    pub expand: Option<Vec<String>>,
}

/// List a gamification score card user's attendance.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/users/{userId}/attendance",
    output = models::AttendanceStatusListing,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsUserAttendance {
    #[path]
    pub user_id: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
}

/// Get a gamification score card user's best points.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/users/{userId}/bestpoints",
    output = models::UserBestPoints,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsUserBestpoints {
    #[path]
    pub user_id: String,
}

/// Get a gamification score card user's point all time.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/users/{userId}/points/alltime",
    output = models::AllTimePoints,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsUserPointsAlltime {
    #[path]
    pub user_id: String,
    #[query(format = "date")]
    pub end_workday: String,
}

/// Get a gamification score card user's point trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/users/{userId}/points/trends",
    output = models::WorkdayPointsTrend,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsUserPointsTrends {
    #[path]
    pub user_id: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query(values = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"])]
    pub day_of_week: Option<String>,
}

/// Get a gamification score card user's value trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/users/{userId}/values/trends",
    output = models::WorkdayValuesTrend,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsUserValuesTrends {
    #[path]
    pub user_id: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query(default = "UTC")]
    pub time_zone: Option<String>,
}

/// Get gamification score card value average.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/values/average",
    output = models::SingleWorkdayAverageValues,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsValuesAverage {
    #[query(format = "date")]
    pub workday: String,
    #[query(default = "UTC")]
    pub time_zone: Option<String>,
}

/// Get gamification score card value trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/scorecards/values/trends",
    output = models::WorkdayValuesTrend,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationScorecardsValuesTrends {
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: Option<String>,
    #[query(format = "date")]
    pub reference_workday: Option<String>,
    #[query(default = "UTC")]
    pub time_zone: Option<String>,
}
