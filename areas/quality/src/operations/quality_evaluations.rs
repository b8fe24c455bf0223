// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit my quality evaluation aggregate query.
#[operation(
    method = POST,
    path = "/api/v2/quality/evaluations/aggregates/query/me",
    output = models::EvaluationAggregateQueryResponse,
    areas = ["quality"],
    effect = read,
    resend_safe = true,
    scopes = ["quality", "quality:readonly"]
)]
#[derive(Clone)]
pub struct PostQualityEvaluationsAggregatesQueryMe {
    #[body]
    pub body: Payload<models::EvaluationAggregationQueryMe>,
}

/// Query quality evaluations.
#[operation(
    method = GET,
    path = "/api/v2/quality/evaluations/query",
    output = models::EvaluationEntityListing,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluation:view"],
    paging(
        item = models::Evaluation,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityEvaluationsQuery {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub conversation_id: Option<String>,
    #[query]
    pub agent_user_id: Option<String>,
    #[query]
    pub agent_team_id: Option<String>,
    #[query]
    pub evaluator_user_id: Option<String>,
    #[query]
    pub assignee_user_id: Option<String>,
    #[query]
    pub queue_id: Option<String>,
    #[query]
    pub start_time: Option<String>,
    #[query]
    pub end_time: Option<String>,
    #[query]
    pub form_context_id: Option<String>,
    #[query]
    pub evaluation_state: Option<Vec<String>>,
    #[query]
    pub is_released: Option<bool>,
    #[query]
    pub agent_has_read: Option<bool>,
    #[query]
    pub expand_answer_total_scores: Option<bool>,
    #[query]
    pub maximum: Option<i64>,
    #[query]
    pub sort_order: Option<String>,
    #[query(default = false)]
    pub include_deleted_users: Option<bool>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub next_page: Option<String>,
}

/// Submit quality evaluation scoring.
#[operation(
    method = POST,
    path = "/api/v2/quality/evaluations/scoring",
    output = models::EvaluationScoringSet,
    areas = ["quality"],
    effect = read,
    resend_safe = true,
    scopes = ["quality"]
)]
#[derive(Clone)]
pub struct PostQualityEvaluationsScoring {
    #[body]
    pub body: Payload<models::EvaluationFormAndScoringSet>,
}

/// Search quality evaluations.
#[operation(
    method = POST,
    path = "/api/v2/quality/evaluations/search",
    output = models::EvaluationSearchResponse,
    areas = ["quality"],
    effect = read,
    resend_safe = true,
    scopes = ["quality:readonly", "search:readonly"],
    any_permission = ["quality:evaluation:searchAny"],
    paging(
        item = models::EvaluationSearchItemResponse,
        items = "results",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostQualityEvaluationsSearch {
    #[body]
    pub body: Payload<models::EvaluationSearchRequestDTO>,
}
