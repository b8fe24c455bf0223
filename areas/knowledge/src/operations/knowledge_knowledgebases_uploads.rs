// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start an upload URL job for a knowledge base.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/uploads/urls/jobs",
    output = models::CreateUploadSourceUrlJobResponse,
    status = 202,
    areas = ["knowledge", "uploads"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:uploadSourceUrlJob:add"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::GetUploadSourceUrlJobStatusResponse,
        poll = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/uploads/urls/jobs/{id}",
        state = ["status"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostKnowledgeKnowledgebaseUploadsUrlsJobs {
    #[path]
    pub knowledge_base_id: String,
    #[body]
    pub body: Payload<models::CreateUploadSourceUrlJobRequest>,
}

/// Get a knowledge base's upload URL job.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/knowledgebases/{knowledgeBaseId}/uploads/urls/jobs/{jobId}",
    output = models::GetUploadSourceUrlJobStatusResponse,
    areas = ["knowledge", "uploads"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:uploadSourceUrlJob:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeKnowledgebaseUploadsUrlsJob {
    #[path]
    pub knowledge_base_id: String,
    #[path]
    pub job_id: String,
}
