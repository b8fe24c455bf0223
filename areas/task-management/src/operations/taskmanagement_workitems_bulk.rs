// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a task management workitem add job in bulk.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workitems/bulk/add/jobs",
    output = models::BulkJob,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:bulkAddJob:add"],
    job(
        failure = ["Failed", "Cancelled", "Terminated"],
        id = ["id"],
        item = models::BulkJobAddResult,
        items = "results",
        poll = "/api/v2/taskmanagement/workitems/bulk/add/jobs/{id}",
        resting = ["Idle"],
        results = "/api/v2/taskmanagement/workitems/bulk/add/jobs/{id}/results",
        state = ["state"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkitemsBulkAddJobs {
    #[body]
    pub body: Payload<models::BulkJobAddRequest>,
}

/// Delete a task management workitem add job in bulk.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/workitems/bulk/add/jobs/{bulkJobId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:bulkAddJob:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorkitemsBulkAddJob {
    #[path]
    pub bulk_job_id: String,
}

/// Get a task management workitem add job in bulk.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/bulk/add/jobs/{bulkJobId}",
    output = models::BulkJob,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:bulkAddJob:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsBulkAddJob {
    #[path]
    pub bulk_job_id: String,
}

/// Update a task management workitem add job in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/workitems/bulk/add/jobs/{bulkJobId}",
    output = models::BulkJob,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:bulkAddJob:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorkitemsBulkAddJob {
    #[path]
    pub bulk_job_id: String,
    #[body]
    pub body: Payload<models::BulkJobUpdate>,
}

/// Get a task management workitem add job's results in bulk.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/bulk/add/jobs/{bulkJobId}/results",
    output = models::BulkJobAddResponse,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:bulkAddJobResults:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsBulkAddJobResults {
    #[path]
    pub bulk_job_id: String,
}

/// List my task management workitem job users in bulk.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/bulk/jobs/users/me",
    output = models::BulkJobsListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:bulkJob:view"],
    paging(
        cursors = ["after"],
        item = models::BulkJob,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsBulkJobsUsersMe {
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "descending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query(values = ["TerminateWorkitems", "AddWorkitems"])]
    pub action: Option<String>,
}

/// Start a task management workitem terminate job in bulk.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workitems/bulk/terminate/jobs",
    output = models::BulkJob,
    areas = ["task-management"],
    scopes = ["workitems"],
    all_permissions = ["workitems:bulkTerminateJob:add"],
    job(
        failure = ["Failed", "Cancelled", "Terminated"],
        id = ["id"],
        item = models::BulkJobTerminateResult,
        items = "results",
        poll = "/api/v2/taskmanagement/workitems/bulk/terminate/jobs/{id}",
        resting = ["Idle"],
        results = "/api/v2/taskmanagement/workitems/bulk/terminate/jobs/{id}/results",
        state = ["state"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkitemsBulkTerminateJobs {
    #[body]
    pub body: Payload<models::BulkJobTerminateRequest>,
}

/// Delete a task management workitem terminate job in bulk.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/workitems/bulk/terminate/jobs/{bulkJobId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    all_permissions = ["workitems:bulkTerminateJob:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorkitemsBulkTerminateJob {
    #[path]
    pub bulk_job_id: String,
}

/// Get a task management workitem terminate job in bulk.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/bulk/terminate/jobs/{bulkJobId}",
    output = models::BulkJob,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    all_permissions = ["workitems:bulkTerminateJob:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsBulkTerminateJob {
    #[path]
    pub bulk_job_id: String,
}

/// Update a task management workitem terminate job in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/workitems/bulk/terminate/jobs/{bulkJobId}",
    output = models::BulkJob,
    areas = ["task-management"],
    scopes = ["workitems"],
    all_permissions = ["workitems:bulkTerminateJob:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorkitemsBulkTerminateJob {
    #[path]
    pub bulk_job_id: String,
    #[body]
    pub body: Payload<models::BulkJobUpdate>,
}

/// Get a task management workitem terminate job's results in bulk.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/bulk/terminate/jobs/{bulkJobId}/results",
    output = models::BulkJobTerminateResultsResponse,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    all_permissions = ["workitems:bulkTerminateJobResults:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsBulkTerminateJobResults {
    #[path]
    pub bulk_job_id: String,
}
