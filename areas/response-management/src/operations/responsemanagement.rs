// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List response management libraries.
#[operation(
    method = GET,
    path = "/api/v2/responsemanagement/libraries",
    output = models::LibraryEntityListing,
    areas = ["response-management"],
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responses:library:view"],
    paging(
        item = models::Library,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetResponsemanagementLibraries {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["whatsapp"])]
    pub messaging_template_filter: Option<String>,
    #[query]
    pub library_prefix: Option<String>,
}

/// Create a response management library.
#[operation(
    method = POST,
    path = "/api/v2/responsemanagement/libraries",
    output = models::Library,
    areas = ["response-management"],
    scopes = ["response-management"],
    any_permission = ["responses:library:add"]
)]
#[derive(Clone)]
pub struct PostResponsemanagementLibraries {
    #[body]
    pub body: Payload<models::Library>,
}

/// Create a response management library in bulk.
#[operation(
    method = POST,
    path = "/api/v2/responsemanagement/libraries/bulk",
    output = models::LibraryEntityListing,
    areas = ["response-management"],
    effect = read,
    resend_safe = true,
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responses:library:view"]
)]
#[derive(Clone)]
pub struct PostResponsemanagementLibrariesBulk {
    #[body]
    pub body: Payload<models::LibraryBatchRequest>,
}

/// List response management library division views.
#[operation(
    method = GET,
    path = "/api/v2/responsemanagement/libraries/divisionviews",
    output = Json,
    areas = ["response-management"],
    lifecycle = preview,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetResponsemanagementLibrariesDivisionviews {
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub messaging_template_filter: Option<String>,
    #[query]
    pub library_prefix: Option<String>,
}

/// Get a response management library division view.
#[operation(
    method = GET,
    path = "/api/v2/responsemanagement/libraries/divisionviews/{libraryId}",
    output = Json,
    areas = ["response-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetResponsemanagementLibrariesDivisionview {
    #[path]
    pub library_id: String,
}

/// Query response management libraries.
#[operation(
    method = POST,
    path = "/api/v2/responsemanagement/libraries/query",
    output = models::LibraryEntityListing,
    areas = ["response-management"],
    effect = read,
    resend_safe = true,
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responses:library:view"],
    paging(
        item = models::Library,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostResponsemanagementLibrariesQuery {
    #[body]
    pub body: Payload<models::QueryCriteriaQuery>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Delete a response management library.
#[operation(
    method = DELETE,
    path = "/api/v2/responsemanagement/libraries/{libraryId}",
    areas = ["response-management"],
    scopes = ["response-management"],
    any_permission = ["responses:library:delete"]
)]
#[derive(Clone)]
pub struct DeleteResponsemanagementLibrary {
    #[path]
    pub library_id: String,
}

/// Get a response management library.
#[operation(
    method = GET,
    path = "/api/v2/responsemanagement/libraries/{libraryId}",
    output = models::Library,
    areas = ["response-management"],
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responses:library:view"]
)]
#[derive(Clone)]
pub struct GetResponsemanagementLibrary {
    #[path]
    pub library_id: String,
}

/// Replace a response management library.
#[operation(
    method = PUT,
    path = "/api/v2/responsemanagement/libraries/{libraryId}",
    output = models::Library,
    areas = ["response-management"],
    scopes = ["response-management"],
    all_permissions = ["responses:library:edit"]
)]
#[derive(Clone)]
pub struct PutResponsemanagementLibrary {
    #[path]
    pub library_id: String,
    #[body]
    pub body: Payload<models::Library>,
}

/// Create a response management response asset in bulk.
#[operation(
    method = POST,
    path = "/api/v2/responsemanagement/responseassets/bulk",
    output = models::ResponseAssetEntityListing,
    areas = ["response-management"],
    effect = read,
    resend_safe = true,
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responseAssets:asset:view"]
)]
#[derive(Clone)]
pub struct PostResponsemanagementResponseassetsBulk {
    #[body]
    pub body: Payload<models::ResponseAssetBulkRequest>,
}

/// Search response management response assets.
#[operation(
    method = POST,
    path = "/api/v2/responsemanagement/responseassets/search",
    output = models::ResponseAssetSearchResults,
    areas = ["response-management"],
    effect = read,
    resend_safe = true,
    scopes = ["response-management", "response-management:readonly"],
    all_permissions = ["responseAssets:asset:view"],
    paging(
        item = models::ResponseAsset,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostResponsemanagementResponseassetsSearch {
    #[body]
    pub body: Payload<models::ResponseAssetSearchRequest>,
    #[query(values = ["user", "division"])]
    pub expand: Option<Vec<String>>,
}

/// Get a response management response asset status.
#[operation(
    method = GET,
    path = "/api/v2/responsemanagement/responseassets/status/{statusId}",
    output = models::ResponseAssetStatus,
    areas = ["response-management"],
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responseAssets:asset:view"]
)]
#[derive(Clone)]
pub struct GetResponsemanagementResponseassetsStatusStatusId {
    #[path]
    pub status_id: String,
}

/// Create a response management response asset upload.
#[operation(
    method = POST,
    path = "/api/v2/responsemanagement/responseassets/uploads",
    output = models::CreateResponseAssetResponse,
    areas = ["response-management"],
    scopes = ["response-management"],
    any_permission = ["responseAssets:asset:add"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostResponsemanagementResponseassetsUploads {
    #[body]
    pub body: Payload<models::CreateResponseAssetRequest>,
}

/// Delete a response management response asset.
#[operation(
    method = DELETE,
    path = "/api/v2/responsemanagement/responseassets/{responseAssetId}",
    status = 204,
    areas = ["response-management"],
    scopes = ["response-management"],
    any_permission = ["responseAssets:asset:delete"]
)]
#[derive(Clone)]
pub struct DeleteResponsemanagementResponseasset {
    #[path]
    pub response_asset_id: String,
}

/// Get a response management response asset.
#[operation(
    method = GET,
    path = "/api/v2/responsemanagement/responseassets/{responseAssetId}",
    output = models::ResponseAsset,
    areas = ["response-management"],
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responseAssets:asset:view"]
)]
#[derive(Clone)]
pub struct GetResponsemanagementResponseasset {
    #[path]
    pub response_asset_id: String,
}

/// Replace a response management response asset.
#[operation(
    method = PUT,
    path = "/api/v2/responsemanagement/responseassets/{responseAssetId}",
    output = models::ResponseAsset,
    areas = ["response-management"],
    scopes = ["response-management"],
    all_permissions = ["responseAssets:asset:edit"]
)]
#[derive(Clone)]
pub struct PutResponsemanagementResponseasset {
    #[path]
    pub response_asset_id: String,
    #[body]
    pub body: Payload<models::ResponseAssetRequest>,
}

/// List response management responses.
#[operation(
    method = GET,
    path = "/api/v2/responsemanagement/responses",
    output = models::ResponseEntityListing,
    areas = ["response-management"],
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responses:response:view"],
    paging(
        item = models::Response,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetResponsemanagementResponses {
    #[query]
    pub library_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["substitutionsSchema"])]
    pub expand: Option<String>,
}

/// Create a response management response.
#[operation(
    method = POST,
    path = "/api/v2/responsemanagement/responses",
    output = models::Response,
    areas = ["response-management"],
    scopes = ["response-management"],
    any_permission = ["responses:response:add"]
)]
#[derive(Clone)]
pub struct PostResponsemanagementResponses {
    #[body]
    pub body: Payload<models::Response>,
    #[query(values = ["substitutionsSchema"])]
    pub expand: Option<String>,
}

/// Query response management response division views.
#[operation(
    method = POST,
    path = "/api/v2/responsemanagement/responses/divisionviews/query",
    output = Json,
    areas = ["response-management"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostResponsemanagementResponsesDivisionviewsQuery {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a response management response division view.
#[operation(
    method = GET,
    path = "/api/v2/responsemanagement/responses/divisionviews/{responseId}",
    output = Json,
    areas = ["response-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetResponsemanagementResponsesDivisionview {
    #[path]
    pub response_id: String,
}

/// Query response management responses.
#[operation(
    method = POST,
    path = "/api/v2/responsemanagement/responses/query",
    output = models::ResponseQueryResults,
    areas = ["response-management"],
    effect = read,
    resend_safe = true,
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responses:response:view"],
    paging(
        item = models::Response,
        items = "results.entities",
        page_count = "results.pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostResponsemanagementResponsesQuery {
    #[body]
    pub body: Payload<models::ResponseQueryRequest>,
}

/// Delete a response management response.
#[operation(
    method = DELETE,
    path = "/api/v2/responsemanagement/responses/{responseId}",
    areas = ["response-management"],
    scopes = ["response-management"],
    any_permission = ["responses:response:delete"]
)]
#[derive(Clone)]
pub struct DeleteResponsemanagementResponse {
    #[path]
    pub response_id: String,
}

/// Get a response management response.
#[operation(
    method = GET,
    path = "/api/v2/responsemanagement/responses/{responseId}",
    output = models::Response,
    areas = ["response-management"],
    scopes = ["response-management", "response-management:readonly"],
    any_permission = ["responses:response:view"]
)]
#[derive(Clone)]
pub struct GetResponsemanagementResponse {
    #[path]
    pub response_id: String,
    #[query(values = ["substitutionsSchema"])]
    pub expand: Option<String>,
}

/// Replace a response management response.
#[operation(
    method = PUT,
    path = "/api/v2/responsemanagement/responses/{responseId}",
    output = models::Response,
    areas = ["response-management"],
    scopes = ["response-management"],
    any_permission = ["responses:response:edit"]
)]
#[derive(Clone)]
pub struct PutResponsemanagementResponse {
    #[path]
    pub response_id: String,
    #[body]
    pub body: Payload<models::Response>,
    #[query(values = ["substitutionsSchema"])]
    pub expand: Option<String>,
}
