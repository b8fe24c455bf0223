// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a workforce management unit's activity codes.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/activitycodes",
    output = models::ActivityCodeContainer,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:activityCode:add", "wfm:activityCode:delete", "wfm:activityCode:edit",
        "wfm:activityCode:view", "wfm:agent:edit", "wfm:agentSchedule:view", "wfm:agentTimeOffRequest:submit",
        "wfm:agent:view", "wfm:businessUnit:add", "wfm:businessUnit:delete", "wfm:businessUnit:edit",
        "wfm:businessUnit:view", "wfm:historicalAdherence:view", "wfm:shrinkage:view", "wfm:intraday:view",
        "wfm:managementUnit:add", "wfm:managementUnit:delete", "wfm:managementUnit:edit",
        "wfm:managementUnit:view", "wfm:publishedSchedule:view", "wfm:realtimeAdherence:view", "wfm:schedule:add",
        "wfm:schedule:delete", "wfm:schedule:edit", "wfm:schedule:generate", "wfm:schedule:view",
        "wfm:shortTermForecast:add", "wfm:shortTermForecast:delete", "wfm:shortTermForecast:edit",
        "wfm:shortTermForecast:view", "wfm:timeOffRequest:add", "wfm:timeOffRequest:edit",
        "wfm:timeOffRequest:view", "wfm:workPlan:add", "wfm:workPlan:delete", "wfm:workPlan:edit",
        "wfm:workPlan:view", "wfm:workPlanRotation:add", "wfm:workPlanRotation:delete",
        "wfm:workPlanRotation:edit", "wfm:workPlanRotation:view", "wfm:agentSchedulingPreferencesQuery:view",
        "wfm:agentSchedulingPreferences:edit", "wfm:agentSchedulingPreferencesSettings:view",
        "wfm:schedulingPreferencesQuery:view", "wfm:schedulingPreferencesSettings:view",
        "wfm:schedulingPreferencesSettings:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitActivitycodes {
    #[path]
    pub management_unit_id: String,
}
