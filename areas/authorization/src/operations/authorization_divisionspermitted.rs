// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List my authorization divisions permitted.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisionspermitted/me",
    output = Vec<models::AuthzDivision>,
    areas = ["authorization", "users"],
    lifecycle = deprecated,
    scopes = ["authorization", "authorization:readonly"]
)]
#[derive(Clone)]
pub struct GetAuthorizationDivisionspermittedMe {
    #[query]
    pub permission: String,
    #[query]
    pub name: Option<String>,
}

/// List my authorization divisions permitted paged.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisionspermitted/paged/me",
    output = models::DivsPermittedEntityListing,
    areas = ["authorization", "users"],
    scopes = ["authorization", "authorization:readonly"],
    paging(
        item = models::AuthzDivision,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationDivisionspermittedPagedMe {
    #[query]
    pub permission: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get an authorization divisions permitted paged.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisionspermitted/paged/{subjectId}",
    output = models::DivsPermittedEntityListing,
    areas = ["authorization", "users"],
    lifecycle = deprecated,
    scopes = ["authorization", "authorization:readonly"],
    paging(
        item = models::AuthzDivision,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationDivisionspermittedPagedSubjectId {
    #[path]
    pub subject_id: String,
    #[query]
    pub permission: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}
