// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get analytics data retention settings.
#[operation(
    method = GET,
    path = "/api/v2/analytics/dataretention/settings",
    output = models::AnalyticsDataRetentionResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:dataRetention:view"]
)]
#[derive(Clone)]
pub struct GetAnalyticsDataretentionSettings {}

/// Replace analytics data retention settings.
#[operation(
    method = PUT,
    path = "/api/v2/analytics/dataretention/settings",
    output = models::AnalyticsDataRetentionResponse,
    areas = ["analytics"],
    scopes = ["analytics"],
    any_permission = ["analytics:dataRetention:edit"]
)]
#[derive(Clone)]
pub struct PutAnalyticsDataretentionSettings {
    #[body]
    pub body: Payload<models::UpdateAnalyticsDataRetentionRequest>,
}
