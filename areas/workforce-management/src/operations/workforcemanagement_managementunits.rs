// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List workforce management units.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits",
    output = models::ManagementUnitListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    paging(
        item = models::ManagementUnit,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunits {
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query(values = ["details"])]
    pub expand: Option<String>,
    #[query(
        values = ["AgentHistoricalAdherence", "AgentHistoricalAdherenceConformance", "AgentSchedule",
            "AgentAdherenceAdjustments", "AgentTimeOffRequest", "AgentWorkPlanBid", "AgentScheduleBid",
            "AgentShiftTrade", "AlternativeShift", "Coaching", "Learning", "AgentUnavailableTimes",
            "AgentSelfScheduleJob", "AgentSelfScheduleOffers", "AgentSelfScheduleQuery",
            "AgentSelfScheduleActivityMove", "SelfScheduleSettings", "AgentSelfScheduleSettings",
            "AgentOpportunitiesQuery", "AgentOpportunitiesEnrollments", "AgentOpportunitiesEnrollmentsStatuses",
            "AgentSchedulingPreferencesQuery", "AgentSchedulingPreferences", "AgentSchedulingPreferencesSettings",
            "ActivityCodes", "ActivityPlans", "AdherenceAdjustmentsSettings", "AdherenceAdjustmentsReasonCodes",
            "AdherenceAdjustments", "UnavailableTimes", "Agents", "BuActivityCodes", "BusinessUnits",
            "CapacityPlan", "CapacityPlanForecastInputs", "CapacityPlanPerformancePrediction",
            "ContinuousForecast", "HistoricalAdherence", "HistoricalShrinkage", "IntradayMonitoring",
            "BuIntradayMonitoring", "ManagementUnits", "RealTimeAdherence", "Schedules", "BuSchedules",
            "ServiceGoalTemplates", "PlanningGroups", "LongTermStaffing", "ShiftTrading", "ShortTermForecasts",
            "BuShortTermForecasts", "StaffingGroups", "TimeOffPlans", "TimeOffRequests", "TimeOffLimits",
            "WorkPlanBids", "WorkPlanBidGroups", "WorkPlanRotations", "WorkPlans", "ScheduleBid",
            "ScheduleBidGroup", "Opportunities", "OpportunitiesQuery", "OpportunitiesEnrollmentsQuery",
            "OpportunitiesExternalActivitiesQuery", "OpportunitiesStatuses", "OpportunitiesEnrollmentsStatuses",
            "SchedulingPreferencesQuery", "SchedulingPreferencesSettings", "DecisionMetrics"]
    )]
    pub feature: Option<String>,
    #[query]
    pub division_id: Option<String>,
}

/// Create a workforce management unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits",
    output = models::ManagementUnit,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    all_permissions = ["wfm:managementUnit:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunits {
    #[body]
    pub body: Payload<models::CreateManagementUnitApiRequest>,
}

/// Delete a workforce management unit.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:managementUnit:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementManagementunit {
    #[path]
    pub management_unit_id: String,
}

/// Get a workforce management unit.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}",
    output = models::ManagementUnit,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:activityCode:add", "wfm:activityCode:delete", "wfm:activityCode:edit",
        "wfm:activityCode:view", "wfm:agent:edit", "wfm:agentSchedule:view", "wfm:agentTimeOffRequest:submit",
        "wfm:agent:view", "wfm:businessUnit:add", "wfm:businessUnit:delete", "wfm:businessUnit:edit",
        "wfm:businessUnit:view", "wfm:historicalAdherence:view", "wfm:shrinkage:view", "wfm:intraday:view",
        "wfm:managementUnit:add", "wfm:managementUnit:delete", "wfm:managementUnit:edit",
        "wfm:managementUnit:view", "wfm:publishedSchedule:view", "wfm:realtimeAdherence:view", "wfm:schedule:add",
        "wfm:schedule:delete", "wfm:schedule:edit", "wfm:schedule:generate", "wfm:schedule:view",
        "wfm:serviceGoalTemplate:add", "wfm:serviceGoalTemplate:delete", "wfm:serviceGoalTemplate:edit",
        "wfm:serviceGoalTemplate:view", "wfm:planningGroup:add", "wfm:planningGroup:delete",
        "wfm:planningGroup:edit", "wfm:planningGroup:view", "wfm:shiftTradeRequest:edit",
        "wfm:shiftTradeRequest:view", "wfm:agentShiftTradeRequest:participate", "wfm:shortTermForecast:add",
        "wfm:shortTermForecast:delete", "wfm:shortTermForecast:edit", "wfm:shortTermForecast:view",
        "wfm:staffingGroup:add", "wfm:staffingGroup:delete", "wfm:staffingGroup:edit", "wfm:staffingGroup:view",
        "wfm:timeOffLimit:add", "wfm:timeOffLimit:delete", "wfm:timeOffLimit:edit", "wfm:timeOffLimit:view",
        "wfm:timeOffPlan:add", "wfm:timeOffPlan:delete", "wfm:timeOffPlan:edit", "wfm:timeOffPlan:view",
        "wfm:timeOffRequest:add", "wfm:timeOffRequest:edit", "wfm:timeOffRequest:view", "wfm:workPlan:add",
        "wfm:workPlan:delete", "wfm:workPlan:edit", "wfm:workPlan:view", "wfm:workPlanRotation:add",
        "wfm:workPlanRotation:delete", "wfm:workPlanRotation:edit", "wfm:workPlanRotation:view",
        "wfm:agentSchedulingPreferencesQuery:view", "wfm:agentSchedulingPreferences:edit",
        "wfm:agentSchedulingPreferencesSettings:view", "wfm:schedulingPreferencesQuery:view",
        "wfm:schedulingPreferencesSettings:view", "wfm:schedulingPreferencesSettings:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunit {
    #[path]
    pub management_unit_id: String,
    #[query(
        values = ["settings", "settings.adherence", "settings.timeOff", "settings.scheduling",
            "settings.shortTermForecasting", "settings.shiftTrading"]
    )]
    pub expand: Option<Vec<String>>,
}

/// Update a workforce management unit.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}",
    output = models::ManagementUnit,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:managementUnit:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunit {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::UpdateManagementUnitRequest>,
}
