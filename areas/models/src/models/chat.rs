// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Room {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub description: Field<String>,
    pub jid: Field<String>,
    pub owners: Field<Vec<models::UserReference>>,
    pub participant_limit: Field<i64>,
    pub pinned_messages: Field<Vec<models::AddressableEntityRef>>,
    pub room_type: Field<Open<enums::RoomRoomType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub subject: Field<String>,
}
