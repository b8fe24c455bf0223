// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get gamification leaderboard.
#[operation(
    method = GET,
    path = "/api/v2/gamification/leaderboard",
    output = models::Leaderboard,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:leaderboard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationLeaderboard {
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query]
    pub metric_id: Option<String>,
}

/// Get gamification leaderboard all.
#[operation(
    method = GET,
    path = "/api/v2/gamification/leaderboard/all",
    output = models::Leaderboard,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:leaderboard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationLeaderboardAll {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
    #[query(format = "date")]
    pub start_workday: String,
    #[query(format = "date")]
    pub end_workday: String,
    #[query]
    pub metric_id: Option<String>,
}

/// Get gamification leaderboard all best points.
#[operation(
    method = GET,
    path = "/api/v2/gamification/leaderboard/all/bestpoints",
    output = models::OverallBestPoints,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:leaderboard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationLeaderboardAllBestpoints {
    #[query(values = ["PerformanceProfile", "Division"])]
    pub filter_type: String,
    #[query]
    pub filter_id: String,
}

/// Get gamification leaderboard best points.
#[operation(
    method = GET,
    path = "/api/v2/gamification/leaderboard/bestpoints",
    output = models::OverallBestPoints,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:leaderboard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationLeaderboardBestpoints {}
