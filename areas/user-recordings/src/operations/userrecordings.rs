// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List user recordings.
#[operation(
    method = GET,
    path = "/api/v2/userrecordings",
    output = models::UserRecordingEntityListing,
    areas = ["user-recordings"],
    scopes = ["user-recordings", "user-recordings:readonly"],
    paging(
        item = models::UserRecording,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUserrecordings {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(values = ["conversation"])]
    pub expand: Option<Vec<String>>,
}

/// Get user recording summary.
#[operation(
    method = GET,
    path = "/api/v2/userrecordings/summary",
    output = models::FaxSummary,
    areas = ["user-recordings"],
    scopes = ["user-recordings", "user-recordings:readonly"]
)]
#[derive(Clone)]
pub struct GetUserrecordingsSummary {}

/// Delete a user recording.
#[operation(
    method = DELETE,
    path = "/api/v2/userrecordings/{recordingId}",
    status = 202,
    areas = ["user-recordings"],
    scopes = ["user-recordings"]
)]
#[derive(Clone)]
pub struct DeleteUserrecording {
    #[path]
    pub recording_id: String,
}

/// Get a user recording.
#[operation(
    method = GET,
    path = "/api/v2/userrecordings/{recordingId}",
    output = models::UserRecording,
    areas = ["user-recordings"],
    scopes = ["user-recordings", "user-recordings:readonly"]
)]
#[derive(Clone)]
pub struct GetUserrecording {
    #[path]
    pub recording_id: String,
    #[query(values = ["conversation"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a user recording.
#[operation(
    method = PUT,
    path = "/api/v2/userrecordings/{recordingId}",
    output = models::UserRecording,
    areas = ["user-recordings"],
    scopes = ["user-recordings"]
)]
#[derive(Clone)]
pub struct PutUserrecording {
    #[path]
    pub recording_id: String,
    #[body]
    pub body: Payload<models::UserRecording>,
    #[query(values = ["conversation"])]
    pub expand: Option<Vec<String>>,
}

/// Get a user recording's media.
#[operation(
    method = GET,
    path = "/api/v2/userrecordings/{recordingId}/media",
    output = Json,
    areas = ["user-recordings"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetUserrecordingMedia {
    #[path]
    pub recording_id: String,
    #[query]
    pub format_id: Option<String>,
}

/// Get a user recording's transcoding.
#[operation(
    method = GET,
    path = "/api/v2/userrecordings/{recordingId}/transcoding",
    output = models::DownloadResponse,
    areas = ["user-recordings"],
    scopes = ["user-recordings", "user-recordings:readonly"],
    any_permission = ["They are enforced by the backend"]
)]
#[derive(Clone)]
pub struct GetUserrecordingTranscoding {
    #[path]
    pub recording_id: String,
    #[query(default = "WEBM", values = ["WAV", "WEBM", "WAV_ULAW", "OGG_VORBIS", "OGG_OPUS", "MP3", "NONE"])]
    pub format_id: Option<String>,
}
