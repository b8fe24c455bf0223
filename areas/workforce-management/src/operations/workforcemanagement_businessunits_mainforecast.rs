// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Get a workforce business unit's main forecast continuous forecast session.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitMainforecastContinuousforecastSession {
    #[path]
    pub business_unit_id: String,
}

/// Start a main forecast continuous forecast session export forecast job for a workforce business unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/export/forecast/jobs",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview,
    effect = read,
    resend_safe = false,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/export/forecast/jobs/{id}",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitMainforecastContinuousforecastSessionExportForecastJobs {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a workforce business unit's main forecast continuous forecast session export forecast job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/export/forecast/jobs/{jobId}",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitMainforecastContinuousforecastSessionExportForecastJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}

/// Start a main forecast continuous forecast session export historical job for a workforce business unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/export/historical/jobs",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview,
    effect = read,
    resend_safe = false,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/export/historical/jobs/{id}",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitMainforecastContinuousforecastSessionExportHistoricalJobs {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a workforce business unit's main forecast continuous forecast session export historical job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/export/historical/jobs/{jobId}",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitMainforecastContinuousforecastSessionExportHistoricalJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}

/// Start a main forecast continuous forecast session export snapshot job for a workforce business unit.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/export/snapshot/jobs",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview,
    effect = read,
    resend_safe = false,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/export/snapshot/jobs/{id}",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitMainforecastContinuousforecastSessionExportSnapshotJobs {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a workforce business unit's main forecast continuous forecast session export snapshot job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/export/snapshot/jobs/{jobId}",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitMainforecastContinuousforecastSessionExportSnapshotJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}

/// Get a workforce business unit's main forecast continuous forecast session.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/{sessionId}",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitMainforecastContinuousforecastSessionSessionId {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub session_id: String,
}

/// Get a main forecast continuous forecast session's snapshot.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/mainforecast/continuousforecast/session/{sessionId}/snapshot/{snapshotId}",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitMainforecastContinuousforecastSessionSessionIdSnapshotSnapshotId {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub session_id: String,
    #[path]
    pub snapshot_id: String,
}
