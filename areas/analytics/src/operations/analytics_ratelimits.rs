// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query analytics rate limit aggregates.
#[operation(
    method = POST,
    path = "/api/v2/analytics/ratelimits/aggregates/query",
    output = models::RateLimitAggregateQueryResponse,
    areas = ["analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:rateLimitAggregate:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsRatelimitsAggregatesQuery {
    #[body]
    pub body: Payload<models::RateLimitAggregationQuery>,
}
