// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a workforce alternative shift offer job.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/alternativeshifts/offers/jobs",
    output = models::AlternativeShiftAsyncResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAlternativeShift:submit"],
    job(
        download = "downloadUrl",
        failure = ["Error"],
        id = ["job.id"],
        item = models::AlternativeShiftJobResponse,
        poll = "/api/v2/workforcemanagement/alternativeshifts/offers/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAlternativeshiftsOffersJobs {
    #[body]
    pub body: Payload<models::AlternativeShiftOffersRequest>,
}

/// Get a workforce alternative shift offer job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/alternativeshifts/offers/jobs/{jobId}",
    output = models::AlternativeShiftJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAlternativeShift:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAlternativeshiftsOffersJob {
    #[path]
    pub job_id: String,
}

/// Start a workforce alternative shift offer search job.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/alternativeshifts/offers/search/jobs",
    output = models::AlternativeShiftAsyncResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAlternativeShift:submit"],
    job(
        download = "downloadUrl",
        failure = ["Error"],
        id = ["job.id"],
        item = models::AlternativeShiftJobResponse,
        poll = "/api/v2/workforcemanagement/alternativeshifts/offers/search/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAlternativeshiftsOffersSearchJobs {
    #[body]
    pub body: Payload<models::AlternativeShiftSearchOffersRequest>,
}

/// Get a workforce alternative shift offer search job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/alternativeshifts/offers/search/jobs/{jobId}",
    output = models::AlternativeShiftJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAlternativeShift:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAlternativeshiftsOffersSearchJob {
    #[path]
    pub job_id: String,
}

/// Get workforce alternative shift settings.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/alternativeshifts/settings",
    output = models::AlternativeShiftBuSettingsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAlternativeShift:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAlternativeshiftsSettings {}

/// Get workforce alternative shift trades.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/alternativeshifts/trades",
    output = models::ListAlternativeShiftTradesResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAlternativeShift:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAlternativeshiftsTrades {
    #[query]
    pub force_async: Option<bool>,
}

/// Create a workforce alternative shift trade.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/alternativeshifts/trades",
    output = models::AlternativeShiftTradeResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAlternativeShift:submit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAlternativeshiftsTrades {
    #[body]
    pub body: Payload<models::CreateAlternativeShiftTradeRequest>,
}

/// Get a workforce alternative shift trade job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/alternativeshifts/trades/jobs/{jobId}",
    output = models::AlternativeShiftJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAlternativeShift:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAlternativeshiftsTradesJob {
    #[path]
    pub job_id: String,
}

/// Update workforce alternative shift trade state jobs.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/alternativeshifts/trades/state/jobs",
    output = models::AlternativeShiftAsyncResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:alternativeShift:edit"],
    job(
        download = "downloadUrl",
        failure = ["Error"],
        id = ["job.id"],
        item = models::AlternativeShiftJobResponse,
        poll = "/api/v2/workforcemanagement/alternativeshifts/trades/state/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementAlternativeshiftsTradesStateJobs {
    #[body]
    pub body: Payload<models::AdminBulkUpdateAlternativeShiftTradeStateRequest>,
}

/// Get a workforce alternative shift trade state job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/alternativeshifts/trades/state/jobs/{jobId}",
    output = models::AlternativeShiftJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:alternativeShift:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAlternativeshiftsTradesStateJob {
    #[path]
    pub job_id: String,
}

/// Get a workforce alternative shift trade.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/alternativeshifts/trades/{tradeId}",
    output = models::AlternativeShiftTradeResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAlternativeShift:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAlternativeshiftsTrade {
    #[path]
    pub trade_id: String,
}

/// Update a workforce alternative shift trade.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/alternativeshifts/trades/{tradeId}",
    output = models::AlternativeShiftTradeResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentAlternativeShift:submit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementAlternativeshiftsTrade {
    #[path]
    pub trade_id: String,
    #[body]
    pub body: Payload<models::AgentUpdateAlternativeShiftTradeRequest>,
}
