// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a chat room.
#[operation(
    method = POST,
    path = "/api/v2/chats/rooms",
    output = models::CreateRoomResponse,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:room:add"]
)]
#[derive(Clone)]
pub struct PostChatsRooms {
    #[body]
    pub body: Payload<models::CreateRoomRequest>,
}

/// Get a chat room.
#[operation(
    method = GET,
    path = "/api/v2/chats/rooms/{roomJid}",
    output = models::Room,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:room:view"]
)]
#[derive(Clone)]
pub struct GetChatsRoom {
    #[path]
    pub room_jid: String,
}

/// Update a chat room.
#[operation(
    method = PATCH,
    path = "/api/v2/chats/rooms/{roomJid}",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:room:edit"]
)]
#[derive(Clone)]
pub struct PatchChatsRoom {
    #[path]
    pub room_jid: String,
    #[body]
    pub body: Payload<models::RoomUpdateRequest>,
}

/// List a chat room's messages.
#[operation(
    method = GET,
    path = "/api/v2/chats/rooms/{roomJid}/messages",
    output = models::ChatMessageEntityListing,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:room:view"]
)]
#[derive(Clone)]
pub struct GetChatsRoomMessages {
    #[path]
    pub room_jid: String,
    #[query]
    pub limit: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub exclude_metadata: Option<bool>,
}

/// Add to a chat room's messages.
#[operation(
    method = POST,
    path = "/api/v2/chats/rooms/{roomJid}/messages",
    output = models::ChatSendMessageResponse,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:roomMessage:add"]
)]
#[derive(Clone)]
pub struct PostChatsRoomMessages {
    #[path]
    pub room_jid: String,
    #[body]
    pub body: Payload<models::SendMessageBody>,
}

/// Add to a chat room's message pins.
#[operation(
    method = POST,
    path = "/api/v2/chats/rooms/{roomJid}/messages/pins",
    status = 204,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:room:edit"]
)]
#[derive(Clone)]
pub struct PostChatsRoomMessagesPins {
    #[path]
    pub room_jid: String,
    #[body]
    pub body: Payload<models::PinnedMessageRequest>,
}

/// Delete a chat room's message pin.
#[operation(
    method = DELETE,
    path = "/api/v2/chats/rooms/{roomJid}/messages/pins/{pinnedMessageId}",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:room:edit"]
)]
#[derive(Clone)]
pub struct DeleteChatsRoomMessagesPin {
    #[path]
    pub room_jid: String,
    #[path]
    pub pinned_message_id: String,
}

/// Get a chat room's message.
#[operation(
    method = GET,
    path = "/api/v2/chats/rooms/{roomJid}/messages/{messageIds}",
    output = models::ChatMessageEntityListing,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:room:view"]
)]
#[derive(Clone)]
pub struct GetChatsRoomMessage {
    #[path]
    pub room_jid: String,
    #[path]
    pub message_ids: String,
}

/// Delete a chat room's message.
#[operation(
    method = DELETE,
    path = "/api/v2/chats/rooms/{roomJid}/messages/{messageId}",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:roomMessage:delete"]
)]
#[derive(Clone)]
pub struct DeleteChatsRoomMessage {
    #[path]
    pub room_jid: String,
    #[path]
    pub message_id: String,
}

/// Update a chat room's message.
#[operation(
    method = PATCH,
    path = "/api/v2/chats/rooms/{roomJid}/messages/{messageId}",
    output = models::ChatSendMessageResponse,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:roomMessage:edit"]
)]
#[derive(Clone)]
pub struct PatchChatsRoomMessage {
    #[path]
    pub room_jid: String,
    #[path]
    pub message_id: String,
    #[body]
    pub body: Payload<models::SendMessageBody>,
}

/// Get a chat room's participants.
#[operation(
    method = GET,
    path = "/api/v2/chats/rooms/{roomJid}/participants",
    output = models::RoomParticipantsResponse,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:chat:access", "chat:room:view"]
)]
#[derive(Clone)]
pub struct GetChatsRoomParticipants {
    #[path]
    pub room_jid: String,
    #[query]
    pub notify: Option<bool>,
}

/// Get a chat room's participant.
#[operation(
    method = GET,
    path = "/api/v2/chats/rooms/{roomJid}/participants/{participantJid}",
    output = models::RoomParticipant,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetChatsRoomParticipant {
    #[path]
    pub room_jid: String,
    #[path]
    pub participant_jid: String,
}

/// Delete a chat room's participant.
#[operation(
    method = DELETE,
    path = "/api/v2/chats/rooms/{roomJid}/participants/{userId}",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:participant:delete"]
)]
#[derive(Clone)]
pub struct DeleteChatsRoomParticipant {
    #[path]
    pub room_jid: String,
    #[path]
    pub user_id: String,
}

/// Submit a chat room's participant.
#[operation(
    method = POST,
    path = "/api/v2/chats/rooms/{roomJid}/participants/{userId}",
    status = 204,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:chat:access", "chat:participant:add"]
)]
#[derive(Clone)]
pub struct PostChatsRoomParticipant {
    #[path]
    pub room_jid: String,
    #[path]
    pub user_id: String,
}
