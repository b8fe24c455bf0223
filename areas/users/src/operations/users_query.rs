// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Query users.
#[operation(
    method = GET,
    path = "/api/v2/users/query",
    output = models::UserCursorEntityListing,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:user:view"],
    paging(
        cursors = ["cursor"],
        item = models::User,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetUsersQuery {
    #[query]
    pub cursor: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "ASC", values = ["ASC", "DESC"])]
    pub sort_order: Option<String>,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes", "profileSkills",
            "certifications", "locations", "skills", "languages", "languagePreference", "employerInfo",
            "biography", "dateLastLogin", "dateWelcomeSent"]
    )]
    pub expand: Option<Vec<String>>,
    #[query(values = ["MicrosoftTeams", "ZoomPhone", "EightByEight"])]
    pub integration_presence_source: Option<String>,
    #[query]
    pub user_custom_attribute_schema_ids: Option<Vec<String>>,
    #[query(default = "active", values = ["active", "inactive", "deleted", "any"])]
    pub state: Option<String>,
}
