// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a recording batch request.
#[operation(
    method = POST,
    path = "/api/v2/recording/batchrequests",
    output = models::BatchDownloadJobSubmissionResult,
    areas = ["recording"],
    effect = read,
    resend_safe = false,
    scopes = ["quality", "quality:readonly"],
    any_permission = ["recording:recording:view", "recording:recordingSegment:view",
        "recording:snippetRecording:view", "recording:screenRecording:view"],
    job(
        id = ["id"],
        item = models::BatchDownloadJobResult,
        items = "results",
        poll = "/api/v2/recording/batchrequests/{id}",
        state = ["status"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostRecordingBatchrequests {
    #[body]
    pub body: Payload<models::BatchDownloadJobSubmission>,
}

/// Get a recording batch request.
#[operation(
    method = GET,
    path = "/api/v2/recording/batchrequests/{jobId}",
    output = models::BatchDownloadJobStatusResult,
    areas = ["recording"],
    scopes = ["quality", "quality:readonly"]
)]
#[derive(Clone)]
pub struct GetRecordingBatchrequest {
    #[path]
    pub job_id: String,
}
