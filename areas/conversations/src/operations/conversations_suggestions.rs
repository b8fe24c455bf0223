// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List a conversation's suggestions.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/suggestions",
    output = models::SuggestionListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    all_permissions = ["conversation:suggestion:view"],
    paging(
        item = models::Suggestion,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetConversationSuggestions {
    #[path]
    pub conversation_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query(
        values = ["Faq", "Article", "KnowledgeArticle", "KnowledgeSearch", "CannedResponse", "Script",
            "SuggestedKnowledgeAnswer", "ThirdPartySuggestion"]
    )]
    pub r#type: Option<String>,
    #[query(values = ["Suggested", "Accepted", "Dismissed", "Failed", "Rated"])]
    pub state: Option<String>,
}

/// Submit a conversation's suggestion feedback.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/suggestions/feedback",
    status = 204,
    areas = ["conversations"],
    lifecycle = deprecated,
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:suggestionFeedback:add"]
)]
#[derive(Clone)]
pub struct PostConversationSuggestionsFeedback {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::Feedback>,
}

/// Get a conversation's suggestion.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/suggestions/{suggestionId}",
    output = models::Suggestion,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    all_permissions = ["conversation:suggestion:view"]
)]
#[derive(Clone)]
pub struct GetConversationSuggestion {
    #[path]
    pub conversation_id: String,
    #[path]
    pub suggestion_id: String,
}

/// Update a conversation's suggestion.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/{conversationId}/suggestions/{suggestionId}",
    output = Json,
    areas = ["conversations"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PatchConversationSuggestion {
    #[path]
    pub conversation_id: String,
    #[path]
    pub suggestion_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Submit a suggestion's engagement.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/suggestions/{suggestionId}/engagement",
    output = models::SuggestionEngagement,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    all_permissions = ["conversation:suggestionEngagement:add"]
)]
#[derive(Clone)]
pub struct PostConversationSuggestionEngagement {
    #[path]
    pub conversation_id: String,
    #[path]
    pub suggestion_id: String,
    #[body]
    pub body: Payload<models::SuggestionEngagement>,
}
