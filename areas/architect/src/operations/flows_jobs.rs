// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a flow job.
#[operation(
    method = POST,
    path = "/api/v2/flows/jobs",
    output = models::RegisterArchitectJobResponse,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:job:create"],
    job(
        failure = ["Failure"],
        id = ["id"],
        item = models::ArchitectJobStateResponse,
        poll = "/api/v2/flows/jobs/{id}",
        state = ["status"],
        success = ["Success"]
    ),
    upload(headers = "headers", url = "presignedUrl")
)]
#[derive(Clone)]
pub struct PostFlowsJobs {
    #[body]
    pub body: Option<Payload<models::RegisterArchitectJobRequest>>,
}

/// Get a flow job.
#[operation(
    method = GET,
    path = "/api/v2/flows/jobs/{jobId}",
    output = models::ArchitectJobStateResponse,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:job:view"]
)]
#[derive(Clone)]
pub struct GetFlowsJob {
    #[path]
    pub job_id: String,
    #[query(values = ["messages"])]
    pub expand: Option<Vec<String>>,
}
