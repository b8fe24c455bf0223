// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a workforce business unit's management units.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/managementunits",
    output = models::ManagementUnitListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitManagementunits {
    #[path]
    pub business_unit_id: String,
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
