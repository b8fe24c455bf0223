// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List workforce business units.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits",
    output = models::BusinessUnitListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunits {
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

/// Create a workforce business unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits",
    output = models::BusinessUnitResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:businessUnit:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunits {
    #[body]
    pub body: Payload<models::CreateBusinessUnitRequest>,
    #[query]
    pub include_scheduling_default_message_severities: Option<bool>,
}

/// Delete a workforce business unit.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:businessUnit:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunit {
    #[path]
    pub business_unit_id: String,
}

/// Get a workforce business unit.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}",
    output = models::BusinessUnitResponse,
    areas = ["workforce-management"],
    scopes = ["coaching", "learning", "workforce-management", "workforce-management:readonly"],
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
        "wfm:timeOffRequest:add", "wfm:timeOffRequest:edit", "wfm:timeOffRequest:view", "wfm:timeOffLimit:add",
        "wfm:timeOffLimit:delete", "wfm:timeOffLimit:edit", "wfm:timeOffLimit:view", "wfm:timeOffPlan:add",
        "wfm:timeOffPlan:delete", "wfm:timeOffPlan:edit", "wfm:timeOffPlan:view", "wfm:timeOffRequest:add",
        "wfm:timeOffRequest:edit", "wfm:timeOffRequest:view", "wfm:workPlan:add", "wfm:workPlan:delete",
        "wfm:workPlan:edit", "wfm:workPlan:view", "wfm:workPlanRotation:add", "wfm:workPlanRotation:delete",
        "wfm:workPlanRotation:edit", "wfm:workPlanRotation:view", "coaching:appointment:add",
        "coaching:appointment:edit", "learning:assignment:add", "learning:assignment:reschedule",
        "wfm:agentSchedulingPreferencesQuery:view", "wfm:agentSchedulingPreferences:edit",
        "wfm:agentSchedulingPreferencesSettings:view", "wfm:schedulingPreferencesQuery:view",
        "wfm:schedulingPreferencesSettings:view", "wfm:schedulingPreferencesSettings:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunit {
    #[path]
    pub business_unit_id: String,
    #[query(
        values = ["settings", "settings.timeZone", "settings.startDayOfWeek", "settings.shortTermForecasting",
            "settings.scheduling", "settings.notifications.scheduling", "settings.learning", "settings.coaching"]
    )]
    pub expand: Option<Vec<String>>,
    #[query]
    pub include_scheduling_default_message_severities: Option<bool>,
}

/// Update a workforce business unit.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}",
    output = models::BusinessUnitResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    all_permissions = ["wfm:businessUnit:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunit {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::UpdateBusinessUnitRequest>,
    #[query]
    pub include_scheduling_default_message_severities: Option<bool>,
}
