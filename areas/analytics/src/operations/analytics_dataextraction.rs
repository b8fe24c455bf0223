// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, Timestamp, operation};

/// Create an analytics data extraction download in bulk.
#[operation(
    method = POST,
    path = "/api/v2/analytics/dataextraction/downloads/bulk",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostAnalyticsDataextractionDownloadsBulk {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// List analytics data extraction download metadata.
#[operation(
    method = GET,
    path = "/api/v2/analytics/dataextraction/downloads/metadata",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsDataextractionDownloadsMetadata {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub data_schema: Option<String>,
    #[query]
    pub date_start: Option<Timestamp>,
    #[query]
    pub date_end: Option<Timestamp>,
}

/// Get an analytics data extraction download.
#[operation(
    method = GET,
    path = "/api/v2/analytics/dataextraction/downloads/{downloadId}",
    output = Json,
    areas = ["analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetAnalyticsDataextractionDownload {
    #[path]
    pub download_id: String,
}
