// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Get a workforce ad hoc modeling job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/adhocmodelingjobs/{jobId}",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAdhocmodelingjob {
    #[path]
    pub job_id: String,
}
