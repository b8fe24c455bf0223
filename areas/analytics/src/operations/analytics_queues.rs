// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query analytics queue observations.
#[operation(
    method = POST,
    path = "/api/v2/analytics/queues/observations/query",
    output = models::QueueObservationQueryResponse,
    areas = ["analytics", "routing"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:queueObservation:view"]
)]
#[derive(Clone)]
pub struct PostAnalyticsQueuesObservationsQuery {
    #[body]
    pub body: Payload<models::QueueObservationQuery>,
}
