// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct ChatMessageEntityListing {
    pub entities: Field<Vec<models::ChatMessageResponse>>,
}

#[model]
pub struct ChatSendMessageResponse {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct CreateRoomRequest {
    pub description: Field<String>,
    #[field(required)]
    pub subject: Field<String>,
    #[field(min_items = 0, max_items = 25)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct CreateRoomResponse {
    #[field(required)]
    pub jid: Field<String>,
}

#[model]
pub struct PinnedMessageRequest {
    #[field(required)]
    pub pinned_message_ids: Field<Vec<String>>,
}

#[model]
pub struct RoomParticipant {
    #[field(required)]
    pub participant_jid: Field<String>,
}

#[model]
pub struct RoomParticipantResponse {
    pub jid: Field<String>,
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct RoomParticipantsResponse {
    pub participants: Field<Vec<models::RoomParticipantResponse>>,
}

#[model]
pub struct RoomUpdateRequest {
    pub description: Field<String>,
    pub owner_ids: Field<Vec<String>>,
    pub pinned_message_ids: Field<Vec<String>>,
    pub subject: Field<String>,
}

#[model]
pub struct SendMessageBody {
    pub mentions: Field<Vec<String>>,
    #[field(required)]
    pub message: Field<String>,
    pub thread_id: Field<String>,
}
