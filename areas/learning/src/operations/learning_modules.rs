// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List learning modules.
#[operation(
    method = GET,
    path = "/api/v2/learning/modules",
    output = models::LearningModuleList,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:module:view"],
    paging(
        item = models::LearningModule,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLearningModules {
    #[query(values = ["Informational", "AssessedContent", "Assessment", "External", "Native"])]
    pub types: Option<Vec<String>>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query(default = "name", values = ["name", "createddate", "percentpassed", "averagescore"])]
    pub sort_by: Option<String>,
    #[query]
    pub search_term: Option<String>,
    #[query(values = ["rule", "summaryData"])]
    pub expand: Option<Vec<String>>,
    #[query(values = ["Unpublished", "Published", "Archived"])]
    pub statuses: Option<Vec<String>>,
    #[query]
    pub external_ids: Option<Vec<String>>,
}

/// Create a learning module.
#[operation(
    method = POST,
    path = "/api/v2/learning/modules",
    output = models::LearningModule,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:module:add"]
)]
#[derive(Clone)]
pub struct PostLearningModules {
    #[body]
    pub body: Payload<models::LearningModuleRequest>,
}

/// List learning module assignments.
#[operation(
    method = GET,
    path = "/api/v2/learning/modules/assignments",
    output = models::AssignedLearningModuleDomainEntityListing,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    all_permissions = ["learning:module:view", "learning:assignment:view"],
    paging(
        item = models::AssignedLearningModule,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLearningModulesAssignments {
    #[query]
    pub user_ids: Vec<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub search_term: Option<String>,
    #[query(default = "Any", values = ["True", "False", "Any"])]
    pub overdue: Option<String>,
    #[query(values = ["NotAssigned", "Assigned", "InProgress", "Completed", "InvalidSchedule"])]
    pub assignment_states: Option<Vec<String>>,
    #[query(values = ["coverArt"])]
    pub expand: Option<Vec<String>>,
}

/// Get a learning module cover art.
#[operation(
    method = GET,
    path = "/api/v2/learning/modules/coverart/{coverArtId}",
    output = models::LearningModuleCoverArtResponse,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:coverart:view"]
)]
#[derive(Clone)]
pub struct GetLearningModulesCoverartCoverArtId {
    #[path]
    pub cover_art_id: String,
}

/// Delete a learning module.
#[operation(
    method = DELETE,
    path = "/api/v2/learning/modules/{moduleId}",
    status = 204,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:module:delete"]
)]
#[derive(Clone)]
pub struct DeleteLearningModule {
    #[path]
    pub module_id: String,
}

/// Get a learning module.
#[operation(
    method = GET,
    path = "/api/v2/learning/modules/{moduleId}",
    output = models::LearningModule,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:module:view"]
)]
#[derive(Clone)]
pub struct GetLearningModule {
    #[path]
    pub module_id: String,
    #[query(values = ["assessmentForm", "coverArt"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a learning module.
#[operation(
    method = PUT,
    path = "/api/v2/learning/modules/{moduleId}",
    output = models::LearningModule,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:module:edit"]
)]
#[derive(Clone)]
pub struct PutLearningModule {
    #[path]
    pub module_id: String,
    #[body]
    pub body: Payload<models::LearningModuleRequest>,
}

/// Start a job for a learning module.
#[operation(
    method = POST,
    path = "/api/v2/learning/modules/{moduleId}/jobs",
    output = models::LearningModuleJobResponse,
    status = 202,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:module:add"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::LearningModuleJobResponse,
        poll = "/api/v2/learning/modules/{moduleId}/jobs/{id}",
        state = ["status"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostLearningModuleJobs {
    #[path]
    pub module_id: String,
    #[body]
    pub body: Payload<models::LearningModuleJobRequest>,
}

/// Get a learning module's job.
#[operation(
    method = GET,
    path = "/api/v2/learning/modules/{moduleId}/jobs/{jobId}",
    output = models::LearningModuleJobResponse,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:module:view"]
)]
#[derive(Clone)]
pub struct GetLearningModuleJob {
    #[path]
    pub module_id: String,
    #[path]
    pub job_id: String,
}

/// Get a learning module's preview.
#[operation(
    method = GET,
    path = "/api/v2/learning/modules/{moduleId}/preview",
    output = models::LearningModulePreviewGetResponse,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:module:preview"]
)]
#[derive(Clone)]
pub struct GetLearningModulePreview {
    #[path]
    pub module_id: String,
}

/// Replace a learning module's preview.
#[operation(
    method = PUT,
    path = "/api/v2/learning/modules/{moduleId}/preview",
    output = models::LearningModulePreviewUpdateResponse,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:module:preview"]
)]
#[derive(Clone)]
pub struct PutLearningModulePreview {
    #[path]
    pub module_id: String,
    #[body]
    pub body: Payload<models::LearningModulePreviewUpdateRequest>,
}

/// Publish a learning module.
#[operation(
    method = POST,
    path = "/api/v2/learning/modules/{moduleId}/publish",
    output = models::LearningModulePublishResponse,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:module:publish"]
)]
#[derive(Clone)]
pub struct PostLearningModulePublish {
    #[path]
    pub module_id: String,
    #[body]
    pub body: Option<Payload<models::LearningModulePublishRequest>>,
}

/// Get a learning module's rule.
#[operation(
    method = GET,
    path = "/api/v2/learning/modules/{moduleId}/rule",
    output = models::LearningModuleRule,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:rule:view"]
)]
#[derive(Clone)]
pub struct GetLearningModuleRule {
    #[path]
    pub module_id: String,
}

/// Replace a learning module's rule.
#[operation(
    method = PUT,
    path = "/api/v2/learning/modules/{moduleId}/rule",
    output = models::LearningModuleRule,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:rule:edit"]
)]
#[derive(Clone)]
pub struct PutLearningModuleRule {
    #[path]
    pub module_id: String,
    #[body]
    pub body: Payload<models::LearningModuleRule>,
    #[query(default = true)]
    pub assign: Option<bool>,
}

/// Migrate a learning module's rule.
#[operation(
    method = POST,
    path = "/api/v2/learning/modules/{moduleId}/rule/migrate",
    output = Json,
    areas = ["learning"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostLearningModuleRuleMigrate {
    #[path]
    pub module_id: String,
}

/// Update a user's assignments.
#[operation(
    method = PATCH,
    path = "/api/v2/learning/modules/{moduleId}/users/{userId}/assignments",
    output = models::LearningAssignment,
    areas = ["learning"],
    scopes = ["learning"],
    all_permissions = ["learning:externalAssignment:edit"]
)]
#[derive(Clone)]
pub struct PatchLearningModuleUserAssignments {
    #[path]
    pub module_id: String,
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::LearningAssignmentExternalUpdate>,
}

/// Get a learning module's version.
#[operation(
    method = GET,
    path = "/api/v2/learning/modules/{moduleId}/versions/{versionId}",
    output = models::LearningModule,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:module:view"]
)]
#[derive(Clone)]
pub struct GetLearningModuleVersion {
    #[path]
    pub module_id: String,
    #[path]
    pub version_id: String,
    #[query(values = ["assessmentForm", "coverArt"])]
    pub expand: Option<Vec<String>>,
}
