// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List orphan recordings.
#[operation(
    method = GET,
    path = "/api/v2/orphanrecordings",
    output = models::OrphanRecordingListing,
    areas = ["recording"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["recording:orphan:view"],
    paging(
        item = models::OrphanRecording,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOrphanrecordings {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query(default = false)]
    pub has_conversation: Option<bool>,
    #[query(values = ["Call", "Screen"])]
    pub media: Option<String>,
}

/// Delete an orphan recording.
#[operation(
    method = DELETE,
    path = "/api/v2/orphanrecordings/{orphanId}",
    output = models::OrphanRecording,
    areas = ["recording"],
    scopes = ["quality"],
    any_permission = ["recording:orphan:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrphanrecording {
    #[path]
    pub orphan_id: String,
}

/// Get an orphan recording.
#[operation(
    method = GET,
    path = "/api/v2/orphanrecordings/{orphanId}",
    output = models::OrphanRecording,
    areas = ["recording"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["recording:orphan:view"]
)]
#[derive(Clone)]
pub struct GetOrphanrecording {
    #[path]
    pub orphan_id: String,
}

/// Replace an orphan recording.
#[operation(
    method = PUT,
    path = "/api/v2/orphanrecordings/{orphanId}",
    output = models::Recording,
    areas = ["recording"],
    scopes = ["quality"],
    any_permission = ["recording:orphan:edit"]
)]
#[derive(Clone)]
pub struct PutOrphanrecording {
    #[path]
    pub orphan_id: String,
    #[body]
    pub body: Option<Payload<models::OrphanUpdateRequest>>,
}

/// Get an orphan recording's media.
#[operation(
    method = GET,
    path = "/api/v2/orphanrecordings/{orphanId}/media",
    output = Option<models::Recording>,
    areas = ["recording"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["recording:orphan:view"]
)]
#[derive(Clone)]
pub struct GetOrphanrecordingMedia {
    #[path]
    pub orphan_id: String,
    #[query(default = "WEBM", values = ["WAV", "WEBM", "WAV_ULAW", "OGG_VORBIS", "OGG_OPUS", "MP3", "NONE"])]
    pub format_id: Option<String>,
    #[query(default = "EML", values = ["EML", "NONE"])]
    pub email_format_id: Option<String>,
    #[query(default = "ZIP", values = ["ZIP", "NONE"])]
    pub chat_format_id: Option<String>,
    #[query(default = "ZIP", values = ["ZIP", "NONE"])]
    pub message_format_id: Option<String>,
    #[query(default = false)]
    pub download: Option<bool>,
    #[query]
    pub file_name: Option<String>,
    #[query]
    pub locale: Option<String>,
    #[query]
    pub media_formats: Option<Vec<String>>,
}
