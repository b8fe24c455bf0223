// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a learning schedule slot job.
#[operation(
    method = POST,
    path = "/api/v2/learning/scheduleslots/jobs",
    output = models::LearningScheduleSlotsJobResponse,
    status = 202,
    areas = ["learning"],
    effect = read,
    resend_safe = false,
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:scheduleSlotJob:add"],
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["id"],
        item = models::LearningScheduleSlotsJobResult,
        items = "results",
        poll = "/api/v2/learning/scheduleslots/jobs/{id}",
        state = ["results[].status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostLearningScheduleslotsJobs {
    #[body]
    pub body: Payload<models::LearningScheduleSlotsJobRequest>,
}

/// Get a learning schedule slot job.
#[operation(
    method = GET,
    path = "/api/v2/learning/scheduleslots/jobs/{jobId}",
    output = models::LearningScheduleSlotsJobResponse,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:scheduleSlotJob:view"]
)]
#[derive(Clone)]
pub struct GetLearningScheduleslotsJob {
    #[path]
    pub job_id: String,
}

/// Query learning schedule slots.
#[operation(
    method = POST,
    path = "/api/v2/learning/scheduleslots/query",
    output = models::LearningScheduleSlotsQueryResponse,
    areas = ["learning"],
    effect = read,
    resend_safe = true,
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:scheduleSlot:view"]
)]
#[derive(Clone)]
pub struct PostLearningScheduleslotsQuery {
    #[body]
    pub body: Payload<models::LearningScheduleSlotsQueryRequest>,
}
