// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search knowledge.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/search",
    output = models::KnowledgeSourcesSearchResponse,
    areas = ["knowledge"],
    effect = read,
    resend_safe = true,
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgeSetting:search"]
)]
#[derive(Clone)]
pub struct PostKnowledgeSearch {
    #[body]
    pub body: Option<Payload<models::KnowledgeSourcesSearchRequest>>,
}

/// Submit knowledge search preview.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/search/preview",
    output = models::KnowledgeSearchPreviewResponse,
    areas = ["knowledge"],
    effect = read,
    resend_safe = true,
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:knowledgeSetting:searchPreview"]
)]
#[derive(Clone)]
pub struct PostKnowledgeSearchPreview {
    #[body]
    pub body: Option<Payload<models::KnowledgeSearchPreviewRequest>>,
}
