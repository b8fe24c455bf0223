// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a capacity planning long term requirement automatic best method week's forecast.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplanning/longtermrequirements/automaticbestmethod/weeks/{weekDateId}/forecasts/{forecastId}",
    output = models::LongTermRequirementsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:longTermStaffing:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitCapacityplanningLongtermrequirementsAutomaticbestmethodWeekForecast {
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
    #[query(values = ["weekly", "monthly"])]
    pub granularity: Option<String>,
}

/// Regenerate a capacity planning long term requirement automatic best method week's forecast.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/capacityplanning/longtermrequirements/automaticbestmethod/weeks/{weekDateId}/forecasts/{forecastId}/forceregenerate",
    output = models::LongTermRequirementsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:longTermStaffing:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitCapacityplanningLongtermrequirementsAutomaticbestmethodWeekForecastForceregenerate
{
    #[path]
    pub business_unit_id: String,
    #[path(format = "date")]
    pub week_date_id: String,
    #[path]
    pub forecast_id: String,
}
