// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a user's profile.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/profile",
    output = models::UserProfile,
    areas = ["users"],
    lifecycle = deprecated,
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetUserProfile {
    #[path]
    pub user_id: String,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes"]
    )]
    pub expand: Option<Vec<String>>,
    #[query(values = ["MicrosoftTeams", "ZoomPhone", "EightByEight"])]
    pub integration_presence_source: Option<String>,
}
