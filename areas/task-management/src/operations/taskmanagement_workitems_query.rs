// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query task management workitems.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workitems/query",
    output = models::WorkitemPostQueryEntityListing,
    areas = ["task-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:workitem:view"],
    paging(
        cursors = ["after"],
        item = models::Workitem,
        items = "entities",
        next_uri = "nextUri",
        param = "body.after",
        size = "body.pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkitemsQuery {
    #[body]
    pub body: Payload<models::WorkitemQueryPostRequest>,
}

/// Start a task management workitem query job.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/workitems/query/jobs",
    output = models::WorkitemQueryJobResponse,
    areas = ["task-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:queryJob:add"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::Workitem,
        items = "entities",
        poll = "/api/v2/taskmanagement/workitems/query/jobs/{id}",
        results = "/api/v2/taskmanagement/workitems/query/jobs/{id}/results",
        state = ["state"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorkitemsQueryJobs {
    #[body]
    pub body: Payload<models::WorkitemQueryJobCreate>,
}

/// Get a task management workitem query job.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/query/jobs/{jobId}",
    output = models::WorkitemQueryJobResponse,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    all_permissions = ["workitems:queryJob:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsQueryJob {
    #[path]
    pub job_id: String,
}

/// List a task management workitem query job's results.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/workitems/query/jobs/{jobId}/results",
    output = models::WorkitemPagedEntityListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    all_permissions = ["workitems:queryJobResults:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorkitemsQueryJobResults {
    #[path]
    pub job_id: String,
}
