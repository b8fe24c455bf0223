// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List workforce adherence.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/adherence",
    output = Vec<models::UserScheduleAdherence>,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:realtimeAdherence:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAdherence {
    #[query]
    pub user_id: Vec<String>,
}

/// Create a workforce adherence explanation.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/adherence/explanations",
    output = models::AdherenceExplanationAsyncResponse,
    status = 202,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentAdherenceExplanation:submit"],
    job(
        download = "downloadUrl",
        failure = ["Error"],
        id = ["job.id"],
        item = models::AdherenceExplanationJob,
        poll = "/api/v2/workforcemanagement/adherence/explanations/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAdherenceExplanations {
    #[body]
    pub body: Payload<models::AddAdherenceExplanationAgentRequest>,
}

/// Get a workforce adherence explanation job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/adherence/explanations/jobs/{jobId}",
    output = models::AdherenceExplanationJob,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAdherenceExplanationsJob {
    #[path]
    pub job_id: String,
}

/// Query workforce adherence explanations.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/adherence/explanations/query",
    output = models::QueryAdherenceExplanationsResponse,
    status = 202,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAdherenceExplanation:submit"],
    job(
        download = "downloadUrl",
        failure = ["Error"],
        id = ["job.id"],
        item = models::AdherenceExplanationJob,
        poll = "/api/v2/workforcemanagement/adherence/explanations/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAdherenceExplanationsQuery {
    #[body]
    pub body: Payload<models::AgentQueryAdherenceExplanationsRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a workforce adherence explanation.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/adherence/explanations/{explanationId}",
    output = models::AdherenceExplanationResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentAdherenceExplanation:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAdherenceExplanation {
    #[path]
    pub explanation_id: String,
}

/// Submit workforce adherence historical.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/adherence/historical",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = retired,
    effect = read,
    resend_safe = false,
    job(
        download = "downloadUrls",
        failure = ["Error"],
        id = ["jobId", "id"],
        item = models::WfmHistoricalAdherenceResponse,
        poll = "/api/v2/workforcemanagement/adherence/historical/jobs/{id}",
        state = ["queryState"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAdherenceHistorical {
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}

/// Submit workforce adherence historical in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/adherence/historical/bulk",
    output = models::WfmHistoricalAdherenceBulkResponse,
    status = 202,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:historicalAdherence:view"],
    job(
        download = "downloadUrls",
        failure = ["Error"],
        id = ["job.id"],
        item = models::WfmHistoricalAdherenceBulkResponse,
        poll = "/api/v2/workforcemanagement/adherence/historical/bulk/jobs/{id}",
        state = ["job.status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAdherenceHistoricalBulk {
    #[body]
    pub body: Payload<models::WfmHistoricalAdherenceBulkQuery>,
}

/// Get a workforce adherence historical job in bulk.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/adherence/historical/bulk/jobs/{jobId}",
    output = models::WfmHistoricalAdherenceBulkResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAdherenceHistoricalBulkJob {
    #[path]
    pub job_id: String,
}

/// Get a workforce adherence historical job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/adherence/historical/jobs/{jobId}",
    output = models::WfmHistoricalAdherenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:historicalAdherence:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAdherenceHistoricalJob {
    #[path]
    pub job_id: String,
}
