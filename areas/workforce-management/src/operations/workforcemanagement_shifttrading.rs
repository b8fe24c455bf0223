// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a workforce shift trading trade job.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/shifttrading/trades/jobs",
    output = models::ShiftTradeAddTradeJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeAddTradeJobResponse,
        poll = "/api/v2/workforcemanagement/shifttrading/trades/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementShifttradingTradesJobs {
    #[body]
    pub body: Payload<models::AddShiftTradeJobRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// Get a workforce shift trading trade job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/shifttrading/trades/jobs/{jobId}",
    output = models::ShiftTradeAddTradeJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementShifttradingTradesJob {
    #[path]
    pub job_id: String,
}

/// Start a workforce shift trading trade query job.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/shifttrading/trades/mine/query/jobs",
    output = models::ShiftTradeQueryAgentTradesJobResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeQueryAgentTradesJobResponse,
        poll = "/api/v2/workforcemanagement/shifttrading/trades/mine/query/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementShifttradingTradesMineQueryJobs {
    #[body]
    pub body: Payload<models::QueryAgentShiftTradeListJobRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a workforce shift trading trade query job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/shifttrading/trades/mine/query/jobs/{jobId}",
    output = models::ShiftTradeQueryAgentTradesJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementShifttradingTradesMineQueryJob {
    #[path]
    pub job_id: String,
}

/// Start a job for a workforce shift trading trade.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/shifttrading/trades/{tradeId}/jobs",
    output = models::ShiftTradeUpdateTradeJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeUpdateTradeJobResponse,
        poll = "/api/v2/workforcemanagement/shifttrading/trades/{tradeId}/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementShifttradingTradeJobs {
    #[path]
    pub trade_id: String,
    #[body]
    pub body: Payload<models::UpdateShiftTradeJobRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// Get a workforce shift trading trade's job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/shifttrading/trades/{tradeId}/jobs/{jobId}",
    output = models::ShiftTradeUpdateTradeJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementShifttradingTradeJob {
    #[path]
    pub trade_id: String,
    #[path]
    pub job_id: String,
}

/// Start a match job for a workforce shift trading trade.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/shifttrading/trades/{tradeId}/match/jobs",
    output = models::ShiftTradeMatchTradeJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeMatchTradeJobResponse,
        poll = "/api/v2/workforcemanagement/shifttrading/trades/{tradeId}/match/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementShifttradingTradeMatchJobs {
    #[path]
    pub trade_id: String,
    #[body]
    pub body: Payload<models::MatchShiftTradeJobRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// Get a workforce shift trading trade's match job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/shifttrading/trades/{tradeId}/match/jobs/{jobId}",
    output = models::ShiftTradeMatchTradeJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementShifttradingTradeMatchJob {
    #[path]
    pub trade_id: String,
    #[path]
    pub job_id: String,
}

/// Start a state job for a workforce shift trading trade.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/shifttrading/trades/{tradeId}/state/jobs",
    output = models::ShiftTradeUpdateTradeStateJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"],
    job(
        download = "downloadUrl",
        failure = ["Canceled", "Error"],
        id = ["id"],
        item = models::ShiftTradeUpdateTradeStateJobResponse,
        poll = "/api/v2/workforcemanagement/shifttrading/trades/{tradeId}/state/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementShifttradingTradeStateJobs {
    #[path]
    pub trade_id: String,
    #[body]
    pub body: Payload<models::UpdateShiftTradeStateJobRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// Get a workforce shift trading trade's state job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/shifttrading/trades/{tradeId}/state/jobs/{jobId}",
    output = models::ShiftTradeUpdateTradeStateJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementShifttradingTradeStateJob {
    #[path]
    pub trade_id: String,
    #[path]
    pub job_id: String,
}
