// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query analytics team activity.
#[operation(
    method = POST,
    path = "/api/v2/analytics/teams/activity/query",
    output = models::TeamActivityResponse,
    areas = ["analytics", "teams"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:teamObservation:view"],
    paging(
        item = models::TeamActivityData,
        items = "results",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostAnalyticsTeamsActivityQuery {
    #[body]
    pub body: Payload<models::TeamActivityQuery>,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}
