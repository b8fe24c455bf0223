// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List architect emergency groups.
#[operation(
    method = GET,
    path = "/api/v2/architect/emergencygroups",
    output = models::EmergencyGroupListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:emergencyGroup:view"],
    paging(
        item = models::EmergencyGroup,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectEmergencygroups {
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
}

/// Create an architect emergency group.
#[operation(
    method = POST,
    path = "/api/v2/architect/emergencygroups",
    output = models::EmergencyGroup,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:emergencyGroup:add"]
)]
#[derive(Clone)]
pub struct PostArchitectEmergencygroups {
    #[body]
    pub body: Payload<models::EmergencyGroup>,
}

/// List architect emergency group division views.
#[operation(
    method = GET,
    path = "/api/v2/architect/emergencygroups/divisionviews",
    output = models::EmergencyGroupDivisionViewEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:emergencyGroup:search"],
    paging(
        item = models::EmergencyGroupDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectEmergencygroupsDivisionviews {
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

/// Delete an architect emergency group.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/emergencygroups/{emergencyGroupId}",
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:emergencyGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteArchitectEmergencygroup {
    #[path]
    pub emergency_group_id: String,
}

/// Get an architect emergency group.
#[operation(
    method = GET,
    path = "/api/v2/architect/emergencygroups/{emergencyGroupId}",
    output = models::EmergencyGroup,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:emergencyGroup:view"]
)]
#[derive(Clone)]
pub struct GetArchitectEmergencygroup {
    #[path]
    pub emergency_group_id: String,
}

/// Replace an architect emergency group.
#[operation(
    method = PUT,
    path = "/api/v2/architect/emergencygroups/{emergencyGroupId}",
    output = models::EmergencyGroup,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:emergencyGroup:edit"]
)]
#[derive(Clone)]
pub struct PutArchitectEmergencygroup {
    #[path]
    pub emergency_group_id: String,
    #[body]
    pub body: Payload<models::EmergencyGroup>,
}
