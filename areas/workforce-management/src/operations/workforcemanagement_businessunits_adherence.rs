// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query a workforce business unit's adherence explanations.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/adherence/explanations/query",
    output = models::BuQueryAdherenceExplanationsResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:adherenceExplanation:view"],
    job(
        download = "downloadUrl",
        failure = ["Error"],
        id = ["job.id"],
        item = models::AdherenceExplanationJob,
        poll = "/api/v2/workforcemanagement/adherence/explanations/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitAdherenceExplanationsQuery {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::BuQueryAdherenceExplanationsRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}
