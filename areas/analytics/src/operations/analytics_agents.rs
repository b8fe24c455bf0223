// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create an analytics agent status count.
#[operation(
    method = POST,
    path = "/api/v2/analytics/agents/status/counts",
    output = models::AnalyticsAgentStateCountsResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:agentState:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsAgentsStatusCounts {
    #[body]
    pub body: Payload<models::AgentStateCountsRequest>,
    #[query(values = ["segmentType", "presence", "routingStatus", "isOutOfOffice"])]
    pub group_by: Option<Vec<String>>,
}

/// Query analytics agent status.
#[operation(
    method = POST,
    path = "/api/v2/analytics/agents/status/query",
    output = models::AnalyticsAgentStateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:agentState:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsAgentsStatusQuery {
    #[body]
    pub body: Payload<models::AgentStateQueryRequest>,
}

/// Get an analytics agent's status.
#[operation(
    method = GET,
    path = "/api/v2/analytics/agents/{userId}/status",
    output = models::AnalyticsAgentStateAgentResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:agentState:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsAgentStatus {
    #[path]
    pub user_id: String,
}
