// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a workforce scheduling job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/schedulingjobs/{jobId}",
    output = models::SchedulingStatusResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedulingrequest:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementSchedulingjob {
    #[path]
    pub job_id: String,
}
