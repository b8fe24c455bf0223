// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// List a language's categories.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/categories",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseLanguageCategories {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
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
}

/// Add to a language's categories.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/categories",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseLanguageCategories {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a language's category.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/categories/{categoryId}",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseLanguageCategory {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[path]
    pub category_id: String,
}

/// Get a language's category.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/categories/{categoryId}",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseLanguageCategory {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[path]
    pub category_id: String,
}

/// Update a language's category.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/categories/{categoryId}",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseLanguageCategory {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[path]
    pub category_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// List a language's documents.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/documents",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseLanguageDocuments {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub limit: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub categories: Option<String>,
    #[query]
    pub title: Option<String>,
    #[query]
    pub document_ids: Option<Vec<String>>,
}

/// Update a language's documents.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/documents",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseLanguageDocuments {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[body]
    pub body: Payload<Vec<Json>>,
}

/// Add to a language's documents.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/documents",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseLanguageDocuments {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a language's document.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/documents/{documentId}",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseLanguageDocument {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[path]
    pub document_id: String,
}

/// Get a language's document.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/documents/{documentId}",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseLanguageDocument {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[path]
    pub document_id: String,
}

/// Update a language's document.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/documents/{documentId}",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseLanguageDocument {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// List a language's trainings.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/trainings",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseLanguageTrainings {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub limit: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub knowledge_documents_state: Option<String>,
}

/// Add to a language's trainings.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/trainings",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseLanguageTrainings {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
}

/// Get a language's training.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/trainings/{trainingId}",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseLanguageTraining {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[path]
    pub training_id: String,
}

/// Promote a language's training.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/languages/{languageCode}/trainings/{trainingId}/promote",
    output = Json,
    areas = ["knowledge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseLanguageTrainingPromote {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub language_code: String,
    #[path]
    pub training_id: String,
}
