// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a user's superiors.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/superiors",
    output = Vec<models::User>,
    areas = ["users"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetUserSuperiors {
    #[path]
    pub user_id: String,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes", "profileSkills",
            "certifications", "locations", "skills", "languages", "languagePreference", "employerInfo",
            "biography", "dateLastLogin", "dateWelcomeSent"]
    )]
    pub expand: Option<Vec<String>>,
}
