// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct LogCaptureDownloadExecutionResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required, read_only)]
    pub date_start: Field<Timestamp>,
    #[field(required, read_only)]
    pub file_url: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, read_only)]
    pub state: Field<Open<enums::LogCaptureDownloadExecutionResponseState>>,
    #[field(required, read_only)]
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct LogCaptureQueryRequest {
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub sort_order: Field<Open<enums::LogCaptureQueryRequestSortOrder>>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct LogCaptureQueryResponse {
    pub entities: Field<Vec<models::LogEntry>>,
    pub next_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct LogCaptureUserConfiguration {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub capture_method: Field<Open<enums::LogCaptureUserConfigurationCaptureMethod>>,
    #[field(required)]
    pub date_expired: Field<Timestamp>,
    #[field(read_only)]
    pub date_started: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LogCaptureUserConfigurationListing {
    pub entities: Field<Vec<models::LogCaptureUserConfiguration>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct LogCaptureUserConfigurationResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub date_expired: Field<Timestamp>,
    #[field(read_only)]
    pub date_started: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LogEntry {
    pub level: Field<String>,
    pub message: Field<String>,
    pub timestamp: Field<i64>,
}
