// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a workforce management unit's historical adherence query.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/historicaladherencequery",
    output = models::WfmHistoricalAdherenceResponse,
    status = 202,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:historicalAdherence:view"],
    job(
        download = "downloadUrls",
        failure = ["Error"],
        id = ["id"],
        item = models::WfmHistoricalAdherenceResponse,
        poll = "/api/v2/workforcemanagement/adherence/historical/jobs/{id}",
        state = ["queryState"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitHistoricaladherencequery {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::WfmHistoricalAdherenceQuery>,
}
