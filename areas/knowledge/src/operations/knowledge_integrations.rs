// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a knowledge integration's options.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/integrations/{integrationId}/options",
    output = models::KnowledgeIntegrationOptionsResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:integrationOptions:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeIntegrationOptions {
    #[path]
    pub integration_id: String,
    #[query]
    pub knowledge_base_ids: Option<Vec<String>>,
}
