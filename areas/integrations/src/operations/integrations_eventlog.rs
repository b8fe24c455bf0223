// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// List integration event log.
#[operation(
    method = GET,
    path = "/api/v2/integrations/eventlog",
    output = Json,
    areas = ["integrations"],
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
pub struct GetIntegrationsEventlog {
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub sort_order: Option<String>,
    #[query]
    pub entity_id: Option<String>,
}

/// Get an integration event log.
#[operation(
    method = GET,
    path = "/api/v2/integrations/eventlog/{eventId}",
    output = Json,
    areas = ["integrations"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetIntegrationsEventlogEventId {
    #[path]
    pub event_id: String,
}
