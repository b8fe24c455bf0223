// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct OrganizationPresence {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub created_by: Field<Box<models::User>>,
    pub created_date: Field<Timestamp>,
    pub deactivated: Field<bool>,
    #[field(required)]
    pub language_labels: Field<Map<String>>,
    pub modified_by: Field<Box<models::User>>,
    pub modified_date: Field<Timestamp>,
    pub primary: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub system_presence: Field<String>,
}

#[model]
pub struct OrganizationPresenceDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub deactivated: Field<bool>,
    pub division_id: Field<String>,
    #[field(required)]
    pub language_labels: Field<Map<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub system_presence: Field<Open<enums::OrganizationPresenceDefinitionSystemPresence>>,
    pub r#type: Field<Open<enums::OrganizationPresenceDefinitionType>>,
}
