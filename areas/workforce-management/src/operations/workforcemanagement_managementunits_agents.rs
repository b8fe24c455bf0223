// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Update a workforce management unit's agents.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/agents",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agent:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitAgents {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::UpdateMuAgentsRequest>,
}

/// Update a workforce management unit's agent work plans in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/agents/workplans/bulk",
    output = models::UpdateMuAgentWorkPlansBatchResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlan:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementManagementunitAgentsWorkplansBulk {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::UpdateMuAgentWorkPlansBatchRequest>,
}

/// Query a workforce management unit's agent work plans.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/agents/workplans/query",
    output = models::AgentsWorkPlansResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:workPlan:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitAgentsWorkplansQuery {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::GetAgentsWorkPlansRequest>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a workforce management unit's agent.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/agents/{agentId}",
    output = models::WfmAgent,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agent:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitAgent {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub agent_id: String,
    #[query]
    pub exclude_capabilities: Option<bool>,
    #[query(values = ["workPlanOverrides"])]
    pub expand: Option<Vec<String>>,
}

/// List an agent's shift trades.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/agents/{agentId}/shifttrades",
    output = models::ShiftTradeListResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shiftTradeRequest:edit", "wfm:shiftTradeRequest:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementManagementunitAgentShifttrades {
    #[path]
    pub management_unit_id: String,
    #[path]
    pub agent_id: String,
}
