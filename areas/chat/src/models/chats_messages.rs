// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Timestamp, model};

use crate::models;

#[model]
pub struct ChatMessageResponse {
    #[field(required)]
    pub id: Field<String>,
    pub attachment_deleted: Field<bool>,
    #[field(required)]
    pub body: Field<String>,
    #[field(required)]
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub edited: Field<bool>,
    pub file_uri: Field<String>,
    #[field(required)]
    pub jid: Field<String>,
    pub mentions: Field<Map<String>>,
    pub parent_thread: Field<Box<models::Entity>>,
    pub reactions: Field<Vec<models::ChatReaction>>,
    #[field(required)]
    pub thread: Field<Box<models::Entity>>,
    #[field(required)]
    pub to_jid: Field<String>,
    pub to_user: Field<Box<models::AddressableEntityRef>>,
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct ChatReaction {
    #[field(required)]
    pub emoji: Field<String>,
    #[field(required)]
    pub users: Field<Vec<models::AddressableEntityRef>>,
}

#[model]
pub struct ChatReactionUpdate {
    #[field(required)]
    pub reactions: Field<Vec<String>>,
}
