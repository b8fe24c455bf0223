// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List workforce integration HRIS.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/integrations/hris",
    output = models::WfmIntegrationListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:integration:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementIntegrationsHris {}

/// Get a workforce integration HRIS time off type job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/integrations/hris/timeofftypes/jobs/{jobId}",
    output = models::HrisTimeOffTypesJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementIntegrationsHrisTimeofftypesJob {
    #[path]
    pub job_id: String,
}

/// Start a time off type job for a workforce integration HRIS.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/integrations/hris/{hrisIntegrationId}/timeofftypes/jobs",
    output = models::HrisTimeOffTypesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:integration:view"],
    job(
        failure = ["Error"],
        id = ["job.id"],
        item = models::HrisTimeOffTypeResponse,
        items = "entities",
        poll = "/api/v2/workforcemanagement/integrations/hris/timeofftypes/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementIntegrationsHriTimeofftypesJobs {
    #[path]
    pub hris_integration_id: String,
}
