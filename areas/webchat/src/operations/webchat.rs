// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List webchat deployments.
#[operation(
    method = GET,
    path = "/api/v2/webchat/deployments",
    output = models::WebChatDeploymentEntityListing,
    areas = ["webchat"],
    lifecycle = deprecated,
    scopes = ["web-chat", "web-chat:readonly"],
    any_permission = ["webchat:deployment:read"]
)]
#[derive(Clone)]
pub struct GetWebchatDeployments {}

/// Create a webchat deployment.
#[operation(
    method = POST,
    path = "/api/v2/webchat/deployments",
    output = models::WebChatDeployment,
    areas = ["webchat"],
    lifecycle = deprecated,
    scopes = ["web-chat"],
    any_permission = ["webchat:deployment:create"]
)]
#[derive(Clone)]
pub struct PostWebchatDeployments {
    #[body]
    pub body: Payload<models::WebChatDeployment>,
}

/// Delete a webchat deployment.
#[operation(
    method = DELETE,
    path = "/api/v2/webchat/deployments/{deploymentId}",
    status = 204,
    areas = ["webchat"],
    lifecycle = deprecated,
    scopes = ["web-chat"],
    any_permission = ["webchat:deployment:delete"]
)]
#[derive(Clone)]
pub struct DeleteWebchatDeployment {
    #[path]
    pub deployment_id: String,
}

/// Get a webchat deployment.
#[operation(
    method = GET,
    path = "/api/v2/webchat/deployments/{deploymentId}",
    output = models::WebChatDeployment,
    areas = ["webchat"],
    lifecycle = deprecated,
    scopes = ["web-chat", "web-chat:readonly"],
    any_permission = ["webchat:deployment:read"]
)]
#[derive(Clone)]
pub struct GetWebchatDeployment {
    #[path]
    pub deployment_id: String,
}

/// Replace a webchat deployment.
#[operation(
    method = PUT,
    path = "/api/v2/webchat/deployments/{deploymentId}",
    output = models::WebChatDeployment,
    areas = ["webchat"],
    lifecycle = deprecated,
    scopes = ["web-chat"],
    any_permission = ["webchat:deployment:update"]
)]
#[derive(Clone)]
pub struct PutWebchatDeployment {
    #[path]
    pub deployment_id: String,
    #[body]
    pub body: Payload<models::WebChatDeployment>,
}

/// Create a webchat guest conversation.
#[operation(
    method = POST,
    path = "/api/v2/webchat/guest/conversations",
    output = models::CreateWebChatConversationResponse,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = none
)]
#[derive(Clone)]
pub struct PostWebchatGuestConversations {
    #[body]
    pub body: Payload<models::CreateWebChatConversationRequest>,
}

/// List a webchat guest conversation's media requests.
#[operation(
    method = GET,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/mediarequests",
    output = models::WebChatGuestMediaRequestEntityList,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest
)]
#[derive(Clone)]
pub struct GetWebchatGuestConversationMediarequests {
    #[path]
    pub conversation_id: String,
}

/// Get a webchat guest conversation's media request.
#[operation(
    method = GET,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/mediarequests/{mediaRequestId}",
    output = models::WebChatGuestMediaRequest,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest
)]
#[derive(Clone)]
pub struct GetWebchatGuestConversationMediarequest {
    #[path]
    pub conversation_id: String,
    #[path]
    pub media_request_id: String,
}

/// Update a webchat guest conversation's media request.
#[operation(
    method = PATCH,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/mediarequests/{mediaRequestId}",
    output = models::WebChatGuestMediaRequest,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest
)]
#[derive(Clone)]
pub struct PatchWebchatGuestConversationMediarequest {
    #[path]
    pub conversation_id: String,
    #[path]
    pub media_request_id: String,
    #[body]
    pub body: Payload<models::WebChatGuestMediaRequest>,
}

/// List a webchat guest conversation's members.
#[operation(
    method = GET,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/members",
    output = models::WebChatMemberInfoEntityList,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest,
    paging(
        item = models::WebChatMemberInfo,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetWebchatGuestConversationMembers {
    #[path]
    pub conversation_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = false)]
    pub exclude_disconnected_members: Option<bool>,
}

/// Delete a webchat guest conversation's member.
#[operation(
    method = DELETE,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/members/{memberId}",
    status = 204,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest
)]
#[derive(Clone)]
pub struct DeleteWebchatGuestConversationMember {
    #[path]
    pub conversation_id: String,
    #[path]
    pub member_id: String,
}

/// Get a webchat guest conversation's member.
#[operation(
    method = GET,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/members/{memberId}",
    output = models::WebChatMemberInfo,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest
)]
#[derive(Clone)]
pub struct GetWebchatGuestConversationMember {
    #[path]
    pub conversation_id: String,
    #[path]
    pub member_id: String,
}

/// Add to a member's messages.
#[operation(
    method = POST,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/members/{memberId}/messages",
    output = models::WebChatMessage,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest
)]
#[derive(Clone)]
pub struct PostWebchatGuestConversationMemberMessages {
    #[path]
    pub conversation_id: String,
    #[path]
    pub member_id: String,
    #[body]
    pub body: Payload<models::CreateWebChatMessageRequest>,
}

/// Submit a member's typing.
#[operation(
    method = POST,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/members/{memberId}/typing",
    output = models::WebChatTyping,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest
)]
#[derive(Clone)]
pub struct PostWebchatGuestConversationMemberTyping {
    #[path]
    pub conversation_id: String,
    #[path]
    pub member_id: String,
}

/// List a webchat guest conversation's messages.
#[operation(
    method = GET,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/messages",
    output = models::WebChatMessageEntityList,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest
)]
#[derive(Clone)]
pub struct GetWebchatGuestConversationMessages {
    #[path]
    pub conversation_id: String,
    #[query]
    pub after: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query(default = 100)]
    pub max_results: Option<i64>,
}

/// Get a webchat guest conversation's message.
#[operation(
    method = GET,
    path = "/api/v2/webchat/guest/conversations/{conversationId}/messages/{messageId}",
    output = models::WebChatMessage,
    areas = ["webchat"],
    lifecycle = deprecated,
    auth = guest
)]
#[derive(Clone)]
pub struct GetWebchatGuestConversationMessage {
    #[path]
    pub conversation_id: String,
    #[path]
    pub message_id: String,
}

/// Delete webchat settings.
#[operation(
    method = DELETE,
    path = "/api/v2/webchat/settings",
    status = 204,
    areas = ["webchat"],
    lifecycle = deprecated,
    scopes = ["web-chat"],
    any_permission = ["webchat:deployment:delete"]
)]
#[derive(Clone)]
pub struct DeleteWebchatSettings {}

/// Get webchat settings.
#[operation(
    method = GET,
    path = "/api/v2/webchat/settings",
    output = models::WebChatSettings,
    areas = ["webchat"],
    lifecycle = deprecated,
    scopes = ["web-chat", "web-chat:readonly"],
    any_permission = ["webchat:deployment:read"]
)]
#[derive(Clone)]
pub struct GetWebchatSettings {}

/// Replace webchat settings.
#[operation(
    method = PUT,
    path = "/api/v2/webchat/settings",
    output = models::WebChatSettings,
    areas = ["webchat"],
    lifecycle = deprecated,
    scopes = ["web-chat"],
    any_permission = ["webchat:deployment:update"]
)]
#[derive(Clone)]
pub struct PutWebchatSettings {
    #[body]
    pub body: Payload<models::WebChatSettings>,
}
