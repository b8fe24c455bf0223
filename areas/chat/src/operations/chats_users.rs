// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete my chat settings.
#[operation(
    method = DELETE,
    path = "/api/v2/chats/users/me/settings",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"]
)]
#[derive(Clone)]
pub struct DeleteChatsUsersMeSettings {}

/// Get my chat settings.
#[operation(
    method = GET,
    path = "/api/v2/chats/users/me/settings",
    output = models::UserSettingsForChat,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetChatsUsersMeSettings {}

/// Update my chat settings.
#[operation(
    method = PATCH,
    path = "/api/v2/chats/users/me/settings",
    output = models::UserSettingsForChat,
    areas = ["chat"],
    scopes = ["organization"]
)]
#[derive(Clone)]
pub struct PatchChatsUsersMeSettings {
    #[body]
    pub body: Payload<models::UserSettingsForChat>,
}

/// Submit my chat settings.
#[operation(
    method = POST,
    path = "/api/v2/chats/users/me/settings",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"]
)]
#[derive(Clone)]
pub struct PostChatsUsersMeSettings {
    #[body]
    pub body: Payload<models::UserChatSettingsPost>,
}

/// Get a chat user.
#[operation(
    method = GET,
    path = "/api/v2/chats/users/{userId}",
    output = models::OneOnOne,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:1on1:view"]
)]
#[derive(Clone)]
pub struct GetChatsUser {
    #[path]
    pub user_id: String,
}

/// Get a chat user's messages.
#[operation(
    method = GET,
    path = "/api/v2/chats/users/{userId}/messages",
    output = models::ChatMessageResponse,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:1on1Message:view"]
)]
#[derive(Clone)]
pub struct GetChatsUserMessages {
    #[path]
    pub user_id: String,
    #[query]
    pub limit: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub exclude_metadata: Option<bool>,
}

/// Add to a chat user's messages.
#[operation(
    method = POST,
    path = "/api/v2/chats/users/{userId}/messages",
    output = models::ChatSendMessageResponse,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:1on1Message:add"]
)]
#[derive(Clone)]
pub struct PostChatsUserMessages {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::SendMessageBody>,
}

/// Add to a chat user's message pins.
#[operation(
    method = POST,
    path = "/api/v2/chats/users/{userId}/messages/pins",
    status = 204,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:1on1:edit"]
)]
#[derive(Clone)]
pub struct PostChatsUserMessagesPins {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::PinnedMessageRequest>,
}

/// Delete a chat user's message pin.
#[operation(
    method = DELETE,
    path = "/api/v2/chats/users/{userId}/messages/pins/{pinnedMessageId}",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:1on1:edit"]
)]
#[derive(Clone)]
pub struct DeleteChatsUserMessagesPin {
    #[path]
    pub user_id: String,
    #[path]
    pub pinned_message_id: String,
}

/// Get a chat user's message.
#[operation(
    method = GET,
    path = "/api/v2/chats/users/{userId}/messages/{messageIds}",
    output = models::ChatMessageEntityListing,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:1on1Message:view"]
)]
#[derive(Clone)]
pub struct GetChatsUserMessage {
    #[path]
    pub user_id: String,
    #[path]
    pub message_ids: String,
}

/// Delete a chat user's message.
#[operation(
    method = DELETE,
    path = "/api/v2/chats/users/{userId}/messages/{messageId}",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:1on1Message:delete"]
)]
#[derive(Clone)]
pub struct DeleteChatsUserMessage {
    #[path]
    pub user_id: String,
    #[path]
    pub message_id: String,
}

/// Update a chat user's message.
#[operation(
    method = PATCH,
    path = "/api/v2/chats/users/{userId}/messages/{messageId}",
    output = models::ChatSendMessageResponse,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:1on1Message:view"]
)]
#[derive(Clone)]
pub struct PatchChatsUserMessage {
    #[path]
    pub user_id: String,
    #[path]
    pub message_id: String,
    #[body]
    pub body: Payload<models::SendMessageBody>,
}

/// Get a chat user's settings.
#[operation(
    method = GET,
    path = "/api/v2/chats/users/{userId}/settings",
    output = models::ChatUserSettings,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:usersettings:view", "chat:setting:view"]
)]
#[derive(Clone)]
pub struct GetChatsUserSettings {
    #[path]
    pub user_id: String,
}

/// Update a chat user's settings.
#[operation(
    method = PATCH,
    path = "/api/v2/chats/users/{userId}/settings",
    output = models::ChatUserSettings,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:usersettings:edit", "chat:setting:edit"]
)]
#[derive(Clone)]
pub struct PatchChatsUserSettings {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::ChatUserSettings>,
}
