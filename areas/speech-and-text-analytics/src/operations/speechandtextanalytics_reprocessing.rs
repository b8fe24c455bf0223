// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// List speech and text analytics reprocessing jobs.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/reprocessing/jobs",
    output = Json,
    areas = ["speech-and-text-analytics"],
    lifecycle = preview,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsReprocessingJobs {
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
}

/// Start a speech and text analytics reprocessing job.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/reprocessing/jobs",
    output = Json,
    areas = ["speech-and-text-analytics"],
    lifecycle = preview,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/speechandtextanalytics/reprocessing/jobs/{id}",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsReprocessingJobs {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a speech and text analytics reprocessing job.
#[operation(
    method = DELETE,
    path = "/api/v2/speechandtextanalytics/reprocessing/jobs/{jobId}",
    output = Json,
    areas = ["speech-and-text-analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteSpeechandtextanalyticsReprocessingJob {
    #[path]
    pub job_id: String,
}

/// Get a speech and text analytics reprocessing job.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/reprocessing/jobs/{jobId}",
    output = Json,
    areas = ["speech-and-text-analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsReprocessingJob {
    #[path]
    pub job_id: String,
}

/// Get a speech and text analytics reprocessing job's interactions.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/reprocessing/jobs/{jobId}/interactions",
    output = Json,
    areas = ["speech-and-text-analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsReprocessingJobInteractions {
    #[path]
    pub job_id: String,
}
