// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a workforce business unit's intraday.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/intraday",
    output = models::AsyncIntradayResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:intraday:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitIntraday {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::IntradayPlanningGroupRequest>,
    #[query]
    pub force_async: Option<bool>,
}

/// List a workforce business unit's intraday planning groups.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/intraday/planninggroups",
    output = models::WfmIntradayPlanningGroupListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:intraday:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitIntradayPlanninggroups {
    #[path]
    pub business_unit_id: String,
    #[query(format = "date")]
    pub date: String,
}
