// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List gamification profiles.
#[operation(
    method = GET,
    path = "/api/v2/gamification/profiles",
    output = models::GetProfilesResponse,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view", "gamification:leaderboard:viewAll",
        "gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationProfiles {}

/// Create a gamification profile.
#[operation(
    method = POST,
    path = "/api/v2/gamification/profiles",
    output = models::PerformanceProfile,
    status = 201,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PostGamificationProfiles {
    #[body]
    pub body: Payload<models::CreatePerformanceProfile>,
    #[query(default = true)]
    pub copy_metrics: Option<bool>,
}

/// Get my gamification profile users.
#[operation(
    method = GET,
    path = "/api/v2/gamification/profiles/users/me",
    output = models::PerformanceProfile,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"]
)]
#[derive(Clone)]
pub struct GetGamificationProfilesUsersMe {
    #[query(format = "date")]
    pub workday: Option<String>,
}

/// Query my gamification profile users.
#[operation(
    method = POST,
    path = "/api/v2/gamification/profiles/users/me/query",
    output = models::UserProfilesInDateRange,
    areas = ["gamification"],
    effect = read,
    resend_safe = true,
    scopes = ["gamification", "gamification:readonly"]
)]
#[derive(Clone)]
pub struct PostGamificationProfilesUsersMeQuery {
    #[body]
    pub body: Payload<models::UserProfilesInDateRangeRequest>,
}

/// Get a gamification profile user.
#[operation(
    method = GET,
    path = "/api/v2/gamification/profiles/users/{userId}",
    output = models::PerformanceProfile,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view", "gamification:scorecard:viewAll",
        "gamification:leaderboard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationProfilesUser {
    #[path]
    pub user_id: String,
    #[query(format = "date")]
    pub workday: Option<String>,
}

/// Query a gamification profile user.
#[operation(
    method = POST,
    path = "/api/v2/gamification/profiles/users/{userId}/query",
    output = models::UserProfilesInDateRange,
    areas = ["gamification"],
    effect = read,
    resend_safe = true,
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:agentProfileMembership:view"]
)]
#[derive(Clone)]
pub struct PostGamificationProfilesUserQuery {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::UserProfilesInDateRangeRequest>,
}

/// Get a gamification profile.
#[operation(
    method = GET,
    path = "/api/v2/gamification/profiles/{profileId}",
    output = models::PerformanceProfile,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view", "gamification:leaderboard:viewAll",
        "gamification:scorecard:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationProfile {
    #[path(aliases = ["performanceProfileId"])]
    pub profile_id: String,
}

/// Replace a gamification profile.
#[operation(
    method = PUT,
    path = "/api/v2/gamification/profiles/{profileId}",
    output = models::PerformanceProfile,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PutGamificationProfile {
    #[path(aliases = ["performanceProfileId"])]
    pub profile_id: String,
    #[body]
    pub body: Option<Payload<models::PerformanceProfile>>,
}

/// Activate a gamification profile.
#[operation(
    method = POST,
    path = "/api/v2/gamification/profiles/{profileId}/activate",
    output = models::PerformanceProfile,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PostGamificationProfileActivate {
    #[path]
    pub profile_id: String,
}

/// Deactivate a gamification profile.
#[operation(
    method = POST,
    path = "/api/v2/gamification/profiles/{profileId}/deactivate",
    output = models::PerformanceProfile,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PostGamificationProfileDeactivate {
    #[path]
    pub profile_id: String,
}

/// List a gamification profile's members.
#[operation(
    method = GET,
    path = "/api/v2/gamification/profiles/{profileId}/members",
    output = models::MemberListing,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view"]
)]
#[derive(Clone)]
pub struct GetGamificationProfileMembers {
    #[path]
    pub profile_id: String,
}

/// Add to a gamification profile's members.
#[operation(
    method = POST,
    path = "/api/v2/gamification/profiles/{profileId}/members",
    output = models::Assignment,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PostGamificationProfileMembers {
    #[path]
    pub profile_id: String,
    #[body]
    pub body: Payload<models::AssignUsers>,
}

/// Validate a gamification profile's members.
#[operation(
    method = POST,
    path = "/api/v2/gamification/profiles/{profileId}/members/validate",
    output = models::AssignmentValidation,
    areas = ["gamification"],
    effect = read,
    resend_safe = true,
    scopes = ["gamification"],
    any_permission = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PostGamificationProfileMembersValidate {
    #[path]
    pub profile_id: String,
    #[body]
    pub body: Payload<models::ValidateAssignUsers>,
}

/// List a gamification profile's metrics.
#[operation(
    method = GET,
    path = "/api/v2/gamification/profiles/{profileId}/metrics",
    output = models::GetMetricResponse,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view", "gamification:leaderboard:view",
        "gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationProfileMetrics {
    #[path]
    pub profile_id: String,
    #[query(values = ["objective"])]
    pub expand: Option<Vec<String>>,
    #[query(format = "date")]
    pub workday: Option<String>,
    #[query]
    pub metric_ids: Option<String>,
}

/// Add to a gamification profile's metrics.
#[operation(
    method = POST,
    path = "/api/v2/gamification/profiles/{profileId}/metrics",
    output = models::Metric,
    status = 201,
    areas = ["gamification"],
    scopes = ["gamification"],
    all_permissions = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PostGamificationProfileMetrics {
    #[path]
    pub profile_id: String,
    #[body]
    pub body: Payload<models::CreateMetric>,
}

/// List a gamification profile's metric objective details.
#[operation(
    method = GET,
    path = "/api/v2/gamification/profiles/{profileId}/metrics/objectivedetails",
    output = models::GetMetricsResponse,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view", "gamification:leaderboard:view",
        "gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationProfileMetricsObjectivedetails {
    #[path]
    pub profile_id: String,
    #[query(format = "date")]
    pub workday: Option<String>,
}

/// Get a gamification profile's metric.
#[operation(
    method = GET,
    path = "/api/v2/gamification/profiles/{profileId}/metrics/{metricId}",
    output = models::Metric,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view", "gamification:leaderboard:view",
        "gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationProfileMetric {
    #[path]
    pub profile_id: String,
    #[path]
    pub metric_id: String,
    #[query(format = "date")]
    pub workday: Option<String>,
}

/// Replace a gamification profile's metric.
#[operation(
    method = PUT,
    path = "/api/v2/gamification/profiles/{profileId}/metrics/{metricId}",
    output = models::Metric,
    areas = ["gamification"],
    scopes = ["gamification"],
    all_permissions = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PutGamificationProfileMetric {
    #[path]
    pub profile_id: String,
    #[path]
    pub metric_id: String,
    #[body]
    pub body: Payload<models::CreateMetric>,
}

/// Submit a metric's link.
#[operation(
    method = POST,
    path = "/api/v2/gamification/profiles/{sourceProfileId}/metrics/{sourceMetricId}/link",
    output = models::Metric,
    status = 201,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PostGamificationProfileMetricLink {
    #[path]
    pub source_profile_id: String,
    #[path]
    pub source_metric_id: String,
    #[body]
    pub body: Payload<models::TargetPerformanceProfile>,
}
