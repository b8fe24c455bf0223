// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List content management status.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/status",
    output = models::CommandStatusEntityListing,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::CommandStatus,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetContentmanagementStatus {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Delete a content management status.
#[operation(
    method = DELETE,
    path = "/api/v2/contentmanagement/status/{statusId}",
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct DeleteContentmanagementStatusStatusId {
    #[path]
    pub status_id: String,
}

/// Get a content management status.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/status/{statusId}",
    output = models::CommandStatus,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"]
)]
#[derive(Clone)]
pub struct GetContentmanagementStatusStatusId {
    #[path]
    pub status_id: String,
}
