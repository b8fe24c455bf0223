// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get conversation messaging Facebook app.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/facebook/app",
    output = models::FacebookAppCredentials,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    all_permissions = ["messaging:integration:add"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingFacebookApp {}

/// List conversation messaging Facebook permissions.
#[operation(
    method = GET,
    path = "/api/v2/conversations/messaging/facebook/permissions",
    output = models::FacebookPermissionEntityListing,
    areas = ["conversations"],
    scopes = ["messaging", "messaging:readonly"],
    any_permission = ["messaging:integration:add", "messaging:integration:edit",
        "messaging:conversationInstagramIntegration:add"]
)]
#[derive(Clone)]
pub struct GetConversationsMessagingFacebookPermissions {}
