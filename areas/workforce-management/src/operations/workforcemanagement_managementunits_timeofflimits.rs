// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce management unit's time off limits.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeofflimits",
    output = models::TimeOffLimitListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffLimit:view", "wfm:timeOffPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitTimeofflimits {
    #[path]
    pub management_unit_id: String,
}

/// Add to a workforce management unit's time off limits.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeofflimits",
    output = models::TimeOffLimit,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffLimit:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitTimeofflimits {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::CreateTimeOffLimitRequest>,
}

/// Query a workforce management unit's time off limit values.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeofflimits/values/query",
    output = models::QueryTimeOffLimitValuesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffLimit:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitTimeofflimitsValuesQuery {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::QueryTimeOffLimitValuesRequest>,
}

/// Delete a workforce management unit's time off limit.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeofflimits/{timeOffLimitId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffLimit:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementManagementunitTimeofflimit {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
}

/// Get a workforce management unit's time off limit.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeofflimits/{timeOffLimitId}",
    output = models::TimeOffLimit,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffLimit:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitTimeofflimit {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
}

/// Update a workforce management unit's time off limit.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeofflimits/{timeOffLimitId}",
    output = models::TimeOffLimit,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffLimit:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitTimeofflimit {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
    #[body]
    pub body: Payload<models::UpdateTimeOffLimitRequest>,
}

/// Replace a time off limit's values.
#[operation(
    method = PUT,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/timeofflimits/{timeOffLimitId}/values",
    output = models::TimeOffLimit,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffLimit:edit"]
)]
#[derive(Clone)]
pub struct PutWorkforcemanagementManagementunitTimeofflimitValues {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
    #[body]
    pub body: Payload<models::SetTimeOffLimitValuesRequest>,
}
