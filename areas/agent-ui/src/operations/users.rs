// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete a user agent UI agent auto answer's settings.
#[operation(
    method = DELETE,
    path = "/api/v2/users/agentui/agents/autoanswer/{agentId}/settings",
    status = 204,
    areas = ["agent-ui", "settings"],
    scopes = ["users"],
    any_permission = ["agentUI:agents:delete"]
)]
#[derive(Clone)]
pub struct DeleteUsersAgentuiAgentsAutoanswerAgentIdSettings {
    #[path]
    pub agent_id: String,
}

/// Get a user agent UI agent auto answer's settings.
#[operation(
    method = GET,
    path = "/api/v2/users/agentui/agents/autoanswer/{agentId}/settings",
    output = models::AutoAnswerSettings,
    areas = ["agent-ui", "settings"],
    scopes = ["users", "users:readonly"],
    any_permission = ["agentUI:agents:view"]
)]
#[derive(Clone)]
pub struct GetUsersAgentuiAgentsAutoanswerAgentIdSettings {
    #[path]
    pub agent_id: String,
}

/// Update a user agent UI agent auto answer's settings.
#[operation(
    method = PATCH,
    path = "/api/v2/users/agentui/agents/autoanswer/{agentId}/settings",
    output = models::AutoAnswerSettings,
    areas = ["agent-ui", "settings"],
    scopes = ["users"],
    any_permission = ["agentUI:agents:edit"]
)]
#[derive(Clone)]
pub struct PatchUsersAgentuiAgentsAutoanswerAgentIdSettings {
    #[path]
    pub agent_id: String,
    #[body]
    pub body: Payload<models::AutoAnswerSettings>,
}

/// Replace a user agent UI agent auto answer's settings.
#[operation(
    method = PUT,
    path = "/api/v2/users/agentui/agents/autoanswer/{agentId}/settings",
    output = models::AutoAnswerSettings,
    areas = ["agent-ui", "settings"],
    scopes = ["users"],
    any_permission = ["agentUI:agents:edit"]
)]
#[derive(Clone)]
pub struct PutUsersAgentuiAgentsAutoanswerAgentIdSettings {
    #[path]
    pub agent_id: String,
    #[body]
    pub body: Payload<models::AutoAnswerSettings>,
}
