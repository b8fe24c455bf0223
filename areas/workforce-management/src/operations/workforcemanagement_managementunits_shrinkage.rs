// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a shrinkage job for a workforce management unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/shrinkage/jobs",
    output = models::WfmHistoricalShrinkageResponse,
    status = 202,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:shrinkage:view"],
    job(
        download = "downloadUrls",
        failure = ["Error"],
        id = ["operationId"],
        item = models::WfmHistoricalShrinkageResponse,
        poll = "/api/v2/workforcemanagement/shrinkage/jobs/{id}",
        state = ["state"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitShrinkageJobs {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::WfmHistoricalShrinkageRequest>,
}
