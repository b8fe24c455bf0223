// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Create a workforce agent.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents",
    output = models::MoveAgentsResponse,
    status = 202,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agent:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgents {
    #[body]
    pub body: Payload<models::MoveAgentsRequest>,
}

/// Query workforce agent integration HRIS.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/integrations/hris/query",
    output = models::AgentsIntegrationsListing,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agent:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentsIntegrationsHrisQuery {
    #[body]
    pub body: Payload<models::QueryAgentsIntegrationsRequest>,
}

/// Start a workforce adherence historical job.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/me/adherence/historical/jobs",
    output = models::WfmAgentHistoricalAdherenceResponse,
    status = 202,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentHistoricalAdherence:view", "wfm:agentHistoricalAdherenceConformance:view"],
    job(
        download = "downloadUrls",
        failure = ["Error"],
        id = ["job.id"],
        item = models::WfmAgentHistoricalAdherenceResponse,
        poll = "/api/v2/workforcemanagement/agents/me/adherence/historical/jobs/{id}",
        state = ["job.status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentsMeAdherenceHistoricalJobs {
    #[query(values = ["exceptionInfo", "actuals", "scheduledActivities", "conformance"])]
    pub expand: Option<Vec<String>>,
    #[body]
    pub body: Option<Payload<models::WfmHistoricalAdherenceQueryForAgent>>,
}

/// Get a workforce adherence historical job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/agents/me/adherence/historical/jobs/{jobId}",
    output = models::WfmAgentHistoricalAdherenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAgentsMeAdherenceHistoricalJob {
    #[path]
    pub job_id: String,
}

/// Get my workforce management unit.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/agents/me/managementunit",
    output = models::AgentManagementUnitReference,
    areas = ["workforce-management"],
    scopes = ["coaching", "workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentSchedule:view", "wfm:agentTimeOffRequest:submit", "wfm:activityCode:add",
        "wfm:activityCode:delete", "wfm:activityCode:edit", "wfm:activityCode:view", "wfm:agent:edit",
        "wfm:agent:view", "wfm:businessUnit:add", "wfm:businessUnit:delete", "wfm:businessUnit:edit",
        "wfm:businessUnit:view", "wfm:historicalAdherence:view", "wfm:intraday:view", "wfm:managementUnit:add",
        "wfm:managementUnit:delete", "wfm:managementUnit:edit", "wfm:managementUnit:view",
        "wfm:realtimeAdherence:view", "wfm:schedule:add", "wfm:schedule:delete", "wfm:schedule:edit",
        "wfm:schedule:generate", "wfm:schedule:view", "wfm:publishedSchedule:view", "wfm:serviceGoalTemplate:add",
        "wfm:serviceGoalTemplate:delete", "wfm:serviceGoalTemplate:edit", "wfm:serviceGoalTemplate:view",
        "wfm:planningGroup:add", "wfm:planningGroup:delete", "wfm:planningGroup:edit", "wfm:planningGroup:view",
        "wfm:shiftTradeRequest:edit", "wfm:shiftTradeRequest:view", "wfm:shortTermForecast:add",
        "wfm:shortTermForecast:delete", "wfm:shortTermForecast:edit", "wfm:shortTermForecast:view",
        "wfm:timeOffLimit:add", "wfm:timeOffLimit:delete", "wfm:timeOffLimit:edit", "wfm:timeOffLimit:view",
        "wfm:timeOffPlan:add", "wfm:timeOffPlan:delete", "wfm:timeOffPlan:edit", "wfm:timeOffPlan:view",
        "wfm:timeOffRequest:add", "wfm:timeOffRequest:edit", "wfm:timeOffRequest:view", "wfm:workPlan:add",
        "wfm:workPlan:delete", "wfm:workPlan:edit", "wfm:workPlan:view", "wfm:workPlanRotation:add",
        "wfm:workPlanRotation:delete", "wfm:workPlanRotation:edit", "wfm:workPlanRotation:view",
        "wfm:agentSchedulingPreferencesQuery:view", "wfm:agentSchedulingPreferences:edit",
        "wfm:agentSchedulingPreferencesSettings:view", "wfm:schedulingPreferencesQuery:view",
        "wfm:schedulingPreferencesSettings:view", "wfm:schedulingPreferencesSettings:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAgentsMeManagementunit {}

/// Create a workforce possible work shift.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/me/possibleworkshifts",
    output = models::AgentPossibleWorkShiftsResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentPossibleWorkShifts:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentsMePossibleworkshifts {
    #[body]
    pub body: Payload<models::AgentPossibleWorkShiftsRequest>,
}

/// Add workforce agent opportunity enrollments in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/opportunities/enrollments/bulk/add",
    output = models::AgentBulkAddOpportunityEnrollmentsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentOpportunitiesEnrollments:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentsOpportunitiesEnrollmentsBulkAdd {
    #[body]
    pub body: Payload<models::AgentBulkAddOpportunityEnrollmentsRequest>,
}

/// Update workforce agent opportunity enrollment statuses in bulk.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/opportunities/enrollments/bulk/statuses/update",
    output = models::AgentBulkStatusUpdateOpportunityEnrollmentsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentOpportunitiesEnrollmentsStatuses:edit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentsOpportunitiesEnrollmentsBulkStatusesUpdate {
    #[body]
    pub body: Payload<models::AgentBulkStatusUpdateOpportunityEnrollmentsRequest>,
}

/// Query workforce agent opportunities.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/opportunities/query",
    output = models::AgentQueryOpportunitiesResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentOpportunitiesQuery:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentsOpportunitiesQuery {
    #[body]
    pub body: Payload<models::QueryOpportunitiesRequest>,
    #[query(values = ["enrollment"])]
    pub expand: Option<String>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Add to a workforce agent's adherence explanations.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/{agentId}/adherence/explanations",
    output = models::AdherenceExplanationAsyncResponse,
    status = 202,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:adherenceExplanation:add"],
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
pub struct PostWorkforcemanagementAgentAdherenceExplanations {
    #[path]
    pub agent_id: String,
    #[body]
    pub body: Payload<models::AddAdherenceExplanationAdminRequest>,
}

/// Query a workforce agent's adherence explanations.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/{agentId}/adherence/explanations/query",
    output = models::AgentQueryAdherenceExplanationsResponse,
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
pub struct PostWorkforcemanagementAgentAdherenceExplanationsQuery {
    #[path]
    pub agent_id: String,
    #[body]
    pub body: Payload<models::AgentQueryAdherenceExplanationsRequest>,
    #[query]
    pub force_async: Option<bool>,
    #[query]
    pub force_download_service: Option<bool>,
}

/// Get a workforce agent's adherence explanation.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/agents/{agentId}/adherence/explanations/{explanationId}",
    output = models::AdherenceExplanationResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:adherenceExplanation:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAgentAdherenceExplanation {
    #[path]
    pub agent_id: String,
    #[path]
    pub explanation_id: String,
}

/// Update a workforce agent's adherence explanation.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/agents/{agentId}/adherence/explanations/{explanationId}",
    output = models::AdherenceExplanationAsyncResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:adherenceExplanation:edit"],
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
pub struct PatchWorkforcemanagementAgentAdherenceExplanation {
    #[path]
    pub agent_id: String,
    #[path]
    pub explanation_id: String,
    #[body]
    pub body: Payload<models::UpdateAdherenceExplanationStatusRequest>,
}

/// Replace a workforce agent's integration HRIS.
#[operation(
    method = PUT,
    path = "/api/v2/workforcemanagement/agents/{agentId}/integrations/hris",
    output = models::AgentIntegrationsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agent:edit"]
)]
#[derive(Clone)]
pub struct PutWorkforcemanagementAgentIntegrationsHris {
    #[path]
    pub agent_id: String,
    #[body]
    pub body: Payload<models::AgentIntegrationsRequest>,
}

/// Get a workforce agent's management unit.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/agents/{agentId}/managementunit",
    output = models::AgentManagementUnitReference,
    areas = ["workforce-management"],
    scopes = ["coaching", "learning", "workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agent:view", "wfm:publishedSchedule:view", "wfm:schedule:view",
        "coaching:appointment:add", "coaching:appointment:edit", "learning:assignment:add",
        "learning:assignment:reschedule"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementAgentManagementunit {
    #[path]
    pub agent_id: String,
}

/// Query a workforce agent's scheduling preferences.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/{agentId}/schedulingpreferences/query",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentSchedulingpreferencesQuery {
    #[path]
    pub agent_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Query a workforce agent's unavailable times.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/agents/{agentId}/unavailabletimes/query",
    output = models::UnavailableTimeListing,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:unavailableTimes:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementAgentUnavailabletimesQuery {
    #[path]
    pub agent_id: String,
    #[body]
    pub body: Payload<models::QueryAgentUnavailableTimesRequest>,
}
