// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a shift trading trade evaluate job for a workforce business unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/trades/evaluate/jobs",
    output = models::ShiftTradeEvaluateTradesBuJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:shiftTradeRequest:view", "wfm:shiftTradeRequest:edit"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeEvaluateTradesBuJobResponse,
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/trades/evaluate/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitShifttradingTradesEvaluateJobs {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::EvaluateShiftTradeListJobRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a workforce business unit's shift trading trade evaluate job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/trades/evaluate/jobs/{jobId}",
    output = models::ShiftTradeEvaluateTradesBuJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shiftTradeRequest:view", "wfm:shiftTradeRequest:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitShifttradingTradesEvaluateJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}

/// Start a shift trading trade query job for a workforce business unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/trades/query/jobs",
    output = models::ShiftTradeQueryTradesBuJobResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:shiftTradeRequest:view", "wfm:shiftTradeRequest:edit"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeQueryTradesBuJobResponse,
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/trades/query/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitShifttradingTradesQueryJobs {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryShiftTradeListJobRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a workforce business unit's shift trading trade query job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/trades/query/jobs/{jobId}",
    output = models::ShiftTradeQueryTradesBuJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shiftTradeRequest:view", "wfm:shiftTradeRequest:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitShifttradingTradesQueryJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}

/// Start a shift trading trade state job for a workforce business unit in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/trades/state/bulk/jobs",
    output = models::ShiftTradeBulkUpdateTradeStateBuJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:shiftTradeRequest:edit"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeBulkUpdateTradeStateBuJobResponse,
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/trades/state/bulk/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitShifttradingTradesStateBulkJobs {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BulkUpdateShiftTradeListJobRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a workforce business unit's shift trading trade state job in bulk.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/trades/state/bulk/jobs/{jobId}",
    output = models::ShiftTradeBulkUpdateTradeStateBuJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shiftTradeRequest:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitShifttradingTradesStateBulkJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}

/// Start a shift trading unmatched search job for a workforce business unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/unmatched/search/jobs",
    output = models::ShiftTradeSearchUnmatchedTradesBuJobResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeSearchUnmatchedTradesBuJobResponse,
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/unmatched/search/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitShifttradingUnmatchedSearchJobs {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::SearchUnmatchedShiftTradeListJobRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a workforce business unit's shift trading unmatched search job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/unmatched/search/jobs/{jobId}",
    output = models::ShiftTradeSearchUnmatchedTradesBuJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitShifttradingUnmatchedSearchJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}

/// Start a shift trading week summary job for a workforce business unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/weeks/summary/jobs",
    output = models::ShiftTradeQueryWeekSummariesBuJobResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:shiftTradeRequest:view", "wfm:shiftTradeRequest:edit"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeQueryWeekSummariesBuJobResponse,
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/weeks/summary/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitShifttradingWeeksSummaryJobs {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryWeekSummaryListJobRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// Get a workforce business unit's shift trading week summary job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/shifttrading/weeks/summary/jobs/{jobId}",
    output = models::ShiftTradeQueryWeekSummariesBuJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shiftTradeRequest:view", "wfm:shiftTradeRequest:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitShifttradingWeeksSummaryJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}
