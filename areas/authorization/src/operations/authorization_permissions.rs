// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List authorization permissions.
#[operation(
    method = GET,
    path = "/api/v2/authorization/permissions",
    output = models::PermissionCollectionEntityListing,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    paging(
        item = models::DomainPermissionCollection,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationPermissions {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(values = ["domain", "permission"])]
    pub query_type: Option<String>,
    #[query]
    pub query: Option<String>,
}
