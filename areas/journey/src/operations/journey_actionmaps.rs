// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List journey action maps.
#[operation(
    method = GET,
    path = "/api/v2/journey/actionmaps",
    output = models::ActionMapListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:actionmap:view"],
    paging(
        item = models::ActionMap,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneyActionmaps {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub filter_field: Option<String>,
    #[query]
    pub filter_value: Option<String>,
    #[query]
    pub action_map_ids: Option<Vec<String>>,
    #[query]
    pub query_fields: Option<Vec<String>>,
    #[query]
    pub query_value: Option<String>,
}

/// Create a journey action map.
#[operation(
    method = POST,
    path = "/api/v2/journey/actionmaps",
    output = models::ActionMap,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:actionmap:add"]
)]
#[derive(Clone)]
pub struct PostJourneyActionmaps {
    #[body]
    pub body: Option<Payload<models::ActionMap>>,
}

/// Start a journey action map estimate job.
#[operation(
    method = POST,
    path = "/api/v2/journey/actionmaps/estimates/jobs",
    output = models::EstimateJobAsyncResponse,
    status = 202,
    areas = ["journey"],
    lifecycle = deprecated,
    effect = read,
    resend_safe = false,
    scopes = ["journey"],
    any_permission = ["journey:actionmapEstimateJob:add"],
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["id"],
        item = models::ActionMapEstimateResult,
        poll = "/api/v2/journey/actionmaps/estimates/jobs/{id}",
        results = "/api/v2/journey/actionmaps/estimates/jobs/{id}/results",
        state = ["."],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostJourneyActionmapsEstimatesJobs {
    #[body]
    pub body: Payload<models::ActionMapEstimateRequest>,
}

/// Get a journey action map estimate job.
#[operation(
    method = GET,
    path = "/api/v2/journey/actionmaps/estimates/jobs/{jobId}",
    output = String,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:actionmapEstimateJob:view"]
)]
#[derive(Clone)]
pub struct GetJourneyActionmapsEstimatesJob {
    #[path]
    pub job_id: String,
}

/// Get a journey action map estimate job's results.
#[operation(
    method = GET,
    path = "/api/v2/journey/actionmaps/estimates/jobs/{jobId}/results",
    output = models::ActionMapEstimateResult,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    all_permissions = ["journey:actionmapEstimate:view"]
)]
#[derive(Clone)]
pub struct GetJourneyActionmapsEstimatesJobResults {
    #[path]
    pub job_id: String,
}

/// Delete a journey action map.
#[operation(
    method = DELETE,
    path = "/api/v2/journey/actionmaps/{actionMapId}",
    status = 204,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:actionmap:delete"]
)]
#[derive(Clone)]
pub struct DeleteJourneyActionmap {
    #[path]
    pub action_map_id: String,
}

/// Get a journey action map.
#[operation(
    method = GET,
    path = "/api/v2/journey/actionmaps/{actionMapId}",
    output = models::ActionMap,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:actionmap:view"]
)]
#[derive(Clone)]
pub struct GetJourneyActionmap {
    #[path]
    pub action_map_id: String,
}

/// Update a journey action map.
#[operation(
    method = PATCH,
    path = "/api/v2/journey/actionmaps/{actionMapId}",
    output = models::ActionMap,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:actionmap:edit"]
)]
#[derive(Clone)]
pub struct PatchJourneyActionmap {
    #[path]
    pub action_map_id: String,
    #[body]
    pub body: Option<Payload<models::PatchActionMap>>,
}
