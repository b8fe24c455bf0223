// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List guides.
#[operation(
    method = GET,
    path = "/api/v2/guides",
    output = models::GuideEntityListing,
    areas = ["ai-studio"],
    scopes = ["ai-studio", "ai-studio:readonly"],
    all_permissions = ["aiStudio:guide:view"],
    paging(
        item = models::Guide,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGuides {
    #[query]
    pub name: Option<String>,
    #[query]
    pub name_contains: Option<String>,
    #[query(values = ["Published", "Draft"])]
    pub status: Option<String>,
    #[query(default = "dateModified", values = ["dateModified", "name", "status"])]
    pub sort_by: Option<String>,
    #[query(default = "desc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Create a guide.
#[operation(
    method = POST,
    path = "/api/v2/guides",
    output = models::Guide,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:guide:add"]
)]
#[derive(Clone)]
pub struct PostGuides {
    #[body]
    pub body: Payload<models::CreateGuide>,
}

/// Start a guide job.
#[operation(
    method = POST,
    path = "/api/v2/guides/jobs",
    output = models::GuideContentGenerationJob,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:guideJob:add"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::GuideContentGenerationJob,
        poll = "/api/v2/guides/jobs/{id}",
        state = ["status"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostGuidesJobs {
    #[body]
    pub body: Payload<models::GenerateGuideContentRequest>,
}

/// Get a guide job.
#[operation(
    method = GET,
    path = "/api/v2/guides/jobs/{jobId}",
    output = models::GuideContentGenerationJob,
    areas = ["ai-studio"],
    scopes = ["ai-studio", "ai-studio:readonly"],
    all_permissions = ["aiStudio:guideJob:view"]
)]
#[derive(Clone)]
pub struct GetGuidesJob {
    #[path]
    pub job_id: String,
}

/// Create a guide upload.
#[operation(
    method = POST,
    path = "/api/v2/guides/uploads",
    output = models::UploadUrlResponse,
    areas = ["ai-studio", "uploads"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:guide:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostGuidesUploads {
    #[body]
    pub body: Payload<models::UploadUrlRequest>,
}

/// Get a guide.
#[operation(
    method = GET,
    path = "/api/v2/guides/{guideId}",
    output = models::Guide,
    areas = ["ai-studio"],
    scopes = ["ai-studio", "ai-studio:readonly"],
    all_permissions = ["aiStudio:guide:view"]
)]
#[derive(Clone)]
pub struct GetGuide {
    #[path]
    pub guide_id: String,
}

/// Update a guide.
#[operation(
    method = PATCH,
    path = "/api/v2/guides/{guideId}",
    output = models::Guide,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:guide:edit"]
)]
#[derive(Clone)]
pub struct PatchGuide {
    #[path]
    pub guide_id: String,
    #[body]
    pub body: Payload<models::UpdateGuide>,
}

/// Delete a guide's jobs.
#[operation(
    method = DELETE,
    path = "/api/v2/guides/{guideId}/jobs",
    output = models::GuideJob,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:guideJob:add"]
)]
#[derive(Clone)]
pub struct DeleteGuideJobs {
    #[path]
    pub guide_id: String,
}

/// Get a guide's job.
#[operation(
    method = GET,
    path = "/api/v2/guides/{guideId}/jobs/{jobId}",
    output = models::GuideJob,
    areas = ["ai-studio"],
    scopes = ["ai-studio", "ai-studio:readonly"],
    all_permissions = ["aiStudio:guideJob:view"]
)]
#[derive(Clone)]
pub struct GetGuideJob {
    #[path]
    pub guide_id: String,
    #[path]
    pub job_id: String,
}

/// Add to a session's turns.
#[operation(
    method = POST,
    path = "/api/v2/guides/{guideId}/sessions/{guideSessionId}/turns",
    output = models::GuideSessionTurnResponse,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:guideSessionTurn:add"]
)]
#[derive(Clone)]
pub struct PostGuideSessionTurns {
    #[path]
    pub guide_id: String,
    #[path]
    pub guide_session_id: String,
    #[body]
    pub body: Payload<models::GuideSessionTurnRequest>,
}

/// Add to a guide's versions.
#[operation(
    method = POST,
    path = "/api/v2/guides/{guideId}/versions",
    output = models::GuideVersion,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:guideVersion:add"]
)]
#[derive(Clone)]
pub struct PostGuideVersions {
    #[path]
    pub guide_id: String,
    #[body]
    pub body: Option<Payload<models::CreateGuideVersion>>,
}

/// Get a guide's version.
#[operation(
    method = GET,
    path = "/api/v2/guides/{guideId}/versions/{versionId}",
    output = models::GuideVersion,
    areas = ["ai-studio"],
    scopes = ["ai-studio", "ai-studio:readonly"],
    all_permissions = ["aiStudio:guideVersion:view"]
)]
#[derive(Clone)]
pub struct GetGuideVersion {
    #[path]
    pub guide_id: String,
    #[path]
    pub version_id: String,
}

/// Update a guide's version.
#[operation(
    method = PATCH,
    path = "/api/v2/guides/{guideId}/versions/{versionId}",
    output = models::GuideVersion,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:guideVersion:edit"]
)]
#[derive(Clone)]
pub struct PatchGuideVersion {
    #[path]
    pub guide_id: String,
    #[path]
    pub version_id: String,
    #[body]
    pub body: Payload<models::UpdateGuideVersion>,
}

/// Start a job for a version.
#[operation(
    method = POST,
    path = "/api/v2/guides/{guideId}/versions/{versionId}/jobs",
    output = models::GuideVersionPublishJob,
    areas = ["ai-studio"],
    scopes = ["ai-studio"],
    all_permissions = ["aiStudio:guideVersionJob:add"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::GuideVersionPublishJob,
        poll = "/api/v2/guides/{guideId}/versions/{versionId}/jobs/{id}",
        state = ["status"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostGuideVersionJobs {
    #[path]
    pub guide_id: String,
    #[path]
    pub version_id: String,
    #[body]
    pub body: Payload<models::GuideVersionPublishJobRequest>,
}

/// Get a version's job.
#[operation(
    method = GET,
    path = "/api/v2/guides/{guideId}/versions/{versionId}/jobs/{jobId}",
    output = models::GuideVersionPublishJob,
    areas = ["ai-studio"],
    scopes = ["ai-studio", "ai-studio:readonly"],
    all_permissions = ["aiStudio:guideVersionJob:view"]
)]
#[derive(Clone)]
pub struct GetGuideVersionJob {
    #[path]
    pub guide_id: String,
    #[path]
    pub version_id: String,
    #[path]
    pub job_id: String,
}
