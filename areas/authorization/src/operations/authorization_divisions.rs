// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List authorization divisions.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisions",
    output = models::AuthzDivisionEntityListing,
    areas = ["authorization", "objects"],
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
pub struct GetAuthorizationDivisions {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query(default = false)]
    pub object_count: Option<bool>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
}

/// Create an authorization division.
#[operation(
    method = POST,
    path = "/api/v2/authorization/divisions",
    output = models::AuthzDivision,
    areas = ["authorization", "objects"],
    scopes = ["authorization"],
    all_permissions = ["authorization:division:add", "authorization:grant:add"]
)]
#[derive(Clone)]
pub struct PostAuthorizationDivisions {
    #[body]
    pub body: Payload<models::AuthzDivision>,
}

/// List authorization division deleted.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisions/deleted",
    output = models::AuthzDivisionEntityListing,
    areas = ["authorization", "objects"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:divisionDeleted:view"],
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
pub struct GetAuthorizationDivisionsDeleted {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get authorization division home.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisions/home",
    output = models::AuthzDivision,
    areas = ["authorization", "objects"],
    scopes = ["authorization", "authorization:readonly"]
)]
#[derive(Clone)]
pub struct GetAuthorizationDivisionsHome {}

/// Get authorization division limit.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisions/limit",
    output = i64,
    areas = ["authorization", "objects"],
    scopes = ["authorization", "authorization:readonly"]
)]
#[derive(Clone)]
pub struct GetAuthorizationDivisionsLimit {}

/// Query authorization divisions.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisions/query",
    output = models::AuthzDivisionCursorListing,
    areas = ["authorization", "objects"],
    scopes = ["authorization", "authorization:readonly"],
    paging(
        item = models::AuthzDivision,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationDivisionsQuery {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query(default = "25")]
    pub page_size: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
}

/// Delete an authorization division.
#[operation(
    method = DELETE,
    path = "/api/v2/authorization/divisions/{divisionId}",
    status = 204,
    areas = ["authorization", "objects"],
    scopes = ["authorization"],
    any_permission = ["authorization:division:delete"]
)]
#[derive(Clone)]
pub struct DeleteAuthorizationDivision {
    #[path]
    pub division_id: String,
    #[query(default = false)]
    pub force: Option<bool>,
}

/// Get an authorization division.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisions/{divisionId}",
    output = models::AuthzDivision,
    areas = ["authorization", "objects"],
    scopes = ["authorization", "authorization:readonly"]
)]
#[derive(Clone)]
pub struct GetAuthorizationDivision {
    #[path]
    pub division_id: String,
    #[query(default = false)]
    pub object_count: Option<bool>,
}

/// Replace an authorization division.
#[operation(
    method = PUT,
    path = "/api/v2/authorization/divisions/{divisionId}",
    output = models::AuthzDivision,
    areas = ["authorization", "objects"],
    scopes = ["authorization"],
    any_permission = ["authorization:division:edit"]
)]
#[derive(Clone)]
pub struct PutAuthorizationDivision {
    #[path]
    pub division_id: String,
    #[body]
    pub body: Payload<models::AuthzDivision>,
}

/// List an authorization division's grants.
#[operation(
    method = GET,
    path = "/api/v2/authorization/divisions/{divisionId}/grants",
    output = models::AuthzDivisionGrantEntityListing,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:grant:view"],
    paging(
        item = models::AuthzGrant,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationDivisionGrants {
    #[path]
    pub division_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Submit an authorization division's object.
#[operation(
    method = POST,
    path = "/api/v2/authorization/divisions/{divisionId}/objects/{objectType}",
    status = 204,
    areas = ["authorization", "objects"],
    scopes = ["authorization"]
)]
#[derive(Clone)]
pub struct PostAuthorizationDivisionObject {
    #[path]
    pub division_id: String,
    #[path(
        values = ["QUEUE", "CAMPAIGN", "CONTACTLIST", "DNCLIST", "EMAILCAMPAIGN", "MESSAGINGCAMPAIGN",
            "MANAGEMENTUNIT", "BUSINESSUNIT", "FLOW", "FLOWMILESTONE", "FLOWOUTCOME", "USER", "CALLROUTE",
            "EMERGENCYGROUPS", "ROUTINGSCHEDULES", "ROUTINGSCHEDULEGROUPS", "DATATABLES", "TEAM", "WORKBIN",
            "WORKTYPE", "EXTENSIONPOOL", "SKILLGROUP", "SCRIPT", "LIBRARY"]
    )]
    pub object_type: String,
    #[body]
    pub body: Payload<Vec<String>>,
}

/// Restore an authorization division.
#[operation(
    method = POST,
    path = "/api/v2/authorization/divisions/{divisionId}/restore",
    output = models::AuthzDivision,
    areas = ["authorization", "objects"],
    scopes = ["authorization"],
    any_permission = ["authorization:division:add"]
)]
#[derive(Clone)]
pub struct PostAuthorizationDivisionRestore {
    #[path]
    pub division_id: String,
    #[body]
    pub body: Payload<models::AuthzDivision>,
}
