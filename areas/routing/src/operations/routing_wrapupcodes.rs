// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing wrap-up codes.
#[operation(
    method = GET,
    path = "/api/v2/routing/wrapupcodes",
    output = models::WrapupCodeEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:wrapupCode:view"],
    paging(
        item = models::WrapupCode,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingWrapupcodes {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "name", values = ["name", "id"])]
    pub sort_by: Option<String>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Create a routing wrap-up code.
#[operation(
    method = POST,
    path = "/api/v2/routing/wrapupcodes",
    output = models::WrapupCode,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:wrapupCode:add"]
)]
#[derive(Clone)]
pub struct PostRoutingWrapupcodes {
    #[body]
    pub body: Payload<models::WrapupCodeRequest>,
}

/// List routing wrap-up code division views.
#[operation(
    method = GET,
    path = "/api/v2/routing/wrapupcodes/divisionviews",
    output = models::WrapupCodeEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:wrapupCode:search"],
    paging(
        item = models::WrapupCode,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingWrapupcodesDivisionviews {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query(values = ["Active", "Deleted", "ActiveAndDeleted"])]
    pub include_state: Option<String>,
}

/// Get a routing wrap-up code division view.
#[operation(
    method = GET,
    path = "/api/v2/routing/wrapupcodes/divisionviews/{codeId}",
    output = models::WrapupCode,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:wrapupCode:search"]
)]
#[derive(Clone)]
pub struct GetRoutingWrapupcodesDivisionview {
    #[path]
    pub code_id: String,
}

/// Delete a routing wrap-up code.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/wrapupcodes/{codeId}",
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:wrapupCode:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingWrapupcode {
    #[path]
    pub code_id: String,
}

/// Get a routing wrap-up code.
#[operation(
    method = GET,
    path = "/api/v2/routing/wrapupcodes/{codeId}",
    output = models::WrapupCode,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:wrapupCode:view"]
)]
#[derive(Clone)]
pub struct GetRoutingWrapupcode {
    #[path]
    pub code_id: String,
}

/// Replace a routing wrap-up code.
#[operation(
    method = PUT,
    path = "/api/v2/routing/wrapupcodes/{codeId}",
    output = models::WrapupCode,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:wrapupCode:edit"]
)]
#[derive(Clone)]
pub struct PutRoutingWrapupcode {
    #[path]
    pub code_id: String,
    #[body]
    pub body: Payload<models::WrapupCodeRequest>,
}
