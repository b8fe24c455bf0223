// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List recording jobs.
#[operation(
    method = GET,
    path = "/api/v2/recording/jobs",
    output = models::RecordingJobEntityListing,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    all_permissions = ["recording:job:view"],
    paging(
        item = models::RecordingJob,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRecordingJobs {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "userId", values = ["userId", "dateCreated"])]
    pub sort_by: Option<String>,
    #[query(values = ["FULFILLED", "PENDING", "READY", "PROCESSING", "CANCELLED", "FAILED"])]
    pub state: Option<String>,
    #[query]
    pub show_only_my_jobs: Option<bool>,
    #[query(values = ["ARCHIVE", "DELETE", "EXPORT"])]
    pub job_type: Option<String>,
    #[query]
    pub include_total: Option<bool>,
    #[query]
    pub cursor: Option<String>,
}

/// Start a recording job.
#[operation(
    method = POST,
    path = "/api/v2/recording/jobs",
    output = models::RecordingJob,
    status = 202,
    areas = ["recording"],
    scopes = ["recordings"],
    all_permissions = ["recording:job:add"],
    job(
        failure = ["CANCELLED", "FAILED"],
        id = ["id"],
        item = models::RecordingJob,
        poll = "/api/v2/recording/jobs/{id}",
        resting = ["READY"],
        state = ["state"],
        success = ["FULFILLED"]
    ),
    inverse(none = "it starts work that cannot be called back")
)]
#[derive(Clone)]
pub struct PostRecordingJobs {
    #[body]
    pub body: Payload<models::RecordingJobsQuery>,
}

/// Delete a recording job.
#[operation(
    method = DELETE,
    path = "/api/v2/recording/jobs/{jobId}",
    status = 204,
    areas = ["recording"],
    scopes = ["recordings"],
    all_permissions = ["recording:job:delete"]
)]
#[derive(Clone)]
pub struct DeleteRecordingJob {
    #[path]
    pub job_id: String,
}

/// Get a recording job.
#[operation(
    method = GET,
    path = "/api/v2/recording/jobs/{jobId}",
    output = models::RecordingJob,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    all_permissions = ["recording:job:view"]
)]
#[derive(Clone)]
pub struct GetRecordingJob {
    #[path]
    pub job_id: String,
}

/// Replace a recording job.
#[operation(
    method = PUT,
    path = "/api/v2/recording/jobs/{jobId}",
    output = models::RecordingJob,
    areas = ["recording"],
    effect = delete,
    resend_safe = false,
    scopes = ["recordings"],
    all_permissions = ["recording:job:edit", "recording:recording:editRetention",
        "recording:screenRecording:editRetention", "recording:snippetRecording:editRetention"],
    inverse(none = "it starts work that cannot be called back")
)]
#[derive(Clone)]
pub struct PutRecordingJob {
    #[path]
    pub job_id: String,
    #[body]
    pub body: Payload<models::ExecuteRecordingJobsQuery>,
}

/// List a recording job's failed recordings.
#[operation(
    method = GET,
    path = "/api/v2/recording/jobs/{jobId}/failedrecordings",
    output = models::FailedRecordingEntityListing,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    all_permissions = ["recording:job:view"],
    paging(
        item = models::RecordingJobFailedRecording,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRecordingJobFailedrecordings {
    #[path]
    pub job_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub include_total: Option<bool>,
    #[query]
    pub cursor: Option<String>,
}
