// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get conversation messaging OAuth Apple callback.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/oauth/apple/callback",
    output = models::OAuthAppleAuthorizationResponse,
    areas = ["conversations"],
    effect = write,
    resend_safe = false,
    auth = none
)]
#[derive(Clone)]
pub struct GetConversationsMessagingOauthAppleCallback {
    #[query(secret)]
    pub code: String,
    #[query]
    pub state: String,
    #[query]
    pub error: Option<String>,
}
