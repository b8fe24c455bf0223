// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add a knowledge base's document versions in bulk.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/versions/bulk/add",
    output = models::BulkResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:documentVersion:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentsVersionsBulkAdd {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeDocumentBulkVersionAddRequest>,
}

/// List a document's versions.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/versions",
    output = models::KnowledgeDocumentVersionListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:documentVersion:view"],
    paging(
        item = models::KnowledgeDocumentVersion,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocumentVersions {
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
    #[query(values = ["category", "labels"])]
    pub expand: Option<Vec<String>>,
}

/// Add to a document's versions.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/versions",
    output = models::KnowledgeDocumentVersion,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:documentVersion:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentVersions {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[body]
    pub body: Payload<models::KnowledgeDocumentVersion>,
}

/// Get a document's version.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/versions/{versionId}",
    output = models::KnowledgeDocumentVersion,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:documentVersion:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocumentVersion {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[path]
    pub version_id: String,
    #[query(values = ["category", "labels"])]
    pub expand: Option<Vec<String>>,
}

/// List a version's variations.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/versions/{versionId}/variations",
    output = models::KnowledgeDocumentVersionVariationListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:documentVersion:view"],
    paging(
        item = models::KnowledgeDocumentVersionVariation,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocumentVersionVariations {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[path]
    pub version_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Get a version's variation.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/{documentId}/versions/{versionId}/variations/{variationId}",
    output = models::KnowledgeDocumentVersionVariation,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:documentVersion:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseDocumentVersionVariation {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub document_id: String,
    #[path]
    pub version_id: String,
    #[path]
    pub variation_id: String,
}
