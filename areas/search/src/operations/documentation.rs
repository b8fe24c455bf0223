// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Search documentation all.
#[operation(
    method = POST,
    path = "/api/v2/documentation/all/search",
    output = Json,
    areas = ["search"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostDocumentationAllSearch {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Search documentation GKN.
#[operation(
    method = GET,
    path = "/api/v2/documentation/gkn/search",
    output = models::GKNDocumentationSearchResponse,
    areas = ["search"],
    auth = none,
    paging(
        item = models::GKNDocumentationResult,
        items = "results",
        next_uri = "nextPage",
        page_count = "pageCount",
        param = "q64",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetDocumentationGknSearch {
    #[query]
    pub q64: String,
}

/// Search documentation GKN.
#[operation(
    method = POST,
    path = "/api/v2/documentation/gkn/search",
    output = models::GKNDocumentationSearchResponse,
    areas = ["search"],
    effect = read,
    resend_safe = true,
    auth = none,
    paging(
        item = models::GKNDocumentationResult,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostDocumentationGknSearch {
    #[body]
    pub body: Payload<models::GKNDocumentationSearchRequest>,
}

/// Search documentation.
#[operation(
    method = GET,
    path = "/api/v2/documentation/search",
    output = models::DocumentationSearchResponse,
    areas = ["search"],
    auth = none,
    paging(
        item = models::DocumentationResult,
        items = "results",
        next_uri = "nextPage",
        page_count = "pageCount",
        param = "q64",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetDocumentationSearch {
    #[query]
    pub q64: String,
}

/// Search documentation.
#[operation(
    method = POST,
    path = "/api/v2/documentation/search",
    output = models::DocumentationSearchResponse,
    areas = ["search"],
    effect = read,
    resend_safe = true,
    auth = none,
    paging(
        item = models::DocumentationResult,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostDocumentationSearch {
    #[body]
    pub body: Payload<models::DocumentationSearchRequest>,
}
