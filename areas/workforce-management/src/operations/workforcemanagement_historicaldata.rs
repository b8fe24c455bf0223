// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List workforce historical data remove jobs in bulk.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/historicaldata/bulk/remove/jobs",
    output = models::HistoricalImportOverallDeleteStatusResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    all_permissions = ["wfm:historicalData:upload"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementHistoricaldataBulkRemoveJobs {}

/// Start a workforce historical data remove job in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/historicaldata/bulk/remove/jobs",
    output = models::HistoricalImportDeleteFilesJobResponse,
    status = 202,
    areas = ["workforce-management"],
    effect = delete,
    resend_safe = false,
    scopes = ["workforce-management", "workforce-management:readonly"],
    all_permissions = ["wfm:historicalData:upload"],
    job(
        failure = ["Error"],
        id = ["id"],
        item = models::HistoricalDataDeleteEntity,
        items = "entities",
        poll = "/api/v2/workforcemanagement/historicaldata/bulk/remove/jobs/{id}",
        state = ["state"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementHistoricaldataBulkRemoveJobs {
    #[body]
    pub body: Payload<models::HistoricalImportDeleteFilesJobRequest>,
}

/// Get a workforce historical data remove job in bulk.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/historicaldata/bulk/remove/jobs/{jobId}",
    output = models::HistoricalImportDeleteFilesJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    all_permissions = ["wfm:historicalData:upload"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementHistoricaldataBulkRemoveJob {
    #[path]
    pub job_id: String,
}

/// Get workforce historical data delete job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/historicaldata/deletejob",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementHistoricaldataDeletejob {}

/// Submit workforce historical data delete job.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/historicaldata/deletejob",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = retired,
    effect = delete,
    resend_safe = false
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementHistoricaldataDeletejob {}

/// List workforce historical data import status.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/historicaldata/importstatus",
    output = models::HistoricalImportStatusListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    all_permissions = ["wfm:historicalData:upload"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementHistoricaldataImportstatus {}

/// Get a workforce historical data import status.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/historicaldata/importstatus/{jobId}",
    output = models::HistoricalImportStatusJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    all_permissions = ["wfm:historicalData:upload"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementHistoricaldataImportstatusJobId {
    #[path]
    pub job_id: String,
}

/// Validate workforce historical data.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/historicaldata/validate",
    output = models::ValidationServiceAsyncResponse,
    status = 202,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    all_permissions = ["wfm:historicalData:upload"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementHistoricaldataValidate {
    #[body]
    pub body: Payload<models::ValidationServiceRequest>,
}
