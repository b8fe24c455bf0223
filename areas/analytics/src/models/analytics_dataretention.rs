// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

#[model]
pub struct AnalyticsDataRetentionResponse {
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub retention_days: Field<i64>,
}

#[model]
pub struct UpdateAnalyticsDataRetentionRequest {
    #[field(required)]
    pub retention_days: Field<i64>,
}
