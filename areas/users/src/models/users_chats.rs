// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ChatFavorite {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub external_id: Field<String>,
}

#[model]
pub struct ChatItem {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub chat_type: Field<Open<enums::ChatItemChatType>>,
    pub date_closed: Field<Timestamp>,
    pub date_last_message: Field<Timestamp>,
    pub favorite: Field<Box<models::ChatFavorite>>,
    pub images: Field<Vec<models::Image>>,
    #[field(required)]
    pub open: Field<bool>,
    pub room: Field<Box<models::Room>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub user: Field<Box<models::ChatUserRef>>,
}

#[model]
pub struct ChatItemCursorListing {
    pub entities: Field<Vec<models::ChatItem>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct ChatPresence {
    pub date_modified: Field<Timestamp>,
    pub message: Field<String>,
    pub organization_presence: Field<Box<models::OrganizationPresence>>,
    pub out_of_office: Field<Box<models::OutOfOffice>>,
    pub source: Field<String>,
    pub system_presence: Field<Open<enums::ChatPresenceSystemPresence>>,
}

#[model]
pub struct ChatUserRef {
    pub id: Field<String>,
    pub name: Field<String>,
    pub inactive: Field<bool>,
    pub integrations: Field<Vec<models::Contact>>,
    pub jid: Field<String>,
    pub presence: Field<Box<models::ChatPresence>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}
