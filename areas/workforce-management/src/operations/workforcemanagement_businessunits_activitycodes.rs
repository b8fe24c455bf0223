// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List a workforce business unit's activity codes.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activitycodes",
    output = models::BusinessUnitActivityCodeListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentSchedule:view", "wfm:agentTimeOffRequest:submit", "wfm:activityCode:add",
        "wfm:activityCode:delete", "wfm:activityCode:edit", "wfm:activityCode:view", "wfm:agent:edit",
        "wfm:agent:view", "wfm:businessUnit:add", "wfm:businessUnit:delete", "wfm:businessUnit:edit",
        "wfm:businessUnit:view", "wfm:historicalAdherence:view", "wfm:shrinkage:view", "wfm:intraday:view",
        "wfm:managementUnit:add", "wfm:managementUnit:delete", "wfm:managementUnit:edit",
        "wfm:managementUnit:view", "wfm:realtimeAdherence:view", "wfm:schedule:add", "wfm:schedule:delete",
        "wfm:schedule:edit", "wfm:schedule:generate", "wfm:schedule:view", "wfm:publishedSchedule:view",
        "wfm:serviceGoalTemplate:add", "wfm:serviceGoalTemplate:delete", "wfm:serviceGoalTemplate:edit",
        "wfm:serviceGoalTemplate:view", "wfm:planningGroup:add", "wfm:planningGroup:delete",
        "wfm:planningGroup:edit", "wfm:planningGroup:view", "wfm:shiftTradeRequest:edit",
        "wfm:shiftTradeRequest:view", "wfm:shortTermForecast:add", "wfm:shortTermForecast:delete",
        "wfm:shortTermForecast:edit", "wfm:shortTermForecast:view", "wfm:timeOffLimit:add",
        "wfm:timeOffLimit:delete", "wfm:timeOffLimit:edit", "wfm:timeOffLimit:view", "wfm:timeOffPlan:add",
        "wfm:timeOffPlan:delete", "wfm:timeOffPlan:edit", "wfm:timeOffPlan:view", "wfm:timeOffRequest:add",
        "wfm:timeOffRequest:edit", "wfm:timeOffRequest:view", "wfm:workPlan:add", "wfm:workPlan:delete",
        "wfm:workPlan:edit", "wfm:workPlan:view", "wfm:workPlanRotation:add", "wfm:workPlanRotation:delete",
        "wfm:workPlanRotation:edit", "wfm:workPlanRotation:view", "wfm:agentSchedulingPreferencesQuery:view",
        "wfm:agentSchedulingPreferences:edit", "wfm:agentSchedulingPreferencesSettings:view",
        "wfm:schedulingPreferencesQuery:view", "wfm:schedulingPreferencesSettings:view",
        "wfm:schedulingPreferencesSettings:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitActivitycodes {
    #[path]
    pub business_unit_id: String,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Add to a workforce business unit's activity codes.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activitycodes",
    output = models::BusinessUnitActivityCode,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:activityCode:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitActivitycodes {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::CreateActivityCodeRequest>,
}

/// Update a workforce business unit's activity codes in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activitycodes/bulk",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitActivitycodesBulk {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a workforce business unit's activity code.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activitycodes/{activityCodeId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:activityCode:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitActivitycode {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub activity_code_id: String,
}

/// Get a workforce business unit's activity code.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activitycodes/{activityCodeId}",
    output = models::BusinessUnitActivityCode,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:activityCode:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitActivitycode {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub activity_code_id: String,
}

/// Update a workforce business unit's activity code.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activitycodes/{activityCodeId}",
    output = models::BusinessUnitActivityCode,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:activityCode:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitActivitycode {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub activity_code_id: String,
    #[body]
    pub body: Payload<models::UpdateActivityCodeRequest>,
}
