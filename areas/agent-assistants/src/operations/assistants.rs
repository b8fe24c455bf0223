// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List assistants.
#[operation(
    method = GET,
    path = "/api/v2/assistants",
    output = models::AssistantListing,
    areas = ["agent-assistants"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:assistant:view"],
    paging(
        item = models::Assistant,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAssistants {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub limit: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query(values = ["copilot"])]
    pub expand: Option<String>,
}

/// Create an assistant.
#[operation(
    method = POST,
    path = "/api/v2/assistants",
    output = models::Assistant,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:assistant:add"]
)]
#[derive(Clone)]
pub struct PostAssistants {
    #[body]
    pub body: Payload<models::Assistant>,
}

/// List assistant agent checklists.
#[operation(
    method = GET,
    path = "/api/v2/assistants/agentchecklists",
    output = models::AgentChecklistListing,
    areas = ["agent-assistants"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:agentchecklist:view"],
    paging(
        item = models::AgentChecklist,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAssistantsAgentchecklists {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query(default = "25", minimum = 1, maximum = 100)]
    pub page_size: Option<String>,
    #[query]
    pub name_prefix: Option<String>,
    #[query]
    pub language: Option<String>,
    #[query(values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query(values = ["dateModified", "language", "name"])]
    pub sort_by: Option<String>,
    #[query]
    pub agent_checklist_ids: Option<Vec<String>>,
}

/// Create an assistant agent checklist.
#[operation(
    method = POST,
    path = "/api/v2/assistants/agentchecklists",
    output = models::AgentChecklist,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:agentchecklist:add"]
)]
#[derive(Clone)]
pub struct PostAssistantsAgentchecklists {
    #[body]
    pub body: Payload<models::AgentChecklist>,
}

/// List assistant agent checklist languages.
#[operation(
    method = GET,
    path = "/api/v2/assistants/agentchecklists/languages",
    output = models::EntityListing,
    areas = ["agent-assistants"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:agentchecklist:view"]
)]
#[derive(Clone)]
pub struct GetAssistantsAgentchecklistsLanguages {}

/// Delete an assistant agent checklist.
#[operation(
    method = DELETE,
    path = "/api/v2/assistants/agentchecklists/{agentChecklistId}",
    status = 204,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:agentchecklist:delete"]
)]
#[derive(Clone)]
pub struct DeleteAssistantsAgentchecklist {
    #[path]
    pub agent_checklist_id: String,
}

/// Get an assistant agent checklist.
#[operation(
    method = GET,
    path = "/api/v2/assistants/agentchecklists/{agentChecklistId}",
    output = models::AgentChecklist,
    areas = ["agent-assistants"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:agentchecklist:view"]
)]
#[derive(Clone)]
pub struct GetAssistantsAgentchecklist {
    #[path]
    pub agent_checklist_id: String,
}

/// Replace an assistant agent checklist.
#[operation(
    method = PUT,
    path = "/api/v2/assistants/agentchecklists/{agentChecklistId}",
    output = models::AgentChecklist,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:agentchecklist:edit"]
)]
#[derive(Clone)]
pub struct PutAssistantsAgentchecklist {
    #[path]
    pub agent_checklist_id: String,
    #[body]
    pub body: Payload<models::AgentChecklist>,
}

/// List assistant queues.
#[operation(
    method = GET,
    path = "/api/v2/assistants/queues",
    output = models::AssistantQueueListing,
    areas = ["agent-assistants"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:queue:view"],
    paging(
        item = models::AssistantQueue,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAssistantsQueues {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub queue_ids: Option<String>,
    #[query(values = ["assistant"])]
    pub expand: Option<String>,
}

/// Delete an assistant.
#[operation(
    method = DELETE,
    path = "/api/v2/assistants/{assistantId}",
    status = 204,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:assistant:delete"]
)]
#[derive(Clone)]
pub struct DeleteAssistant {
    #[path]
    pub assistant_id: String,
}

/// Get an assistant.
#[operation(
    method = GET,
    path = "/api/v2/assistants/{assistantId}",
    output = models::Assistant,
    areas = ["agent-assistants"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:assistant:view"]
)]
#[derive(Clone)]
pub struct GetAssistant {
    #[path]
    pub assistant_id: String,
    #[query(values = ["copilot"])]
    pub expand: Option<String>,
    #[query]
    pub language_variation: Option<String>,
    #[query]
    pub fallback_to_primary_assistant: Option<bool>,
}

/// Update an assistant.
#[operation(
    method = PATCH,
    path = "/api/v2/assistants/{assistantId}",
    output = models::Assistant,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:assistant:edit"]
)]
#[derive(Clone)]
pub struct PatchAssistant {
    #[path]
    pub assistant_id: String,
    #[body]
    pub body: Payload<models::Assistant>,
}

/// Delete an assistant's queues.
#[operation(
    method = DELETE,
    path = "/api/v2/assistants/{assistantId}/queues",
    status = 204,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:queue:delete"]
)]
#[derive(Clone)]
pub struct DeleteAssistantQueues {
    #[path]
    pub assistant_id: String,
    #[query]
    pub queue_ids: String,
}

/// List an assistant's queues.
#[operation(
    method = GET,
    path = "/api/v2/assistants/{assistantId}/queues",
    output = models::AssistantQueueListing,
    areas = ["agent-assistants"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:queue:view"],
    paging(
        item = models::AssistantQueue,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAssistantQueues {
    #[path]
    pub assistant_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query(values = ["assistant"])]
    pub expand: Option<String>,
}

/// Update an assistant's queues.
#[operation(
    method = PATCH,
    path = "/api/v2/assistants/{assistantId}/queues",
    output = models::AssistantQueueListing,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:queue:edit"]
)]
#[derive(Clone)]
pub struct PatchAssistantQueues {
    #[path]
    pub assistant_id: String,
    #[body]
    pub body: Payload<Vec<models::AssistantQueue>>,
}

/// Delete an assistant's queue.
#[operation(
    method = DELETE,
    path = "/api/v2/assistants/{assistantId}/queues/{queueId}",
    status = 204,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:queue:delete"]
)]
#[derive(Clone)]
pub struct DeleteAssistantQueue {
    #[path]
    pub assistant_id: String,
    #[path]
    pub queue_id: String,
}

/// Get an assistant's queue.
#[operation(
    method = GET,
    path = "/api/v2/assistants/{assistantId}/queues/{queueId}",
    output = models::AssistantQueue,
    areas = ["agent-assistants"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:queue:view"]
)]
#[derive(Clone)]
pub struct GetAssistantQueue {
    #[path]
    pub assistant_id: String,
    #[path]
    pub queue_id: String,
    #[query(values = ["assistant"])]
    pub expand: Option<String>,
}

/// Replace an assistant's queue.
#[operation(
    method = PUT,
    path = "/api/v2/assistants/{assistantId}/queues/{queueId}",
    output = models::AssistantQueue,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    all_permissions = ["assistants:queue:edit"]
)]
#[derive(Clone)]
pub struct PutAssistantQueue {
    #[path]
    pub assistant_id: String,
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<models::AssistantQueue>,
}

/// Add a queue's users in bulk.
#[operation(
    method = POST,
    path = "/api/v2/assistants/{assistantId}/queues/{queueId}/users/bulk/add",
    output = Option<models::BulkResponse>,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    any_permission = ["assistants:queueUserAssignment:add"]
)]
#[derive(Clone)]
pub struct PostAssistantQueueUsersBulkAdd {
    #[path]
    pub assistant_id: String,
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<models::AssistantQueueUsersBulkAddRequest>,
}

/// Remove a queue's users in bulk.
#[operation(
    method = POST,
    path = "/api/v2/assistants/{assistantId}/queues/{queueId}/users/bulk/remove",
    output = Option<models::BulkResponse>,
    areas = ["agent-assistants"],
    effect = delete,
    resend_safe = false,
    scopes = ["assistants"],
    any_permission = ["assistants:queueUserAssignment:delete"]
)]
#[derive(Clone)]
pub struct PostAssistantQueueUsersBulkRemove {
    #[path]
    pub assistant_id: String,
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<models::AssistantQueueUsersBulkRemoveRequest>,
}

/// Start a user job for a queue.
#[operation(
    method = POST,
    path = "/api/v2/assistants/{assistantId}/queues/{queueId}/users/jobs",
    output = models::AssistantQueueUsersJobsResponse,
    areas = ["agent-assistants"],
    scopes = ["assistants"],
    any_permission = ["assistants:queueUserJob:add"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::AssistantQueueUsersJobsResponse,
        poll = "/api/v2/assistants/{assistantId}/queues/{queueId}/users/jobs/{id}",
        state = ["status"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostAssistantQueueUsersJobs {
    #[path]
    pub assistant_id: String,
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<models::AssistantQueueUsersJobsRequest>,
}

/// Get a queue's user job.
#[operation(
    method = GET,
    path = "/api/v2/assistants/{assistantId}/queues/{queueId}/users/jobs/{jobId}",
    output = models::AssistantQueueUsersJobsResponse,
    areas = ["agent-assistants"],
    scopes = ["assistants", "assistants:readonly"],
    any_permission = ["assistants:queueUserJob:view"]
)]
#[derive(Clone)]
pub struct GetAssistantQueueUsersJob {
    #[path]
    pub assistant_id: String,
    #[path]
    pub queue_id: String,
    #[path]
    pub job_id: String,
}

/// Query a queue's users.
#[operation(
    method = POST,
    path = "/api/v2/assistants/{assistantId}/queues/{queueId}/users/query",
    output = models::AssistantQueueUsersQueryResponse,
    areas = ["agent-assistants"],
    effect = read,
    resend_safe = true,
    scopes = ["assistants", "assistants:readonly"],
    any_permission = ["assistants:queueUserAssignment:view"]
)]
#[derive(Clone)]
pub struct PostAssistantQueueUsersQuery {
    #[path]
    pub assistant_id: String,
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<models::AssistantQueueUsersQueryRequest>,
    #[query(values = ["assistant", "copilot"])]
    pub expand: Option<Vec<String>>,
}
