// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Search a knowledge base.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/search",
    output = Json,
    areas = ["knowledge", "search"],
    lifecycle = retired,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseSearch {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}
