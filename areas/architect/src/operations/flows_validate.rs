// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Start a flow validate job.
#[operation(
    method = POST,
    path = "/api/v2/flows/validate/jobs",
    output = Json,
    areas = ["architect"],
    lifecycle = preview,
    effect = read,
    resend_safe = false,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/flows/validate/jobs/{id}",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostFlowsValidateJobs {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a flow validate job.
#[operation(
    method = GET,
    path = "/api/v2/flows/validate/jobs/{jobId}",
    output = Json,
    areas = ["architect"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetFlowsValidateJob {
    #[path]
    pub job_id: String,
    #[query]
    pub expand: Option<Vec<String>>,
}
