// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a week's schedules.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules",
    output = models::BuScheduleListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekSchedules {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub week_id: String,
    #[query(format = "date")]
    pub earliest_week_date: Option<String>,
    #[query(format = "date")]
    pub latest_week_date: Option<String>,
    #[query]
    pub include_only_published: Option<bool>,
    #[query(values = ["shortTermForecast.description"])]
    pub expand: Option<String>,
}

/// Add to a week's schedules.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules",
    output = models::BuScheduleMetadata,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekSchedules {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[body]
    pub body: Payload<models::BuCreateBlankScheduleRequest>,
}

/// Generate a week's schedules.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/generate",
    output = models::BuAsyncScheduleRunResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:generate"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekSchedulesGenerate {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[body]
    pub body: Payload<models::BuGenerateScheduleRequest>,
}

/// Submit a week's schedule import.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/import",
    output = models::ScheduleUploadProcessingResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekSchedulesImport {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[body]
    pub body: Payload<models::WfmProcessUploadRequest>,
}

/// Submit a week's schedule import upload URL.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/import/uploadurl",
    output = models::ImportScheduleUploadResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:add"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekSchedulesImportUploadurl {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[body]
    pub body: Payload<models::UploadUrlRequestBody>,
}

/// Delete a week's schedule.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}",
    output = Option<models::BuAsyncScheduleResponse>,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitWeekSchedule {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
}

/// Get a week's schedule.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}",
    output = models::BuScheduleMetadata,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekSchedule {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[query(values = ["managementUnits.agents"])]
    pub expand: Option<String>,
}

/// Query a schedule's agent schedules.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/agentschedules/query",
    output = models::BuAsyncAgentSchedulesQueryResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekScheduleAgentschedulesQuery {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[body]
    pub body: Payload<models::BuQueryAgentSchedulesRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Copy a week's schedule.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/copy",
    output = models::BuAsyncScheduleResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekScheduleCopy {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[body]
    pub body: Payload<models::BuCopyScheduleRequest>,
}

/// Get a schedule's generation results.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/generationresults",
    output = models::ScheduleGenerationResult,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekScheduleGenerationresults {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
}

/// Get a schedule's headcount forecast.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/headcountforecast",
    output = models::BuHeadcountForecastResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekScheduleHeadcountforecast {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[query]
    pub force_download: Option<bool>,
}

/// Get a schedule's history agent.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/history/agents/{agentId}",
    output = models::BuAgentScheduleHistoryResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekScheduleHistoryAgent {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[path]
    pub agent_id: String,
}

/// Get a schedule's performance predictions.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/performancepredictions",
    output = models::PerformancePredictionResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekSchedulePerformancepredictions {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
}

/// Add to a schedule's performance prediction recalculations.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/performancepredictions/recalculations",
    output = models::PerformancePredictionRecalculationResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:edit"],
    job(
        download = "downloadUrl",
        failure = ["Error"],
        id = ["operationId"],
        item = models::PerformancePredictionRecalculationResponse,
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/performancepredictions/recalculations/{id}",
        state = ["state"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekSchedulePerformancepredictionsRecalculations {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[body]
    pub body: Payload<models::WfmProcessUploadRequest>,
}

/// Submit a schedule's performance prediction recalculation upload URL.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/performancepredictions/recalculations/uploadurl",
    output = models::PerformancePredictionRecalculationUploadResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:edit"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekSchedulePerformancepredictionsRecalculationsUploadurl {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[body]
    pub body: Payload<models::UploadUrlRequestBody>,
}

/// Get a schedule's performance prediction recalculation.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/performancepredictions/recalculations/{recalculationId}",
    output = models::PerformancePredictionRecalculationResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekSchedulePerformancepredictionsRecalculation {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[path]
    pub recalculation_id: String,
}

/// Reschedule a week's schedule.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/reschedule",
    output = models::BuAsyncScheduleRunResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:generate"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekScheduleReschedule {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[body]
    pub body: Payload<models::BuRescheduleRequest>,
}

/// Update a week's schedule.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/update",
    output = models::BuAsyncScheduleResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekScheduleUpdate {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[body]
    pub body: Payload<models::ProcessScheduleUpdateUploadRequest>,
}

/// Submit a schedule's update upload URL.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekId}/schedules/{scheduleId}/update/uploadurl",
    output = models::UpdateScheduleUploadResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:edit"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekScheduleUpdateUploadurl {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_id: String,
    #[path]
    pub schedule_id: String,
    #[body]
    pub body: Payload<models::UploadUrlRequestBody>,
}
