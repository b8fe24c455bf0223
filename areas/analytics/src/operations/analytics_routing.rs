// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query analytics routing activity.
#[operation(
    method = POST,
    path = "/api/v2/analytics/routing/activity/query",
    output = models::RoutingActivityResponse,
    areas = ["analytics", "routing"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:queueObservation:view"],
    paging(
        item = models::RoutingActivityData,
        items = "results",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsRoutingActivityQuery {
    #[body]
    pub body: Payload<models::RoutingActivityQuery>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}
