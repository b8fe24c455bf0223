// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a parse job for a knowledge base.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/parse/jobs",
    output = models::KnowledgeParseJobResponse,
    status = 202,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:importJob:add"],
    job(
        failure = ["ImportFailed"],
        id = ["id"],
        item = models::KnowledgeParseJobResponse,
        poll = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/parse/jobs/{id}",
        state = ["status"],
        success = ["ParseCompleted", "ReadyToImport", "ImportCompleted", "ImportPartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseParseJobs {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeParseJobRequest>,
}

/// Get a knowledge base's parse job.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/parse/jobs/{parseJobId}",
    output = models::KnowledgeParseJobResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:importJob:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseParseJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub parse_job_id: String,
    #[query(values = ["urls"])]
    pub expand: Option<Vec<String>>,
}

/// Update a knowledge base's parse job.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/parse/jobs/{parseJobId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:importJob:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseParseJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub parse_job_id: String,
    #[body]
    pub body: Payload<models::KnowledgeParseJobRequestPatch>,
}

/// Submit a parse job's import.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/parse/jobs/{parseJobId}/import",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:importJob:edit"]
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseParseJobImport {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub parse_job_id: String,
    #[body]
    pub body: Payload<models::KnowledgeParseJobRequestImport>,
}
