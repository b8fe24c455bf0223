// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get conversation call maximum conference parties.
#[operation(
    method = GET,
    path = "/api/v2/conversations/calls/maximumconferenceparties",
    output = models::MaxParticipants,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"]
)]
#[derive(Clone)]
pub struct GetConversationsCallsMaximumconferenceparties {}
