// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Create a case management case.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/cases",
    output = models::Case,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:case:add"]
)]
#[derive(Clone)]
pub struct PostCasemanagementCases {
    #[body]
    pub body: Payload<models::CaseCreate>,
}

/// Query case management case associations.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/cases/associations/query",
    output = models::CaseAssociationQueryEntityListing,
    areas = ["case-management"],
    effect = read,
    resend_safe = true,
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseAssociation:view"],
    paging(
        cursors = ["after"],
        item = models::CaseAssociation,
        items = "entities",
        next_uri = "nextUri",
        param = "body.after",
        size = "body.pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct PostCasemanagementCasesAssociationsQuery {
    #[body]
    pub body: Payload<models::CaseAssociationQuery>,
}

/// Get a case management case external contact.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/externalcontacts/{externalContactId}",
    output = models::CaseListing,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseExternalContact:view"],
    paging(
        item = models::Case,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetCasemanagementCasesExternalcontact {
    #[path]
    pub external_contact_id: String,
    #[query]
    pub after: Option<String>,
    #[query(minimum = 1, maximum = 200)]
    pub page_size: Option<i64>,
    #[query]
    pub division_ids: Option<String>,
    #[query(values = ["caseplan"])]
    pub expands: Option<Vec<String>>,
}

/// Start a case management case query job.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/cases/query/jobs",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview,
    effect = read,
    resend_safe = false,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/casemanagement/cases/query/jobs/{id}",
        results = "/api/v2/casemanagement/cases/query/jobs/{id}/results",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostCasemanagementCasesQueryJobs {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a case management case query job.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/query/jobs/{jobId}",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetCasemanagementCasesQueryJob {
    #[path]
    pub job_id: String,
}

/// Get a case management case query job's results.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/query/jobs/{jobId}/results",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetCasemanagementCasesQueryJobResults {
    #[path]
    pub job_id: String,
}

/// Get a case management case reference.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/references/{referenceId}",
    output = models::Case,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseReference:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCasesReference {
    #[path]
    pub reference_id: String,
    #[query(values = ["caseplan"])]
    pub expands: Option<String>,
}

/// Delete a case management case.
#[operation(
    method = DELETE,
    path = "/api/v2/casemanagement/cases/{caseId}",
    output = Option<models::Empty>,
    areas = ["case-management"],
    scopes = ["case-management"],
    all_permissions = ["caseManagement:case:delete"]
)]
#[derive(Clone)]
pub struct DeleteCasemanagementCase {
    #[path]
    pub case_id: String,
}

/// Get a case management case.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}",
    output = models::Case,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:case:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCase {
    #[path]
    pub case_id: String,
    #[query(values = ["caseplan"])]
    pub expands: Option<String>,
}

/// List a case management case's associations.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}/associations",
    output = models::CaseAssociationListing,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseAssociation:view"],
    paging(
        item = models::CaseAssociation,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseAssociations {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub case_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Add to a case management case's associations.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/cases/{caseId}/associations",
    output = models::CaseAssociation,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:caseAssociation:add"]
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseAssociations {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub case_id: String,
    #[body]
    pub body: Payload<models::CaseAssociationCreate>,
}

/// Get a case management case's association.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}/associations/{associationId}",
    output = models::CaseAssociation,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseAssociation:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseAssociation {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub case_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub association_id: String,
}

/// List a case management case's comments.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}/comments",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseComments {
    #[path]
    pub case_id: String,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub sort_order: Option<String>,
}

/// Add to a case management case's comments.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/cases/{caseId}/comments",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseComments {
    #[path]
    pub case_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a case management case's comment.
#[operation(
    method = DELETE,
    path = "/api/v2/casemanagement/cases/{caseId}/comments/me/{commentId}",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteCasemanagementCaseCommentsMeCommentId {
    #[path]
    pub case_id: String,
    #[path]
    pub comment_id: String,
}

/// Get a case management case's comment.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}/comments/{commentId}",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseComment {
    #[path]
    pub case_id: String,
    #[path]
    pub comment_id: String,
}

/// Update a case management case's date due.
#[operation(
    method = PATCH,
    path = "/api/v2/casemanagement/cases/{caseId}/datedue",
    output = models::Case,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:caseDateDue:edit"]
)]
#[derive(Clone)]
pub struct PatchCasemanagementCaseDatedue {
    #[path]
    pub case_id: String,
    #[body]
    pub body: Payload<models::CaseDateDueUpdate>,
}

/// Update a case management case's owner.
#[operation(
    method = PATCH,
    path = "/api/v2/casemanagement/cases/{caseId}/owner",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PatchCasemanagementCaseOwner {
    #[path]
    pub case_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Update a case management case's priority.
#[operation(
    method = PATCH,
    path = "/api/v2/casemanagement/cases/{caseId}/priority",
    output = models::Case,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:casePriority:edit"]
)]
#[derive(Clone)]
pub struct PatchCasemanagementCasePriority {
    #[path]
    pub case_id: String,
    #[body]
    pub body: Payload<models::CasePriorityUpdate>,
}

/// List a case management case's stages.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}/stages",
    output = models::StageListing,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:stage:view"],
    paging(
        item = models::Stage,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseStages {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub case_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Get a case management case's stage.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}/stages/{stageId}",
    output = models::Stage,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:stage:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseStage {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub case_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stage_id: String,
}

/// List a stage's steps.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}/stages/{stageId}/steps",
    output = models::StepListing,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:step:view"],
    paging(
        item = models::Step,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseStageSteps {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub case_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stage_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Get a stage's step.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}/stages/{stageId}/steps/{stepId}",
    output = models::Step,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:step:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseStageStep {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub case_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stage_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub step_id: String,
}

/// Update a case management case's summary.
#[operation(
    method = PATCH,
    path = "/api/v2/casemanagement/cases/{caseId}/summary",
    output = models::Case,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:caseSummary:edit"]
)]
#[derive(Clone)]
pub struct PatchCasemanagementCaseSummary {
    #[path]
    pub case_id: String,
    #[body]
    pub body: Payload<models::CaseSummaryUpdate>,
}

/// Start a terminate job for a case management case.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/cases/{caseId}/terminate/jobs",
    output = models::TerminateJob,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:terminateJob:add"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::TerminateJob,
        poll = "/api/v2/casemanagement/cases/{caseId}/terminate/jobs/{id}",
        state = ["status"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseTerminateJobs {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub case_id: String,
}

/// Get a case management case's terminate job.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/cases/{caseId}/terminate/jobs/{jobId}",
    output = models::TerminateJob,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:terminateJob:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseTerminateJob {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub case_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub job_id: String,
}
