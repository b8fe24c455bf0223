// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a synchronize job for a knowledge base.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/synchronize/jobs",
    output = models::KnowledgeSyncJobResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:syncJob:add"],
    job(
        failure = ["ValidationFailed", "Failed", "Aborted"],
        id = ["id"],
        item = models::KnowledgeSyncJobResponse,
        poll = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/synchronize/jobs/{id}",
        state = ["status"],
        success = ["Completed", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseSynchronizeJobs {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::KnowledgeSyncJobRequest>,
}

/// Delete a knowledge base's synchronize job.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/synchronize/jobs/{syncJobId}",
    status = 204,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:syncJob:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeKnowledgebaseSynchronizeJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub sync_job_id: String,
}

/// Get a knowledge base's synchronize job.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/synchronize/jobs/{syncJobId}",
    output = models::KnowledgeSyncJobResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:syncJob:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseSynchronizeJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub sync_job_id: String,
}

/// Update a knowledge base's synchronize job.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/synchronize/jobs/{syncJobId}",
    output = models::KnowledgeSyncJobResponse,
    status = 202,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:syncJob:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeKnowledgebaseSynchronizeJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub sync_job_id: String,
    #[body]
    pub body: Payload<models::SyncStatusRequest>,
}
