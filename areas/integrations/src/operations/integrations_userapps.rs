// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List integration user apps.
#[operation(
    method = GET,
    path = "/api/v2/integrations/userapps",
    output = models::UserAppEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    paging(
        item = models::UserApp,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsUserapps {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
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
    pub app_host: Option<String>,
}
