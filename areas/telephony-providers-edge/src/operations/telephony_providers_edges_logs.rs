// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a log job for a telephony provider edge.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/logs/jobs",
    output = models::EdgeLogsJobResponse,
    status = 202,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeLogsJobs {
    #[path]
    pub edge_id: String,
    #[body]
    pub body: Payload<models::EdgeLogsJobRequest>,
}

/// Get a telephony provider edge's log job.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/logs/jobs/{jobId}",
    output = Option<models::EdgeLogsJob>,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeLogsJob {
    #[path]
    pub edge_id: String,
    #[path]
    pub job_id: String,
}

/// Submit a log job's upload.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/{edgeId}/logs/jobs/{jobId}/upload",
    status = 202,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgeLogsJobUpload {
    #[path]
    pub edge_id: String,
    #[path]
    pub job_id: String,
    #[body]
    pub body: Payload<models::EdgeLogsJobUploadRequest>,
}
