// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct OrganizationPresenceDefinitionEntityListing {
    pub entities: Field<Vec<models::OrganizationPresenceDefinition>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct PresenceSettings {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub default_primary_presence_registered_source_id: Field<String>,
    pub requesting_off_queue_enabled: Field<bool>,
    pub restore_presence_settings: Field<Box<models::RestorePresenceSettings>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct RestorePresenceSettings {
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub restore_on_queue_enabled: Field<bool>,
    #[field(required)]
    pub restore_time_milliseconds: Field<i64>,
}

#[model]
pub struct Source {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub deactivated: Field<bool>,
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::SourceType>>,
}

#[model]
pub struct SourceEntityListing {
    pub entities: Field<Vec<models::Source>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct UserPrimarySource {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub registered: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source_id: Field<String>,
}
