// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query content management.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/query",
    output = models::QueryResults,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::QueryResult,
        items = "results.entities",
        page_count = "results.pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetContentmanagementQuery {
    #[query]
    pub query_phrase: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ascending")]
    pub sort_order: Option<String>,
    #[query(values = ["acl", "workspace"])]
    pub expand: Option<Vec<String>>,
}

/// Query content management.
#[operation(
    method = POST,
    path = "/api/v2/contentmanagement/query",
    output = models::QueryResults,
    areas = ["content-management"],
    effect = read,
    resend_safe = true,
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::QueryResult,
        items = "results.entities",
        page_count = "results.pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostContentmanagementQuery {
    #[body]
    pub body: Payload<models::QueryRequest>,
    #[query(values = ["acl", "workspace"])]
    pub expand: Option<String>,
}
