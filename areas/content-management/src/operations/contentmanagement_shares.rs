// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List content management shares.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/shares",
    output = models::ShareEntityListing,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::Share,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetContentmanagementShares {
    #[query]
    pub entity_id: Option<String>,
    #[query(values = ["member"])]
    pub expand: Option<Vec<String>>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Create a content management share.
#[operation(
    method = POST,
    path = "/api/v2/contentmanagement/shares",
    output = models::CreateShareResponse,
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct PostContentmanagementShares {
    #[body]
    pub body: Payload<models::CreateShareRequest>,
}

/// Delete a content management share.
#[operation(
    method = DELETE,
    path = "/api/v2/contentmanagement/shares/{shareId}",
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct DeleteContentmanagementShare {
    #[path]
    pub share_id: String,
}

/// Get a content management share.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/shares/{shareId}",
    output = models::Share,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"]
)]
#[derive(Clone)]
pub struct GetContentmanagementShare {
    #[path]
    pub share_id: String,
    #[query(values = ["member"])]
    pub expand: Option<Vec<String>>,
}
