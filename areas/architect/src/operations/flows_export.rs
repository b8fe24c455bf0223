// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a flow export job.
#[operation(
    method = POST,
    path = "/api/v2/flows/export/jobs",
    output = models::RegisterArchitectExportJobResponse,
    areas = ["architect"],
    effect = read,
    resend_safe = false,
    scopes = ["architect"],
    all_permissions = ["architect:jobExport:create"],
    job(
        download = "downloadUrl",
        failure = ["Failure"],
        id = ["id"],
        item = models::ArchitectExportJobStateResponse,
        poll = "/api/v2/flows/export/jobs/{id}",
        state = ["status"],
        success = ["Success"]
    )
)]
#[derive(Clone)]
pub struct PostFlowsExportJobs {
    #[body]
    pub body: Payload<models::RegisterArchitectExportJob>,
}

/// Get a flow export job.
#[operation(
    method = GET,
    path = "/api/v2/flows/export/jobs/{jobId}",
    output = models::ArchitectExportJobStateResponse,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:jobExport:view"]
)]
#[derive(Clone)]
pub struct GetFlowsExportJob {
    #[path]
    pub job_id: String,
    #[query(values = ["messages"])]
    pub expand: Option<Vec<String>>,
}
