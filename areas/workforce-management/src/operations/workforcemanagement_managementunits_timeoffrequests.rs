// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add to a workforce management unit's time off requests.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffrequests",
    output = models::TimeOffRequestList,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffRequest:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitTimeoffrequests {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::CreateAdminTimeOffRequest>,
}

/// Query a workforce management unit's time off request integration status.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffrequests/integrationstatus/query",
    output = models::UserTimeOffIntegrationStatusResponseListing,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffRequest:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitTimeoffrequestsIntegrationstatusQuery {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::QueryTimeOffIntegrationStatusRequest>,
}

/// Query a workforce management unit's time off requests.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffrequests/query",
    output = models::TimeOffRequestListing,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffRequest:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitTimeoffrequestsQuery {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::TimeOffRequestQueryBody>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Query a workforce management unit's time off request waitlist positions.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffrequests/waitlistpositions/query",
    output = models::WaitlistPositionListing,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffRequest:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitTimeoffrequestsWaitlistpositionsQuery {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::QueryWaitlistPositionsRequest>,
}

/// Update a user's integration status.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeoffrequests/{timeOffRequestId}/users/{userId}/integrationstatus",
    output = models::UserTimeOffIntegrationStatusResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffRequest:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitTimeoffrequestUserIntegrationstatus {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub time_off_request_id: String,
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::SetTimeOffIntegrationStatusRequest>,
}
