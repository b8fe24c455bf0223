// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List a workforce business unit's time off limits.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits",
    output = models::BuTimeOffLimitListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffLimit:view", "wfm:timeOffPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitTimeofflimits {
    #[path]
    pub business_unit_id: String,
    #[query]
    pub management_unit_id: Option<String>,
}

/// Add to a workforce business unit's time off limits.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits",
    output = models::BuTimeOffLimitResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffLimit:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitTimeofflimits {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BuCreateTimeOffLimitRequest>,
}

/// Query a workforce business unit's time off limit values.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/values/query",
    output = models::BuTimeOffLimitValuesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffLimit:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitTimeofflimitsValuesQuery {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::QueryTimeOffLimitValuesRequest>,
}

/// Delete a workforce business unit's time off limit.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/{timeOffLimitId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffLimit:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitTimeofflimit {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
}

/// Get a workforce business unit's time off limit.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/{timeOffLimitId}",
    output = models::BuTimeOffLimitResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:timeOffLimit:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitTimeofflimit {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
}

/// Submit a time off limit's granularity conversion.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/{timeOffLimitId}/granularityconversion",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitTimeofflimitGranularityconversion {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a time off limit's granularity conversion jobs.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/{timeOffLimitId}/granularityconversion/jobs",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitTimeofflimitGranularityconversionJobs {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
    #[query]
    pub statuses: Option<String>,
}

/// Get a time off limit's granularity conversion job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/{timeOffLimitId}/granularityconversion/jobs/{jobId}",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitTimeofflimitGranularityconversionJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
    #[path]
    pub job_id: String,
}

/// Replace a time off limit's values.
#[operation(
    method = PUT,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/{timeOffLimitId}/values",
    output = models::BuTimeOffLimitResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:timeOffLimit:edit"]
)]
#[derive(Clone)]
pub struct PutWorkforcemanagementBusinessunitTimeofflimitValues {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
    #[body]
    pub body: Payload<models::BuSetTimeOffLimitValuesRequest>,
}

/// Submit a time off limit's value import.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/{timeOffLimitId}/values/import",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitTimeofflimitValuesImport {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Submit a time off limit's value import upload URL.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/{timeOffLimitId}/values/import/uploadurl",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview,
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitTimeofflimitValuesImportUploadurl {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Query a time off limit's values.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/timeofflimits/{timeOffLimitId}/values/query",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitTimeofflimitValuesQuery {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub time_off_limit_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
