// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search a workforce management unit's agent schedules.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/agentschedules/search",
    output = models::BuAsyncAgentSchedulesSearchResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:publishedSchedule:view", "wfm:schedule:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitAgentschedulesSearch {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::BuSearchAgentSchedulesRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}
