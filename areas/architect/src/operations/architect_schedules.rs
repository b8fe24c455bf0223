// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List architect schedules.
#[operation(
    method = GET,
    path = "/api/v2/architect/schedules",
    output = models::ScheduleEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:schedule:view"],
    paging(
        item = models::Schedule,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectSchedules {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Create an architect schedule.
#[operation(
    method = POST,
    path = "/api/v2/architect/schedules",
    output = models::Schedule,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:schedule:add"]
)]
#[derive(Clone)]
pub struct PostArchitectSchedules {
    #[body]
    pub body: Payload<models::Schedule>,
}

/// List architect schedule division views.
#[operation(
    method = GET,
    path = "/api/v2/architect/schedules/divisionviews",
    output = models::ScheduleDivisionViewEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:schedule:search"],
    paging(
        item = models::SchedulesDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectSchedulesDivisionviews {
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

/// Delete an architect schedule.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/schedules/{scheduleId}",
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:schedule:delete"]
)]
#[derive(Clone)]
pub struct DeleteArchitectSchedule {
    #[path]
    pub schedule_id: String,
}

/// Get an architect schedule.
#[operation(
    method = GET,
    path = "/api/v2/architect/schedules/{scheduleId}",
    output = models::Schedule,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["routing:schedule:view"]
)]
#[derive(Clone)]
pub struct GetArchitectSchedule {
    #[path]
    pub schedule_id: String,
}

/// Replace an architect schedule.
#[operation(
    method = PUT,
    path = "/api/v2/architect/schedules/{scheduleId}",
    output = models::Schedule,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["routing:schedule:edit"]
)]
#[derive(Clone)]
pub struct PutArchitectSchedule {
    #[path]
    pub schedule_id: String,
    #[body]
    pub body: Payload<models::Schedule>,
}
