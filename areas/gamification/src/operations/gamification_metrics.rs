// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Get gamification metrics.
#[operation(
    method = GET,
    path = "/api/v2/gamification/metrics",
    output = Json,
    areas = ["gamification"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetGamificationMetrics {
    #[query(name = "performance profile id", aliases = ["performanceProfileId"])]
    pub performance_profile_id: Option<String>,
}

/// Create a gamification metric.
#[operation(
    method = POST,
    path = "/api/v2/gamification/metrics",
    output = Json,
    areas = ["gamification"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostGamificationMetrics {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a gamification metric.
#[operation(
    method = GET,
    path = "/api/v2/gamification/metrics/{metricId}",
    output = Json,
    areas = ["gamification"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetGamificationMetric {
    #[path]
    pub metric_id: String,
}

/// Replace a gamification metric.
#[operation(
    method = PUT,
    path = "/api/v2/gamification/metrics/{metricId}",
    output = Json,
    areas = ["gamification"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutGamificationMetric {
    #[path]
    pub metric_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
