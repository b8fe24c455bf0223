// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get workforce calendar data ICS.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/calendar/data/ics",
    output = String,
    areas = ["workforce-management"],
    produces = ["text/calendar"],
    auth = none
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementCalendarDataIcs {
    #[query(secret)]
    pub calendar_id: String,
}

/// Delete workforce calendar URL ICS.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/calendar/url/ics",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    all_permissions = ["wfm:agentSchedule:sync"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementCalendarUrlIcs {}

/// Get workforce calendar URL ICS.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/calendar/url/ics",
    output = models::CalendarUrlResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    all_permissions = ["wfm:agentSchedule:sync", "wfm:agentSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementCalendarUrlIcs {}

/// Submit workforce calendar URL ICS.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/calendar/url/ics",
    output = models::CalendarUrlResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    all_permissions = ["wfm:agentSchedule:sync", "wfm:agentSchedule:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementCalendarUrlIcs {
    #[query(default = "en-US")]
    pub language: Option<String>,
}
