// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List locations.
#[operation(
    method = GET,
    path = "/api/v2/locations",
    output = models::LocationEntityListing,
    areas = ["locations"],
    scopes = ["locations", "locations:readonly"],
    paging(
        item = models::LocationDefinition,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLocations {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query(values = ["asc", "desc"])]
    pub sort_order: Option<String>,
}

/// Create a location.
#[operation(
    method = POST,
    path = "/api/v2/locations",
    output = models::LocationDefinition,
    areas = ["locations"],
    scopes = ["locations"],
    all_permissions = ["directory:location:add"]
)]
#[derive(Clone)]
pub struct PostLocations {
    #[body]
    pub body: Payload<models::LocationCreateDefinition>,
}

/// Search locations.
#[operation(
    method = GET,
    path = "/api/v2/locations/search",
    output = models::LocationsSearchResponse,
    areas = ["locations", "search"],
    scopes = ["locations", "locations:readonly", "search:readonly"],
    paging(
        item = models::LocationDefinition,
        items = "results",
        next_uri = "nextPage",
        page_count = "pageCount",
        param = "q64",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetLocationsSearch {
    #[query]
    pub q64: String,
    #[query(values = ["images", "addressVerificationDetails"])]
    pub expand: Option<Vec<String>>,
}

/// Search locations.
#[operation(
    method = POST,
    path = "/api/v2/locations/search",
    output = models::LocationsSearchResponse,
    areas = ["locations", "search"],
    effect = read,
    resend_safe = true,
    scopes = ["locations", "locations:readonly", "search:readonly"],
    paging(
        item = models::LocationDefinition,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostLocationsSearch {
    #[body]
    pub body: Payload<models::LocationSearchRequest>,
}

/// Delete a location.
#[operation(
    method = DELETE,
    path = "/api/v2/locations/{locationId}",
    status = 204,
    areas = ["locations"],
    scopes = ["locations"],
    all_permissions = ["directory:location:delete"]
)]
#[derive(Clone)]
pub struct DeleteLocation {
    #[path]
    pub location_id: String,
}

/// Get a location.
#[operation(
    method = GET,
    path = "/api/v2/locations/{locationId}",
    output = models::LocationDefinition,
    areas = ["locations"],
    scopes = ["locations", "locations:readonly"]
)]
#[derive(Clone)]
pub struct GetLocation {
    #[path]
    pub location_id: String,
    #[query(values = ["images", "addressVerificationDetails"])]
    pub expand: Option<Vec<String>>,
}

/// Update a location.
#[operation(
    method = PATCH,
    path = "/api/v2/locations/{locationId}",
    output = models::LocationDefinition,
    areas = ["locations"],
    scopes = ["locations"],
    all_permissions = ["directory:location:edit"]
)]
#[derive(Clone)]
pub struct PatchLocation {
    #[path]
    pub location_id: String,
    #[body]
    pub body: Payload<models::LocationUpdateDefinition>,
}

/// List a location's sub locations.
#[operation(
    method = GET,
    path = "/api/v2/locations/{locationId}/sublocations",
    output = models::LocationEntityListing,
    areas = ["locations"],
    scopes = ["locations", "locations:readonly"]
)]
#[derive(Clone)]
pub struct GetLocationSublocations {
    #[path]
    pub location_id: String,
}
