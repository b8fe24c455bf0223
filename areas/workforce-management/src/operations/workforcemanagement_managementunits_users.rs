// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce management unit's users.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/users",
    output = models::WfmUserEntityListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agent:view", "wfm:historicalAdherence:view", "wfm:publishedSchedule:view",
        "wfm:realtimeAdherence:view", "wfm:schedule:view", "wfm:staffingGroup:view", "wfm:timeOffRequest:view",
        "wfm:workPlanRotation:view", "wfm:workPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitUsers {
    #[path]
    pub management_unit_id: String,
}

/// Start a time off balance job for a user.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/users/{userId}/timeoffbalance/jobs",
    output = models::TimeOffBalancesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffRequest:view"],
    job(
        failure = ["Error"],
        id = ["job.id"],
        item = models::TimeOffBalanceResponse,
        items = "entities",
        poll = "/api/v2/workforcemanagement/timeoffbalance/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitUserTimeoffbalanceJobs {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::TimeOffBalanceRequest>,
}

/// Get a user's time off requests.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/users/{userId}/timeoffrequests",
    output = models::TimeOffRequestList,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffRequest:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitUserTimeoffrequests {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub user_id: String,
    #[query]
    pub recently_reviewed: Option<bool>,
}

/// Estimate a user's time off requests.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/users/{userId}/timeoffrequests/estimate",
    output = models::EstimateAvailableTimeOffResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffRequest:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitUserTimeoffrequestsEstimate {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::EstimateAvailableTimeOffRequest>,
    #[query(values = ["overrideDateType"])]
    pub include_only: Option<String>,
}

/// Get a user's time off request.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/users/{userId}/timeoffrequests/{timeOffRequestId}",
    output = models::TimeOffRequestResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffRequest:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitUserTimeoffrequest {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub user_id: String,
    #[path]
    pub time_off_request_id: String,
}

/// Update a user's time off request.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/users/{userId}/timeoffrequests/{timeOffRequestId}",
    output = models::TimeOffRequestResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffRequest:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitUserTimeoffrequest {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub user_id: String,
    #[path]
    pub time_off_request_id: String,
    #[body]
    pub body: Payload<models::AdminTimeOffRequestPatch>,
}

/// Start a time off balance job for a time off request.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/users/{userId}/timeoffrequests/{timeOffRequestId}/timeoffbalance/jobs",
    output = models::TimeOffBalancesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffRequest:view"],
    job(
        failure = ["Error"],
        id = ["job.id"],
        item = models::TimeOffBalanceResponse,
        items = "entities",
        poll = "/api/v2/workforcemanagement/timeoffbalance/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitUserTimeoffrequestTimeoffbalanceJobs {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub user_id: String,
    #[path]
    pub time_off_request_id: String,
}

/// Get a time off request's time off limits.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/users/{userId}/timeoffrequests/{timeOffRequestId}/timeofflimits",
    output = models::QueryTimeOffLimitValuesResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    all_permissions = ["wfm:timeOffRequest:view", "wfm:timeOffLimit:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitUserTimeoffrequestTimeofflimits {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub user_id: String,
    #[path]
    pub time_off_request_id: String,
}
