// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an export job for a knowledge base.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/export/jobs",
    output = models::KnowledgeExportJobResponse,
    areas = ["knowledge"],
    effect = read,
    resend_safe = false,
    scopes = ["knowledge"],
    all_permissions = ["knowledge:exportJob:add"],
    job(
        download = "downloadURL",
        failure = ["ValidationFailed", "Failed", "Aborted"],
        id = ["id"],
        item = models::KnowledgeExportJobResponse,
        poll = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/export/jobs/{id}",
        state = ["status"],
        success = ["Completed", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseExportJobs {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeExportJobRequest>,
}

/// Delete a knowledge base's export job.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/export/jobs/{exportJobId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:exportJob:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseExportJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub export_job_id: String,
}

/// Get a knowledge base's export job.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/export/jobs/{exportJobId}",
    output = models::KnowledgeExportJobResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:exportJob:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseExportJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub export_job_id: String,
}
