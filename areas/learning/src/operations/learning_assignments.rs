// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Payload, operation};

use crate::models;

/// List learning assignments.
#[operation(
    method = GET,
    path = "/api/v2/learning/assignments",
    output = models::LearningAssignmentsDomainEntity,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:assignment:view"],
    paging(
        item = models::LearningAssignment,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLearningAssignments {
    #[query]
    pub module_id: Option<String>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query(format = "interval")]
    pub completion_interval: Option<String>,
    #[query(default = "Any", values = ["True", "False", "Any"])]
    pub overdue: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "Any", values = ["True", "False", "Any"])]
    pub pass: Option<String>,
    #[query]
    pub min_percentage_score: Option<Decimal>,
    #[query]
    pub max_percentage_score: Option<Decimal>,
    #[query(default = "Desc", values = ["Asc", "Desc"])]
    pub sort_order: Option<String>,
    #[query(values = ["RecommendedCompletionDate", "DateModified"])]
    pub sort_by: Option<String>,
    #[query]
    pub user_id: Option<Vec<String>>,
    #[query(values = ["Informational", "AssessedContent", "Assessment", "External", "Native"])]
    pub types: Option<Vec<String>>,
    #[query(values = ["Assigned", "InProgress", "Completed", "NotCompleted", "InvalidSchedule"])]
    pub states: Option<Vec<String>>,
    #[query(values = ["ModuleSummary"])]
    pub expand: Option<Vec<String>>,
}

/// Create a learning assignment.
#[operation(
    method = POST,
    path = "/api/v2/learning/assignments",
    output = models::LearningAssignment,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:assignment:add"]
)]
#[derive(Clone)]
pub struct PostLearningAssignments {
    #[body]
    pub body: Option<Payload<models::LearningAssignmentCreate>>,
}

/// Query learning assignment aggregates.
#[operation(
    method = POST,
    path = "/api/v2/learning/assignments/aggregates/query",
    output = models::LearningAssignmentAggregateResponse,
    areas = ["learning"],
    effect = read,
    resend_safe = true,
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:assignment:view"]
)]
#[derive(Clone)]
pub struct PostLearningAssignmentsAggregatesQuery {
    #[body]
    pub body: Payload<models::LearningAssignmentAggregateParam>,
}

/// Bulk add learning assignments.
#[operation(
    method = POST,
    path = "/api/v2/learning/assignments/bulkadd",
    output = models::LearningAssignmentBulkAddResponse,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:assignment:add"]
)]
#[derive(Clone)]
pub struct PostLearningAssignmentsBulkadd {
    #[body]
    pub body: Option<Payload<Vec<models::LearningAssignmentItem>>>,
}

/// Bulk remove learning assignments.
#[operation(
    method = POST,
    path = "/api/v2/learning/assignments/bulkremove",
    output = models::LearningAssignmentBulkRemoveResponse,
    areas = ["learning"],
    effect = delete,
    resend_safe = false,
    scopes = ["learning"],
    any_permission = ["learning:assignment:delete"]
)]
#[derive(Clone)]
pub struct PostLearningAssignmentsBulkremove {
    #[body]
    pub body: Option<Payload<Vec<String>>>,
}

/// List my learning assignments.
#[operation(
    method = GET,
    path = "/api/v2/learning/assignments/me",
    output = models::LearningAssignmentsDomainEntity,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    paging(
        item = models::LearningAssignment,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLearningAssignmentsMe {
    #[query]
    pub module_id: Option<String>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query(format = "interval")]
    pub completion_interval: Option<String>,
    #[query(default = "Any", values = ["True", "False", "Any"])]
    pub overdue: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "Any", values = ["True", "False", "Any"])]
    pub pass: Option<String>,
    #[query]
    pub min_percentage_score: Option<Decimal>,
    #[query]
    pub max_percentage_score: Option<Decimal>,
    #[query(default = "Desc", values = ["Asc", "Desc"])]
    pub sort_order: Option<String>,
    #[query(values = ["RecommendedCompletionDate", "DateModified"])]
    pub sort_by: Option<String>,
    #[query(values = ["Informational", "AssessedContent", "Assessment", "External", "Native"])]
    pub types: Option<Vec<String>>,
    #[query(values = ["Assigned", "InProgress", "Completed", "NotCompleted", "InvalidSchedule"])]
    pub states: Option<Vec<String>>,
    #[query(values = ["ModuleSummary"])]
    pub expand: Option<Vec<String>>,
}

/// Delete a learning assignment.
#[operation(
    method = DELETE,
    path = "/api/v2/learning/assignments/{assignmentId}",
    status = 204,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:assignment:delete"]
)]
#[derive(Clone)]
pub struct DeleteLearningAssignment {
    #[path]
    pub assignment_id: String,
}

/// Get a learning assignment.
#[operation(
    method = GET,
    path = "/api/v2/learning/assignments/{assignmentId}",
    output = models::LearningAssignment,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:assignment:view"]
)]
#[derive(Clone)]
pub struct GetLearningAssignment {
    #[path]
    pub assignment_id: String,
    #[query(values = ["module", "assessment", "assessmentForm", "module.coverArt", "step", "step.moduleStep"])]
    pub expand: Option<Vec<String>>,
}

/// Update a learning assignment.
#[operation(
    method = PATCH,
    path = "/api/v2/learning/assignments/{assignmentId}",
    output = models::LearningAssignment,
    areas = ["learning"],
    scopes = ["learning"]
)]
#[derive(Clone)]
pub struct PatchLearningAssignment {
    #[path]
    pub assignment_id: String,
    #[body]
    pub body: Option<Payload<models::LearningAssignmentUpdate>>,
}

/// Reassign a learning assignment.
#[operation(
    method = POST,
    path = "/api/v2/learning/assignments/{assignmentId}/reassign",
    output = models::LearningAssignment,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:assignment:add"]
)]
#[derive(Clone)]
pub struct PostLearningAssignmentReassign {
    #[path]
    pub assignment_id: String,
}

/// Reschedule a learning assignment.
#[operation(
    method = PATCH,
    path = "/api/v2/learning/assignments/{assignmentId}/reschedule",
    output = models::LearningAssignment,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:assignment:reschedule"]
)]
#[derive(Clone)]
pub struct PatchLearningAssignmentReschedule {
    #[path]
    pub assignment_id: String,
    #[body]
    pub body: Option<Payload<models::LearningAssignmentReschedule>>,
}

/// Reset a learning assignment.
#[operation(
    method = POST,
    path = "/api/v2/learning/assignments/{assignmentId}/reset",
    output = models::LearningAssignment,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:assignment:reset"]
)]
#[derive(Clone)]
pub struct PostLearningAssignmentReset {
    #[path]
    pub assignment_id: String,
}

/// Get a learning assignment's step.
#[operation(
    method = GET,
    path = "/api/v2/learning/assignments/{assignmentId}/steps/{stepId}",
    output = models::LearningAssignmentStep,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:assignment:viewOwn"]
)]
#[derive(Clone)]
pub struct GetLearningAssignmentStep {
    #[path]
    pub assignment_id: String,
    #[path]
    pub step_id: String,
    #[query]
    pub shareable_content_object_id: Option<String>,
    #[query(values = ["First", "Last", "Next"])]
    pub default_shareable_content_object: Option<String>,
    #[query(values = ["moduleStep"])]
    pub expand: Option<Vec<String>>,
}

/// Update a learning assignment's step.
#[operation(
    method = PATCH,
    path = "/api/v2/learning/assignments/{assignmentId}/steps/{stepId}",
    output = models::LearningAssignmentStep,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:assignment:editOwn"]
)]
#[derive(Clone)]
pub struct PatchLearningAssignmentStep {
    #[path]
    pub assignment_id: String,
    #[path]
    pub step_id: String,
    #[body]
    pub body: Option<Payload<models::LearningAssignmentStep>>,
}
