// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Submit recording deletion protection.
#[operation(
    method = POST,
    path = "/api/v2/recordings/deletionprotection",
    output = Vec<models::AddressableEntityRef>,
    areas = ["recording"],
    effect = read,
    resend_safe = true,
    scopes = ["recordings", "recordings:readonly"]
)]
#[derive(Clone)]
pub struct PostRecordingsDeletionprotection {
    #[body]
    pub body: Payload<models::ConversationDeletionProtectionQuery>,
}

/// Replace recording deletion protection.
#[operation(
    method = PUT,
    path = "/api/v2/recordings/deletionprotection",
    status = 204,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:deletionProtection:apply", "recording:deletionProtection:revoke"]
)]
#[derive(Clone)]
pub struct PutRecordingsDeletionprotection {
    #[query(default = true)]
    pub protect: Option<bool>,
    #[body]
    pub body: Option<Payload<models::ConversationDeletionProtectionQuery>>,
}

/// Query recording retention.
#[operation(
    method = GET,
    path = "/api/v2/recordings/retention/query",
    output = models::RecordingRetentionCursorEntityListing,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:recording:view"],
    paging(
        item = models::RecordingRetention,
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetRecordingsRetentionQuery {
    #[query]
    pub retention_threshold_days: i64,
    #[query]
    pub cursor: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// List recording screen sessions.
#[operation(
    method = GET,
    path = "/api/v2/recordings/screensessions",
    output = Json,
    areas = ["recording"],
    lifecycle = retired,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRecordingsScreensessions {
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}

/// Acknowledge recording screen sessions.
#[operation(
    method = POST,
    path = "/api/v2/recordings/screensessions/acknowledge",
    status = 204,
    areas = ["recording"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PostRecordingsScreensessionsAcknowledge {
    #[body]
    pub body: Payload<models::AcknowledgeScreenRecordingRequest>,
}

/// Get recording screen session details.
#[operation(
    method = GET,
    path = "/api/v2/recordings/screensessions/details",
    output = models::ScreenRecordingActiveSessions,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:screenRecording:view"]
)]
#[derive(Clone)]
pub struct GetRecordingsScreensessionsDetails {}

/// Submit recording screen session metadata.
#[operation(
    method = POST,
    path = "/api/v2/recordings/screensessions/metadata",
    status = 204,
    areas = ["recording"],
    scopes = ["conversations"]
)]
#[derive(Clone)]
pub struct PostRecordingsScreensessionsMetadata {
    #[body]
    pub body: Payload<models::ScreenRecordingMetaDataRequest>,
}

/// Update a recording screen session.
#[operation(
    method = PATCH,
    path = "/api/v2/recordings/screensessions/{recordingSessionId}",
    output = Json,
    areas = ["recording"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PatchRecordingsScreensession {
    #[path]
    pub recording_session_id: String,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}
