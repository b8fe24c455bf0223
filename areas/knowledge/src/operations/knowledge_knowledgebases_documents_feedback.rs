// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a knowledge base's document feedback.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/feedback",
    output = models::KnowledgeDocumentFeedbackResponseListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    any_permission = ["knowledge:feedback:view"],
    paging(
        item = models::KnowledgeDocumentFeedbackResponse,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocumentsFeedback {
    #[path]
    pub knowledge_base_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub only_commented: Option<bool>,
    #[query]
    pub document_version_id: Option<String>,
    #[query]
    pub document_variation_id: Option<String>,
    #[query(values = ["Assistant", "BotFlow", "MessengerKnowledgeApp", "SmartAdvisor", "SupportCenter"])]
    pub app_type: Option<String>,
    #[query(
        values = ["Unknown", "Article", "AutoSearch", "Category", "ManualSearch", "Recommendation",
            "Suggestion", "ExpandedArticle"]
    )]
    pub query_type: Option<String>,
    #[query]
    pub user_id: Option<String>,
    #[query]
    pub queue_id: Option<String>,
    #[query(values = ["All", "Draft", "Final"])]
    pub state: Option<String>,
}

/// List a document's feedback.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/feedback",
    output = models::KnowledgeDocumentFeedbackResponseListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    any_permission = ["knowledge:feedback:view"],
    paging(
        item = models::KnowledgeDocumentFeedbackResponse,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocumentFeedback {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub only_commented: Option<bool>,
    #[query]
    pub document_version_id: Option<String>,
    #[query]
    pub document_variation_id: Option<String>,
    #[query(values = ["Assistant", "BotFlow", "MessengerKnowledgeApp", "SmartAdvisor", "SupportCenter"])]
    pub app_type: Option<String>,
    #[query(
        values = ["Unknown", "Article", "AutoSearch", "Category", "ManualSearch", "Recommendation",
            "Suggestion", "ExpandedArticle"]
    )]
    pub query_type: Option<String>,
    #[query]
    pub user_id: Option<String>,
    #[query]
    pub queue_id: Option<String>,
    #[query(values = ["All", "Draft", "Final"])]
    pub state: Option<String>,
}

/// Submit a document's feedback.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/feedback",
    output = models::KnowledgeDocumentFeedbackResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    any_permission = ["knowledge:feedback:create"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentFeedback {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentFeedback>>,
}

/// Get a document's feedback.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/feedback/{feedbackId}",
    output = models::KnowledgeDocumentFeedbackResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    any_permission = ["knowledge:feedback:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocumentFeedbackFeedbackId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[path]
    pub feedback_id: String,
}

/// Update a document's feedback.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/feedback/{feedbackId}",
    output = models::KnowledgeDocumentFeedbackResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    any_permission = ["knowledge:feedback:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseDocumentFeedbackFeedbackId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[path]
    pub feedback_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentFeedbackUpdateRequest>>,
}
