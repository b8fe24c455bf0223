// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add to a knowledge base's document answers.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/documents/answers",
    output = models::KnowledgeAnswerDocumentsResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:document:view", "knowledge:documentAnswer:view"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseDocumentsAnswers {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeDocumentsAnswerFilter>,
}
