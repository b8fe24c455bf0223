// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a knowledge base's sources.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources",
    output = Vec<models::SourceBaseResponse>,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:integrationSource:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseSources {
    #[path]
    pub knowledge_base_id: String,
    #[query(values = ["Salesforce", "ServiceNow"])]
    pub r#type: Option<String>,
    #[query(values = ["lastsync"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub ids: Option<Vec<String>>,
}

/// Submit a knowledge base's source Salesforce.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/salesforce",
    output = models::KnowledgeSyncJobResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:integrationSource:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseSourcesSalesforce {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::SalesforceSourceRequest>,
}

/// Delete a knowledge base's source Salesforce.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/salesforce/{sourceId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:integrationSource:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseSourcesSalesforceSourceId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub source_id: String,
}

/// Get a knowledge base's source Salesforce.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/salesforce/{sourceId}",
    output = models::SalesforceSourceResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:integrationSource:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseSourcesSalesforceSourceId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub source_id: String,
    #[query(values = ["lastsync"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a knowledge base's source Salesforce.
#[operation(
    method = PUT,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/salesforce/{sourceId}",
    output = models::SalesforceSourceResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:integrationSource:edit"]
)]
#[derive(Clone)]
pub struct PutKnowledgeKnowledgebaseSourcesSalesforceSourceId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub source_id: String,
    #[body]
    pub body: Payload<models::SalesforceSourceRequest>,
}

/// Sync a knowledge base's source Salesforce.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/salesforce/{sourceId}/sync",
    output = models::SourceSyncResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:integrationSource:edit"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseSourcesSalesforceSourceIdSync {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub source_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeSyncRequest>>,
}

/// Submit a knowledge base's source service now.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/servicenow",
    output = models::KnowledgeSyncJobResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:integrationSource:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseSourcesServicenow {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::ServiceNowSourceRequest>,
}

/// Delete a knowledge base's source service now.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/servicenow/{sourceId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:integrationSource:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseSourcesServicenowSourceId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub source_id: String,
}

/// Get a knowledge base's source service now.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/servicenow/{sourceId}",
    output = models::ServiceNowSourceResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:integrationSource:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseSourcesServicenowSourceId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub source_id: String,
    #[query(values = ["lastsync"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a knowledge base's source service now.
#[operation(
    method = PUT,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/servicenow/{sourceId}",
    output = models::ServiceNowSourceResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:integrationSource:edit"]
)]
#[derive(Clone)]
pub struct PutKnowledgeKnowledgebaseSourcesServicenowSourceId {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub source_id: String,
    #[body]
    pub body: Payload<models::ServiceNowSourceRequest>,
}

/// Sync a knowledge base's source service now.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/sources/servicenow/{sourceId}/sync",
    output = models::SourceSyncResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:integrationSource:edit"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseSourcesServicenowSourceIdSync {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub source_id: String,
    #[body]
    pub body: Option<Payload<models::KnowledgeSyncRequest>>,
}
