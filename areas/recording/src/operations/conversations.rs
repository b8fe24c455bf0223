// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a conversation's recording metadata.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/recordingmetadata",
    output = Vec<models::RecordingMetadata>,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:recording:view", "recording:recordingSegment:view",
        "recording:snippetRecording:view", "recording:screenRecording:view"]
)]
#[derive(Clone)]
pub struct GetConversationRecordingmetadata {
    #[path]
    pub conversation_id: String,
}

/// Get a conversation's recording metadata.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/recordingmetadata/{recordingId}",
    output = models::RecordingMetadata,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:recording:view", "recording:recordingSegment:view",
        "recording:snippetRecording:view", "recording:screenRecording:view"]
)]
#[derive(Clone)]
pub struct GetConversationRecordingmetadataRecordingId {
    #[path]
    pub conversation_id: String,
    #[path]
    pub recording_id: String,
}

/// List a conversation's recordings.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/recordings",
    output = Option<Vec<models::Recording>>,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:recording:view", "recording:recordingSegment:view",
        "recording:snippetRecording:view", "recording:screenRecording:view"],
    job(
        item = models::Recording,
        pending_statuses = ["202"],
        poll = "/api/v2/conversations/{conversationId}/recordings"
    )
)]
#[derive(Clone)]
pub struct GetConversationRecordings {
    #[path]
    pub conversation_id: String,
    #[query(default = 5000)]
    pub max_wait_ms: Option<i64>,
    #[query(default = "WEBM", values = ["WAV", "WEBM", "WAV_ULAW", "OGG_VORBIS", "OGG_OPUS", "MP3", "NONE"])]
    pub format_id: Option<String>,
    #[query]
    pub media_formats: Option<Vec<String>>,
    #[query]
    pub locale: Option<String>,
    #[query(default = false)]
    pub include_pause_annotations_for_screen_recordings: Option<bool>,
}

/// Get a conversation's recording.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/recordings/{recordingId}",
    output = models::Recording,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:recording:view", "recording:recordingSegment:view",
        "recording:snippetRecording:view", "recording:screenRecording:view"],
    job(
        item = models::Recording,
        pending_statuses = ["202"],
        poll = "/api/v2/conversations/{conversationId}/recordings/{recordingId}"
    )
)]
#[derive(Clone)]
pub struct GetConversationRecording {
    #[path]
    pub conversation_id: String,
    #[path]
    pub recording_id: String,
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

/// Replace a conversation's recording.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/{conversationId}/recordings/{recordingId}",
    output = models::Recording,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:recording:view", "recording:recording:editRetention",
        "recording:recording:restore", "recording:screenRecording:view", "recording:screenRecording:editRetention",
        "recording:screenRecording:restore", "recording:snippetRecording:view",
        "recording:snippetRecording:editRetention", "recording:snippetRecording:restore"]
)]
#[derive(Clone)]
pub struct PutConversationRecording {
    #[path]
    pub conversation_id: String,
    #[path]
    pub recording_id: String,
    #[body]
    pub body: Payload<models::Recording>,
    #[query]
    pub clear_export: Option<bool>,
}

/// List a recording's annotations.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/recordings/{recordingId}/annotations",
    output = Vec<models::Annotation>,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:annotation:view", "recording:recording:view",
        "recording:recordingSegment:view", "recording:snippetRecording:view", "recording:screenRecording:view"]
)]
#[derive(Clone)]
pub struct GetConversationRecordingAnnotations {
    #[path]
    pub conversation_id: String,
    #[path]
    pub recording_id: String,
}

/// Add to a recording's annotations.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/recordings/{recordingId}/annotations",
    output = models::Annotation,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:annotation:add", "recording:annotation:edit", "recording:recording:view",
        "recording:recordingSegment:view", "recording:snippetRecording:view", "recording:screenRecording:view"]
)]
#[derive(Clone)]
pub struct PostConversationRecordingAnnotations {
    #[path]
    pub conversation_id: String,
    #[path]
    pub recording_id: String,
    #[body]
    pub body: Payload<models::Annotation>,
}

/// Delete a recording's annotation.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/{conversationId}/recordings/{recordingId}/annotations/{annotationId}",
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:annotation:delete", "recording:recording:view",
        "recording:recordingSegment:view", "recording:snippetRecording:view", "recording:screenRecording:view"]
)]
#[derive(Clone)]
pub struct DeleteConversationRecordingAnnotation {
    #[path]
    pub conversation_id: String,
    #[path]
    pub recording_id: String,
    #[path]
    pub annotation_id: String,
}

/// Get a recording's annotation.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/recordings/{recordingId}/annotations/{annotationId}",
    output = models::Annotation,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:annotation:view", "recording:recording:view",
        "recording:recordingSegment:view", "recording:snippetRecording:view", "recording:screenRecording:view"]
)]
#[derive(Clone)]
pub struct GetConversationRecordingAnnotation {
    #[path]
    pub conversation_id: String,
    #[path]
    pub recording_id: String,
    #[path]
    pub annotation_id: String,
}

/// Replace a recording's annotation.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/{conversationId}/recordings/{recordingId}/annotations/{annotationId}",
    output = models::Annotation,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:annotation:edit", "recording:annotation:add", "recording:recording:view",
        "recording:recordingSegment:view", "recording:snippetRecording:view", "recording:screenRecording:view"]
)]
#[derive(Clone)]
pub struct PutConversationRecordingAnnotation {
    #[path]
    pub conversation_id: String,
    #[path]
    pub recording_id: String,
    #[path]
    pub annotation_id: String,
    #[body]
    pub body: Payload<models::Annotation>,
}
