// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a knowledge base's unanswered groups.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/unanswered/groups",
    output = models::UnansweredGroups,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:groups:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseUnansweredGroups {
    #[path]
    pub knowledge_base_id: String,
    #[query(values = ["SupportCenter", "MessengerKnowledgeApp", "BotFlow", "Assistant", "SmartAdvisor"])]
    pub app: Option<String>,
    #[query(format = "date")]
    pub date_start: Option<String>,
    #[query(format = "date")]
    pub date_end: Option<String>,
}

/// Get a knowledge base's unanswered group.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/unanswered/groups/{groupId}",
    output = models::UnansweredGroup,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:groups:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseUnansweredGroup {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub group_id: String,
    #[query(values = ["SupportCenter", "MessengerKnowledgeApp", "BotFlow", "Assistant", "SmartAdvisor"])]
    pub app: Option<String>,
    #[query(format = "date")]
    pub date_start: Option<String>,
    #[query(format = "date")]
    pub date_end: Option<String>,
}

/// Get an unanswered group's phrase group.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/unanswered/groups/{groupId}/phrasegroups/{phraseGroupId}",
    output = models::UnansweredPhraseGroup,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:groups:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseUnansweredGroupPhrasegroup {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub group_id: String,
    #[path]
    pub phrase_group_id: String,
    #[query(values = ["SupportCenter", "MessengerKnowledgeApp", "BotFlow", "Assistant", "SmartAdvisor"])]
    pub app: Option<String>,
    #[query(format = "date")]
    pub date_start: Option<String>,
    #[query(format = "date")]
    pub date_end: Option<String>,
}

/// Update an unanswered group's phrase group.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/unanswered/groups/{groupId}/phrasegroups/{phraseGroupId}",
    output = models::UnansweredPhraseGroupUpdateResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:groups:edit", "knowledge:document:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseUnansweredGroupPhrasegroup {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub group_id: String,
    #[path]
    pub phrase_group_id: String,
    #[body]
    pub body: Payload<models::UnansweredPhraseGroupPatchRequestBody>,
}
