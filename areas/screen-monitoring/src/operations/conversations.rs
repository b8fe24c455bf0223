// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Add to a participant's screen monitor sessions.
#[operation(
    method = POST,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/screenmonitors/sessions",
    output = models::StartScreenMonitorResponseBody,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring"],
    any_permission = ["realtimeMonitor:screen:monitorConversation"]
)]
#[derive(Clone)]
pub struct PostConversationParticipantScreenmonitorsSessions {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
}

/// Delete a participant's screen monitor session.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/screenmonitors/sessions/{screenMonitoringId}",
    status = 204,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring"],
    any_permission = ["realtimeMonitor:screen:monitorConversation"]
)]
#[derive(Clone)]
pub struct DeleteConversationParticipantScreenmonitorsSession {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub screen_monitoring_id: String,
}

/// Get a participant's screen monitor session.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/participants/{participantId}/screenmonitors/sessions/{screenMonitoringId}",
    output = models::ScreenMonitoringSession,
    areas = ["screen-monitoring"],
    scopes = ["screen-monitoring", "screen-monitoring:readonly"],
    any_permission = ["realtimeMonitor:screen:monitorConversation"]
)]
#[derive(Clone)]
pub struct GetConversationParticipantScreenmonitorsSession {
    #[path]
    pub conversation_id: String,
    #[path]
    pub participant_id: String,
    #[path]
    pub screen_monitoring_id: String,
}
