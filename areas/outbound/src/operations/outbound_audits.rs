// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Create an outbound audit.
#[operation(
    method = POST,
    path = "/api/v2/outbound/audits",
    output = Json,
    areas = ["outbound"],
    lifecycle = retired,
    effect = read,
    resend_safe = true,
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
pub struct PostOutboundAudits {
    #[body]
    pub body: Payload<Map<Json>>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub sort_order: Option<String>,
    #[query]
    pub facets_only: Option<bool>,
}
