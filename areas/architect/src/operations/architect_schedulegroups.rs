// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List architect schedule groups.
#[operation(
    method = GET,
    path = "/api/v2/architect/schedulegroups",
    output = models::ScheduleGroupEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:scheduleGroup:view"],
    paging(
        item = models::ScheduleGroup,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectSchedulegroups {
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
    pub schedule_ids: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Create an architect schedule group.
#[operation(
    method = POST,
    path = "/api/v2/architect/schedulegroups",
    output = models::ScheduleGroup,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:scheduleGroup:add"]
)]
#[derive(Clone)]
pub struct PostArchitectSchedulegroups {
    #[body]
    pub body: Payload<models::ScheduleGroup>,
}

/// List architect schedule group division views.
#[operation(
    method = GET,
    path = "/api/v2/architect/schedulegroups/divisionviews",
    output = models::ScheduleGroupDivisionViewEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:scheduleGroup:search"],
    paging(
        item = models::ScheduleGroupDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectSchedulegroupsDivisionviews {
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

/// Delete an architect schedule group.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/schedulegroups/{scheduleGroupId}",
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:scheduleGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteArchitectSchedulegroup {
    #[path]
    pub schedule_group_id: String,
}

/// Get an architect schedule group.
#[operation(
    method = GET,
    path = "/api/v2/architect/schedulegroups/{scheduleGroupId}",
    output = models::ScheduleGroup,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:scheduleGroup:view"]
)]
#[derive(Clone)]
pub struct GetArchitectSchedulegroup {
    #[path]
    pub schedule_group_id: String,
}

/// Replace an architect schedule group.
#[operation(
    method = PUT,
    path = "/api/v2/architect/schedulegroups/{scheduleGroupId}",
    output = models::ScheduleGroup,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:scheduleGroup:edit"]
)]
#[derive(Clone)]
pub struct PutArchitectSchedulegroup {
    #[path]
    pub schedule_group_id: String,
    #[body]
    pub body: Payload<models::ScheduleGroup>,
}
