// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a week's short term forecasts.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts",
    output = models::BuShortTermForecastListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:generate", "wfm:shortTermForecast:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekShorttermforecasts {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub week_date_id: String,
}

/// Generate a week's short term forecasts.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/generate",
    output = models::AsyncForecastOperationResult,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:shortTermForecast:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekShorttermforecastsGenerate {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[body]
    pub body: Payload<models::GenerateBuForecastRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// Submit a week's short term forecast import.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/import",
    output = models::ImportForecastResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:shortTermForecast:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekShorttermforecastsImport {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[body]
    pub body: Payload<models::WfmProcessUploadRequest>,
}

/// Submit a week's short term forecast import upload URL.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/import/uploadurl",
    output = models::ImportForecastUploadResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:shortTermForecast:add"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekShorttermforecastsImportUploadurl {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[body]
    pub body: Payload<models::UploadUrlRequestBody>,
}

/// Delete a week's short term forecast.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/{forecastId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:shortTermForecast:delete"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitWeekShorttermforecast {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
}

/// Get a week's short term forecast.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/{forecastId}",
    output = models::BuShortTermForecast,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shortTermForecast:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekShorttermforecast {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
    #[query(values = ["planningGroups", "generationResults"])]
    pub expand: Option<Vec<String>>,
}

/// Copy a week's short term forecast.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/{forecastId}/copy",
    output = models::AsyncForecastOperationResult,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:shortTermForecast:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitWeekShorttermforecastCopy {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
    #[body]
    pub body: Payload<models::CopyBuForecastRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// Get a short term forecast's data.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/{forecastId}/data",
    output = models::BuForecastResultResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shortTermForecast:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekShorttermforecastData {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
    #[query]
    pub week_number: Option<i64>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a short term forecast's generation results.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/{forecastId}/generationresults",
    output = models::BuForecastGenerationResult,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shortTermForecast:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekShorttermforecastGenerationresults {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
}

/// Get a short term forecast's long term forecast data.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/{forecastId}/longtermforecastdata",
    output = models::LongTermForecastResultResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shortTermForecast:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekShorttermforecastLongtermforecastdata {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
    #[query]
    pub force_download_service: Option<bool>,
}

/// List a short term forecast's planning groups.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/{forecastId}/planninggroups",
    output = models::ForecastPlanningGroupsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shortTermForecast:view", "wfm:schedule:view", "wfm:publishedSchedule:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekShorttermforecastPlanninggroups {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
}

/// Get a short term forecast's staffing requirement.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/weeks/{weekDateId}/shorttermforecasts/{forecastId}/staffingrequirement",
    output = models::BuForecastStaffingRequirementsResultResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:staffingRequirement:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitWeekShorttermforecastStaffingrequirement {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
    #[query]
    pub week_numbers: Option<Vec<String>>,
    #[query(
        values = ["results.planningGroupStaffingRequirements.minimumStaffPerInterval",
            "results.planningGroupStaffingRequirements.effectiveStaffPerInterval"]
    )]
    pub expand: Option<Vec<String>>,
}
