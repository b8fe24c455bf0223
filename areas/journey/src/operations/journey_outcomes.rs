// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List journey outcomes.
#[operation(
    method = GET,
    path = "/api/v2/journey/outcomes",
    output = models::OutcomeListing,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:outcome:view"],
    paging(
        item = models::Outcome,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneyOutcomes {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub outcome_ids: Option<Vec<String>>,
    #[query]
    pub query_fields: Option<Vec<String>>,
    #[query]
    pub query_value: Option<String>,
}

/// Create a journey outcome.
#[operation(
    method = POST,
    path = "/api/v2/journey/outcomes",
    output = models::Outcome,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey"],
    any_permission = ["journey:outcome:add"]
)]
#[derive(Clone)]
pub struct PostJourneyOutcomes {
    #[body]
    pub body: Option<Payload<models::OutcomeRequest>>,
}

/// Start a journey outcome attribution job.
#[operation(
    method = POST,
    path = "/api/v2/journey/outcomes/attributions/jobs",
    output = Json,
    areas = ["journey"],
    lifecycle = preview,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/journey/outcomes/attributions/jobs/{id}",
        results = "/api/v2/journey/outcomes/attributions/jobs/{id}/results",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostJourneyOutcomesAttributionsJobs {
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}

/// Get a journey outcome attribution job.
#[operation(
    method = GET,
    path = "/api/v2/journey/outcomes/attributions/jobs/{jobId}",
    output = Json,
    areas = ["journey"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetJourneyOutcomesAttributionsJob {
    #[path]
    pub job_id: String,
}

/// Get a journey outcome attribution job's results.
#[operation(
    method = GET,
    path = "/api/v2/journey/outcomes/attributions/jobs/{jobId}/results",
    output = Json,
    areas = ["journey"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetJourneyOutcomesAttributionsJobResults {
    #[path]
    pub job_id: String,
}

/// List journey outcome predictors.
#[operation(
    method = GET,
    path = "/api/v2/journey/outcomes/predictors",
    output = models::OutcomePredictorListing,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:outcomepredictor:view"]
)]
#[derive(Clone)]
pub struct GetJourneyOutcomesPredictors {}

/// Create a journey outcome predictor.
#[operation(
    method = POST,
    path = "/api/v2/journey/outcomes/predictors",
    output = models::OutcomePredictor,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey"],
    any_permission = ["journey:outcomepredictor:add"]
)]
#[derive(Clone)]
pub struct PostJourneyOutcomesPredictors {
    #[body]
    pub body: Option<Payload<models::OutcomePredictorRequest>>,
}

/// Delete a journey outcome predictor.
#[operation(
    method = DELETE,
    path = "/api/v2/journey/outcomes/predictors/{predictorId}",
    status = 204,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey"],
    any_permission = ["journey:outcomepredictor:delete"]
)]
#[derive(Clone)]
pub struct DeleteJourneyOutcomesPredictor {
    #[path]
    pub predictor_id: String,
}

/// Get a journey outcome predictor.
#[operation(
    method = GET,
    path = "/api/v2/journey/outcomes/predictors/{predictorId}",
    output = models::OutcomePredictor,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:outcomepredictor:view"]
)]
#[derive(Clone)]
pub struct GetJourneyOutcomesPredictor {
    #[path]
    pub predictor_id: String,
}

/// Delete a journey outcome.
#[operation(
    method = DELETE,
    path = "/api/v2/journey/outcomes/{outcomeId}",
    status = 204,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey"],
    any_permission = ["journey:outcome:delete"]
)]
#[derive(Clone)]
pub struct DeleteJourneyOutcome {
    #[path]
    pub outcome_id: String,
}

/// Get a journey outcome.
#[operation(
    method = GET,
    path = "/api/v2/journey/outcomes/{outcomeId}",
    output = models::Outcome,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:outcome:view"]
)]
#[derive(Clone)]
pub struct GetJourneyOutcome {
    #[path]
    pub outcome_id: String,
}

/// Update a journey outcome.
#[operation(
    method = PATCH,
    path = "/api/v2/journey/outcomes/{outcomeId}",
    output = models::Outcome,
    areas = ["journey"],
    lifecycle = deprecated,
    scopes = ["journey"],
    any_permission = ["journey:outcome:edit"]
)]
#[derive(Clone)]
pub struct PatchJourneyOutcome {
    #[path]
    pub outcome_id: String,
    #[body]
    pub body: Option<Payload<models::PatchOutcome>>,
}
