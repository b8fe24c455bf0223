// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a workforce business unit's alternative shift settings.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/alternativeshifts/settings",
    output = models::AlternativeShiftBuSettingsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:businessUnit:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitAlternativeshiftsSettings {
    #[path]
    pub business_unit_id: String,
}

/// Update a workforce business unit's alternative shift settings.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/alternativeshifts/settings",
    output = models::AlternativeShiftBuSettingsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:businessUnit:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitAlternativeshiftsSettings {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::UpdateAlternativeShiftBuSettingsRequest>,
}

/// Search a workforce business unit's alternative shift trades.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/alternativeshifts/trades/search",
    output = models::BuListAlternativeShiftTradesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:alternativeShift:view"],
    job(
        download = "downloadUrl",
        failure = ["Error"],
        id = ["job.id"],
        item = models::BuAlternativeShiftJobResponse,
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/alternativeshifts/trades/search/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitAlternativeshiftsTradesSearch {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::SearchAlternativeShiftTradesRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// Get a workforce business unit's alternative shift trade search job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/alternativeshifts/trades/search/jobs/{jobId}",
    output = models::BuAlternativeShiftJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:alternativeShift:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitAlternativeshiftsTradesSearchJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub job_id: String,
}

/// Get a workforce business unit's alternative shift trade.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/alternativeshifts/trades/{tradeId}",
    output = models::AlternativeShiftTradeResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:alternativeShift:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitAlternativeshiftsTrade {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub trade_id: String,
}
