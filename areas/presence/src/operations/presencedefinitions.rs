// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List presence definitions.
#[operation(
    method = GET,
    path = "/api/v2/presencedefinitions",
    output = models::OrganizationPresenceEntityListing,
    areas = ["presence"],
    lifecycle = deprecated,
    scopes = ["presence", "presence:readonly"],
    paging(
        item = models::OrganizationPresence,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetPresencedefinitions {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "false")]
    pub deleted: Option<String>,
    #[query]
    pub locale_code: Option<String>,
}

/// Create a presence definition.
#[operation(
    method = POST,
    path = "/api/v2/presencedefinitions",
    output = models::OrganizationPresence,
    areas = ["presence"],
    lifecycle = deprecated,
    scopes = ["presence"],
    all_permissions = ["presence:presenceDefinition:add"]
)]
#[derive(Clone)]
pub struct PostPresencedefinitions {
    #[body]
    pub body: Payload<models::OrganizationPresence>,
}

/// Delete a presence definition.
#[operation(
    method = DELETE,
    path = "/api/v2/presencedefinitions/{presenceId}",
    areas = ["presence"],
    lifecycle = deprecated,
    scopes = ["presence"],
    all_permissions = ["presence:presenceDefinition:delete"]
)]
#[derive(Clone)]
pub struct DeletePresencedefinition {
    #[path]
    pub presence_id: String,
}

/// Get a presence definition.
#[operation(
    method = GET,
    path = "/api/v2/presencedefinitions/{presenceId}",
    output = models::OrganizationPresence,
    areas = ["presence"],
    lifecycle = deprecated,
    scopes = ["presence", "presence:readonly"],
    all_permissions = ["presence:presenceDefinition:view"]
)]
#[derive(Clone)]
pub struct GetPresencedefinition {
    #[path]
    pub presence_id: String,
    #[query]
    pub locale_code: Option<String>,
}

/// Replace a presence definition.
#[operation(
    method = PUT,
    path = "/api/v2/presencedefinitions/{presenceId}",
    output = models::OrganizationPresence,
    areas = ["presence"],
    lifecycle = deprecated,
    scopes = ["presence"],
    all_permissions = ["presence:presenceDefinition:edit"]
)]
#[derive(Clone)]
pub struct PutPresencedefinition {
    #[path]
    pub presence_id: String,
    #[body]
    pub body: Payload<models::OrganizationPresence>,
}
