// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct MutableUserPresence {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub future_presence_definition: Field<Box<models::PresenceDefinition>>,
    pub message: Field<String>,
    pub modified_date: Field<Timestamp>,
    pub presence_definition: Field<Box<models::PresenceDefinition>>,
    pub primary: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source: Field<String>,
    pub source_id: Field<String>,
}

#[model]
pub struct UcUserPresence {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub message: Field<String>,
    pub modified_date: Field<Timestamp>,
    pub presence_definition: Field<Box<models::PresenceDefinition>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source: Field<String>,
    pub source_id: Field<String>,
    pub user_id: Field<String>,
}
