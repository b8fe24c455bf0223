// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a conversation's summaries.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/summaries",
    output = models::ConversationSummariesGetResponse,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    all_permissions = ["conversation:summary:view"]
)]
#[derive(Clone)]
pub struct GetConversationSummaries {
    #[path]
    pub conversation_id: String,
}

/// Update a summary's engagements.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/{conversationId}/summaries/{summaryId}/engagements",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:summaryEngagement:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationSummaryEngagements {
    #[path]
    pub conversation_id: String,
    #[path]
    pub summary_id: String,
    #[body]
    pub body: Option<Payload<models::EngagementRequest>>,
}

/// Update a summary's feedback.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/{conversationId}/summaries/{summaryId}/feedback",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:summaryFeedback:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationSummaryFeedback {
    #[path]
    pub conversation_id: String,
    #[path]
    pub summary_id: String,
    #[body]
    pub body: Option<Payload<models::FeedbackUpdateRequest>>,
}

/// Submit a summary's feedback.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/summaries/{summaryId}/feedback",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    all_permissions = ["conversation:summaryFeedback:add"]
)]
#[derive(Clone)]
pub struct PostConversationSummaryFeedback {
    #[path]
    pub conversation_id: String,
    #[path]
    pub summary_id: String,
    #[body]
    pub body: Option<Payload<models::FeedbackAddRequest>>,
}
