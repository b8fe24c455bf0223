// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List profile users.
#[operation(
    method = GET,
    path = "/api/v2/profiles/users",
    output = models::UserProfileEntityListing,
    areas = ["users"],
    lifecycle = deprecated,
    scopes = ["users", "users:readonly"],
    paging(
        item = models::UserProfile,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetProfilesUsers {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub jid: Option<Vec<String>>,
    #[query(default = "ASC", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization"]
    )]
    pub expand: Option<Vec<String>>,
    #[query(values = ["MicrosoftTeams", "ZoomPhone", "EightByEight"])]
    pub integration_presence_source: Option<String>,
}
