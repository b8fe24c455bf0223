// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an import job for a knowledge base.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/import/jobs",
    output = models::KnowledgeImportJobResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:importJob:add"],
    job(
        failure = ["ValidationFailed", "Failed", "Aborted"],
        id = ["id"],
        item = models::KnowledgeImportJobResponse,
        poll = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/import/jobs/{id}",
        resting = ["ValidationCompleted"],
        state = ["status"],
        success = ["Completed", "PartialCompleted"],
        unattended = "body.skipConfirmationStep"
    )
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseImportJobs {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeImportJobRequest>,
}

/// Delete a knowledge base's import job.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/import/jobs/{importJobId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:importJob:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseImportJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub import_job_id: String,
}

/// Get a knowledge base's import job.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/import/jobs/{importJobId}",
    output = models::KnowledgeImportJobResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:importJob:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseImportJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub import_job_id: String,
    #[query(values = ["urls"])]
    pub expand: Option<Vec<String>>,
}

/// Update a knowledge base's import job.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/import/jobs/{importJobId}",
    output = models::KnowledgeImportJobResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:importJob:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseImportJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub import_job_id: String,
    #[body]
    pub body: Payload<models::ImportStatusRequest>,
}
