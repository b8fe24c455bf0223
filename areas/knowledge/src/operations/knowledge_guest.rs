// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a knowledge guest session.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/guest/sessions",
    output = models::KnowledgeGuestSession,
    areas = ["knowledge"],
    auth = none
)]
#[derive(Clone)]
pub struct PostKnowledgeGuestSessions {
    #[body]
    pub body: Payload<models::KnowledgeGuestSession>,
}

/// List a knowledge guest session's categories.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/categories",
    output = models::GuestCategoryResponseListing,
    areas = ["knowledge"],
    auth = none,
    paging(
        item = models::GuestResponseCategory,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeGuestSessionCategories {
    #[path]
    pub session_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub parent_id: Option<String>,
    #[query]
    pub is_root: Option<bool>,
    #[query]
    pub name: Option<String>,
    #[query(default = "Name", values = ["Name", "Hierarchy"])]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<String>,
    #[query]
    pub include_document_count: Option<bool>,
}

/// List a knowledge guest session's documents.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents",
    output = models::KnowledgeGuestDocumentResponseListing,
    areas = ["knowledge"],
    auth = none
)]
#[derive(Clone)]
pub struct GetKnowledgeGuestSessionDocuments {
    #[path]
    pub session_id: String,
    #[query]
    pub category_id: Option<Vec<String>>,
    #[query]
    pub page_size: Option<i64>,
}

/// Add to a knowledge guest session's document answers.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents/answers",
    output = models::KnowledgeGuestAnswerDocumentsResponse,
    areas = ["knowledge"],
    auth = none
)]
#[derive(Clone)]
pub struct PostKnowledgeGuestSessionDocumentsAnswers {
    #[path]
    pub session_id: String,
    #[body]
    pub body: Payload<models::KnowledgeDocumentsAnswerFilter>,
}

/// Add to a knowledge guest session's document presentations.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents/presentations",
    status = 204,
    areas = ["knowledge"],
    auth = none
)]
#[derive(Clone)]
pub struct PostKnowledgeGuestSessionDocumentsPresentations {
    #[path]
    pub session_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeGuestDocumentPresentation>>,
}

/// Search a knowledge guest session's documents.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents/search",
    output = models::KnowledgeDocumentGuestSearch,
    areas = ["knowledge"],
    effect = read,
    resend_safe = true,
    auth = none,
    paging(
        item = models::KnowledgeDocumentGuestSearchResult,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostKnowledgeGuestSessionDocumentsSearch {
    #[path]
    pub session_id: String,
    #[query(values = ["documentVariations", "documentAlternatives", "knowledgeBaseLanguageCode"])]
    pub expand: Option<Vec<String>>,
    #[body]
    pub body: Option<Payload<models::KnowledgeDocumentGuestSearchRequest>>,
}

/// Add to a knowledge guest session's document search suggestions.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents/search/suggestions",
    output = models::KnowledgeGuestDocumentSuggestion,
    areas = ["knowledge"],
    effect = read,
    resend_safe = true,
    auth = none
)]
#[derive(Clone)]
pub struct PostKnowledgeGuestSessionDocumentsSearchSuggestions {
    #[path]
    pub session_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeGuestDocumentSuggestionRequest>>,
}

/// Update a knowledge guest session's document search.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents/search/{searchId}",
    status = 204,
    areas = ["knowledge"],
    auth = none
)]
#[derive(Clone)]
pub struct PatchKnowledgeGuestSessionDocumentsSearchSearchId {
    #[path]
    pub session_id: String,
    #[path]
    pub search_id: String,
    #[body]
    pub body: Payload<models::SearchUpdateRequest>,
}

/// Get a knowledge guest session's document.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents/{documentId}",
    output = models::KnowledgeGuestDocumentResponse,
    areas = ["knowledge"],
    auth = none
)]
#[derive(Clone)]
pub struct GetKnowledgeGuestSessionDocument {
    #[path]
    pub session_id: String,
    #[path]
    pub document_id: String,
}

/// Add to a document's copies.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents/{documentId}/copies",
    status = 204,
    areas = ["knowledge"],
    auth = none
)]
#[derive(Clone)]
pub struct PostKnowledgeGuestSessionDocumentCopies {
    #[path]
    pub session_id: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeGuestDocumentCopy>>,
}

/// Submit a document's feedback.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents/{documentId}/feedback",
    output = models::KnowledgeGuestDocumentFeedback,
    areas = ["knowledge"],
    auth = none
)]
#[derive(Clone)]
pub struct PostKnowledgeGuestSessionDocumentFeedback {
    #[path]
    pub session_id: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeGuestDocumentFeedback>>,
}

/// Add to a document's views.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/guest/sessions/{sessionId}/documents/{documentId}/views",
    status = 204,
    areas = ["knowledge"],
    auth = none
)]
#[derive(Clone)]
pub struct PostKnowledgeGuestSessionDocumentViews {
    #[path]
    pub session_id: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeGuestDocumentView>>,
}
