// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get gamification status.
#[operation(
    method = GET,
    path = "/api/v2/gamification/status",
    output = models::GamificationStatus,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view", "gamification:profile:update", "gamification:scorecard:view"]
)]
#[derive(Clone)]
pub struct GetGamificationStatus {}

/// Replace gamification status.
#[operation(
    method = PUT,
    path = "/api/v2/gamification/status",
    output = models::GamificationStatus,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:profile:update"]
)]
#[derive(Clone)]
pub struct PutGamificationStatus {
    #[body(name = "status")]
    pub body: Payload<models::GamificationStatus>,
}
