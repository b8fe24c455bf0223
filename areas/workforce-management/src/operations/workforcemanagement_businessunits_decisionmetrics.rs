// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Get a workforce business unit's decision metric job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/decisionmetrics/jobs/{jobId}",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitDecisionmetricsJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}

/// Update a workforce business unit's decision metrics.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/decisionmetrics/update",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitDecisionmetricsUpdate {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Submit a workforce business unit's decision metric update upload URL.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/decisionmetrics/update/uploadurl",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview,
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitDecisionmetricsUpdateUploadurl {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
