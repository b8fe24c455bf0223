// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List users.
#[operation(
    method = GET,
    path = "/api/v2/users",
    output = models::UserEntityListing,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    paging(
        item = models::User,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUsers {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub jabber_id: Option<Vec<String>>,
    #[query(default = "ASC", values = ["ascending", "descending"])]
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

/// Create a user.
#[operation(
    method = POST,
    path = "/api/v2/users",
    output = models::User,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["directory:user:add"]
)]
#[derive(Clone)]
pub struct PostUsers {
    #[body]
    pub body: Payload<models::CreateUser>,
}

/// Delete a user.
#[operation(
    method = DELETE,
    path = "/api/v2/users/{userId}",
    output = models::Empty,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["admin", "directory:user:delete", "directory:organization:admin"]
)]
#[derive(Clone)]
pub struct DeleteUser {
    #[path]
    pub user_id: String,
}

/// Get a user.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}",
    output = models::User,
    areas = ["users"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetUser {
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
    #[query(values = ["MicrosoftTeams", "ZoomPhone", "EightByEight"])]
    pub integration_presence_source: Option<String>,
    #[query]
    pub user_custom_attribute_schema_ids: Option<Vec<String>>,
    #[query(default = "active", values = ["active", "deleted"])]
    pub state: Option<String>,
}

/// Update a user.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}",
    output = models::User,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["admin", "directory:user:edit", "directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PatchUser {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::UpdateUser>,
}
