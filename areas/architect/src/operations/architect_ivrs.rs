// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List architect IVRs.
#[operation(
    method = GET,
    path = "/api/v2/architect/ivrs",
    output = models::IVREntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:callRoute:view"],
    paging(
        item = models::IVR,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectIvrs {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub dnis: Option<String>,
    #[query]
    pub schedule_group: Option<String>,
    #[query(values = ["identityresolution"])]
    pub expand: Option<Vec<String>>,
}

/// Create an architect IVR.
#[operation(
    method = POST,
    path = "/api/v2/architect/ivrs",
    output = models::IVR,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:callRoute:add"]
)]
#[derive(Clone)]
pub struct PostArchitectIvrs {
    #[body]
    pub body: Payload<models::IVR>,
}

/// List architect IVR division views.
#[operation(
    method = GET,
    path = "/api/v2/architect/ivrs/divisionviews",
    output = models::IVRDivisionViewEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:callRoute:search"],
    paging(
        item = models::IVRDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectIvrsDivisionviews {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "ASC")]
    pub sort_order: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Delete an architect IVR.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/ivrs/{ivrId}",
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:callRoute:delete"]
)]
#[derive(Clone)]
pub struct DeleteArchitectIvr {
    #[path]
    pub ivr_id: String,
}

/// Get an architect IVR.
#[operation(
    method = GET,
    path = "/api/v2/architect/ivrs/{ivrId}",
    output = models::IVR,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:callRoute:view"]
)]
#[derive(Clone)]
pub struct GetArchitectIvr {
    #[path]
    pub ivr_id: String,
}

/// Replace an architect IVR.
#[operation(
    method = PUT,
    path = "/api/v2/architect/ivrs/{ivrId}",
    output = models::IVR,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:callRoute:edit"]
)]
#[derive(Clone)]
pub struct PutArchitectIvr {
    #[path]
    pub ivr_id: String,
    #[body]
    pub body: Payload<models::IVR>,
}

/// Get an architect IVR's identity resolution.
#[operation(
    method = GET,
    path = "/api/v2/architect/ivrs/{ivrId}/identityresolution",
    output = models::IVRIdentityResolutionConfig,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:callRoute:view", "routing:identityResolutionIvr:view"]
)]
#[derive(Clone)]
pub struct GetArchitectIvrIdentityresolution {
    #[path]
    pub ivr_id: String,
}

/// Replace an architect IVR's identity resolution.
#[operation(
    method = PUT,
    path = "/api/v2/architect/ivrs/{ivrId}/identityresolution",
    output = models::IVRIdentityResolutionConfig,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:callRoute:edit", "routing:identityResolutionIvr:edit"]
)]
#[derive(Clone)]
pub struct PutArchitectIvrIdentityresolution {
    #[path]
    pub ivr_id: String,
    #[body]
    pub body: Payload<models::IVRIdentityResolutionConfig>,
}
