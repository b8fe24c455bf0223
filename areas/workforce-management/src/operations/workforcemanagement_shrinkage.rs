// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a workforce shrinkage job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/shrinkage/jobs/{jobId}",
    output = models::WfmHistoricalShrinkageResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementShrinkageJob {
    #[path]
    pub job_id: String,
}
