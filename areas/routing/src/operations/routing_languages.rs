// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing languages.
#[operation(
    method = GET,
    path = "/api/v2/routing/languages",
    output = models::LanguageEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    paging(
        item = models::Language,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingLanguages {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "ASC", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
}

/// Create a routing language.
#[operation(
    method = POST,
    path = "/api/v2/routing/languages",
    output = models::Language,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:skill:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingLanguages {
    #[body]
    pub body: Payload<models::Language>,
}

/// Delete a routing language.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/languages/{languageId}",
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:skill:manage"]
)]
#[derive(Clone)]
pub struct DeleteRoutingLanguage {
    #[path]
    pub language_id: String,
}

/// Get a routing language.
#[operation(
    method = GET,
    path = "/api/v2/routing/languages/{languageId}",
    output = models::Language,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"]
)]
#[derive(Clone)]
pub struct GetRoutingLanguage {
    #[path]
    pub language_id: String,
}
