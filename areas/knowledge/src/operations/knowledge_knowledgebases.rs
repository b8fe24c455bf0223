// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List knowledge bases.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases",
    output = models::KnowledgeBaseListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgebase:view"],
    paging(
        item = models::KnowledgeBase,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebases {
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
    #[query(
        values = ["en-US", "en-UK", "en-AU", "en-CA", "en-HK", "en-IN", "en-IE", "en-NZ", "en-PH", "en-SG",
            "en-ZA", "de-DE", "de-AT", "de-CH", "es-AR", "es-CO", "es-MX", "es-US", "es-ES", "fr-FR", "fr-BE",
            "fr-CA", "fr-CH", "pt-BR", "pt-PT", "nl-NL", "nl-BE", "it-IT", "ca-ES", "tr-TR", "sv-SE", "fi-FI",
            "nb-NO", "da-DK", "ja-JP", "ar-AE", "zh-CN", "zh-TW", "zh-HK", "ko-KR", "pl-PL", "hi-IN", "th-TH",
            "hu-HU", "vi-VN", "uk-UA", "cs-CZ", "fil-PH", "ms-MY", "he-IL", "el-GR"]
    )]
    pub core_language: Option<String>,
    #[query]
    pub published: Option<bool>,
    #[query(values = ["Name", "Date"])]
    pub sort_by: Option<String>,
    #[query(values = ["ASC", "ascending", "DESC", "descending"])]
    pub sort_order: Option<String>,
}

/// Create a knowledge base.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases",
    output = models::KnowledgeBase,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:knowledgebase:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebases {
    #[body]
    pub body: Payload<models::KnowledgeBaseCreateRequest>,
}

/// Delete a knowledge base.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}",
    output = Option<models::KnowledgeBase>,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgebase:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebase {
    #[path]
    pub knowledge_base_id: String,
}

/// Get a knowledge base.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}",
    output = models::KnowledgeBase,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgebase:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebase {
    #[path]
    pub knowledge_base_id: String,
}

/// Update a knowledge base.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}",
    output = models::KnowledgeBase,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:knowledgebase:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebase {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeBaseUpdateRequest>,
}
