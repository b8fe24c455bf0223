// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Delete quality keyword sets.
#[operation(
    method = DELETE,
    path = "/api/v2/quality/keywordsets",
    output = Json,
    areas = ["quality"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct DeleteQualityKeywordsets {
    #[query]
    pub ids: String,
}

/// List quality keyword sets.
#[operation(
    method = GET,
    path = "/api/v2/quality/keywordsets",
    output = Json,
    areas = ["quality"],
    lifecycle = retired,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityKeywordsets {
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub queue_id: Option<String>,
    #[query]
    pub agent_id: Option<String>,
    #[query]
    pub operator: Option<String>,
}

/// Create a quality keyword set.
#[operation(
    method = POST,
    path = "/api/v2/quality/keywordsets",
    output = Json,
    areas = ["quality"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostQualityKeywordsets {
    #[body]
    pub body: Payload<Map<Json>>,
    #[query]
    pub expand: Option<String>,
}

/// Delete a quality keyword set.
#[operation(
    method = DELETE,
    path = "/api/v2/quality/keywordsets/{keywordSetId}",
    output = Json,
    areas = ["quality"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct DeleteQualityKeywordset {
    #[path]
    pub keyword_set_id: String,
}

/// Get a quality keyword set.
#[operation(
    method = GET,
    path = "/api/v2/quality/keywordsets/{keywordSetId}",
    output = Json,
    areas = ["quality"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetQualityKeywordset {
    #[path]
    pub keyword_set_id: String,
}

/// Replace a quality keyword set.
#[operation(
    method = PUT,
    path = "/api/v2/quality/keywordsets/{keywordSetId}",
    output = Json,
    areas = ["quality"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutQualityKeywordset {
    #[path]
    pub keyword_set_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
