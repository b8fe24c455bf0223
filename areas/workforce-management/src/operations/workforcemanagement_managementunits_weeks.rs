// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a week's shift trades.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/weeks/{weekDateId}/shifttrades",
    output = models::WeekShiftTradeListResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shiftTradeRequest:view", "wfm:shiftTradeRequest:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitWeekShifttrades {
    #[path]
    pub management_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[query(default = true)]
    pub evaluate_matches: Option<bool>,
    #[query]
    pub include_cross_week_shifts: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Add to a week's shift trades.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/weeks/{weekDateId}/shifttrades",
    output = models::ShiftTradeResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitWeekShifttrades {
    #[path]
    pub management_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[body]
    pub body: Payload<models::AddShiftTradeRequest>,
}

/// Search a week's shift trades.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/weeks/{weekDateId}/shifttrades/search",
    output = models::SearchShiftTradesResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitWeekShifttradesSearch {
    #[path]
    pub management_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[body]
    pub body: Payload<models::SearchShiftTradesRequest>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Submit a week's shift trade state in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/weeks/{weekDateId}/shifttrades/state/bulk",
    output = models::BulkUpdateShiftTradeStateResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate", "wfm:shiftTradeRequest:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitWeekShifttradesStateBulk {
    #[path]
    pub management_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[body]
    pub body: Payload<models::BulkShiftTradeStateUpdateRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// Update a week's shift trade.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/weeks/{weekDateId}/shifttrades/{tradeId}",
    output = models::ShiftTradeResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitWeekShifttrade {
    #[path]
    pub management_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub trade_id: String,
    #[body]
    pub body: Payload<models::PatchShiftTradeRequest>,
}

/// Match a week's shift trade.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/weeks/{weekDateId}/shifttrades/{tradeId}/match",
    output = models::MatchShiftTradeResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitWeekShifttradeMatch {
    #[path]
    pub management_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub trade_id: String,
    #[body]
    pub body: Payload<models::MatchShiftTradeRequest>,
}

/// List a week's schedules.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/weeks/{weekId}/schedules",
    output = models::WeekScheduleListResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:publishedSchedule:view", "wfm:schedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitWeekSchedules {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub week_id: String,
    #[query]
    pub include_only_published: Option<bool>,
    #[query]
    pub earliest_week_date: Option<String>,
    #[query]
    pub latest_week_date: Option<String>,
}

/// Get a week's schedule.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/weeks/{weekId}/schedules/{scheduleId}",
    output = models::WeekScheduleResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:publishedSchedule:view", "wfm:schedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitWeekSchedule {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[query(values = ["generationResults", "headcountForecast"])]
    pub expand: Option<String>,
    #[query]
    pub force_download_service: Option<bool>,
}
