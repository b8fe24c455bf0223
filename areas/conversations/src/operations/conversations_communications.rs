// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a communication's agent checklists.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/agentchecklists",
    output = models::AgentChecklistResponseList,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    all_permissions = ["conversation:agentchecklist:view"]
)]
#[derive(Clone)]
pub struct GetConversationCommunicationAgentchecklists {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
}

/// Finalize a communication's agent checklists.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/agentchecklists/finalize",
    output = models::AgentChecklistResponseList,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:agentchecklist:edit"]
)]
#[derive(Clone)]
pub struct PostConversationCommunicationAgentchecklistsFinalize {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::ChecklistFinalizePayload>,
}

/// Get a communication's agent checklist.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/agentchecklists/{agentChecklistId}",
    output = models::AgentChecklistResponse,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    all_permissions = ["conversation:agentchecklist:view"]
)]
#[derive(Clone)]
pub struct GetConversationCommunicationAgentchecklist {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[path]
    pub agent_checklist_id: String,
}

/// Submit a communication's agent checklist.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/agentchecklists/{agentChecklistId}",
    output = models::AgentChecklistResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:agentchecklist:edit"]
)]
#[derive(Clone)]
pub struct PostConversationCommunicationAgentchecklist {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[path]
    pub agent_checklist_id: String,
    #[body]
    pub body: Payload<models::ChecklistActivationPayload>,
}

/// Submit an agent checklist's agent action.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/agentchecklists/{agentChecklistId}/agentaction",
    output = models::AgentChecklistResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:agentchecklist:edit"]
)]
#[derive(Clone)]
pub struct PostConversationCommunicationAgentchecklistAgentaction {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[path]
    pub agent_checklist_id: String,
    #[body]
    pub body: Payload<models::AgentActionPayload>,
}

/// Start a job for an agent checklist.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/agentchecklists/{agentChecklistId}/jobs",
    output = models::ChecklistInferenceJobCreationResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:agentchecklist:edit"],
    job(
        failure = ["Error"],
        id = ["jobId"],
        item = models::ChecklistInferenceJobResponse,
        poll = "/api/v2/conversations/{conversationId}/communications/{communicationId}/agentchecklists/{agentChecklistId}/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostConversationCommunicationAgentchecklistJobs {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[path]
    pub agent_checklist_id: String,
    #[body]
    pub body: Payload<models::ChecklistInferenceJobPayload>,
}

/// Get an agent checklist's job.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/agentchecklists/{agentChecklistId}/jobs/{jobId}",
    output = models::ChecklistInferenceJobResponse,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    all_permissions = ["conversation:agentchecklist:view"]
)]
#[derive(Clone)]
pub struct GetConversationCommunicationAgentchecklistJob {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[path]
    pub agent_checklist_id: String,
    #[path]
    pub job_id: String,
}

/// List a communication's internal messages.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/internalmessages",
    output = models::InternalMessageDataEntityListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:internalMessaging:view"],
    paging(
        item = models::InternalMessageData,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetConversationCommunicationInternalmessages {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Add to a communication's internal messages.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/internalmessages",
    output = models::InternalMessageData,
    status = 202,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:internalMessaging:create"]
)]
#[derive(Clone)]
pub struct PostConversationCommunicationInternalmessages {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[body]
    pub body: Payload<models::InternalMessageRequest>,
}

/// Get a communication's internal message.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/communications/{communicationId}/internalmessages/{messageId}",
    output = models::InternalMessageData,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:internalMessaging:view"]
)]
#[derive(Clone)]
pub struct GetConversationCommunicationInternalmessage {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
    #[path]
    pub message_id: String,
}
