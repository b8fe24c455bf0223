// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct UserApp {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    pub config: Field<Box<models::UserAppConfigurationInfo>>,
    #[field(read_only)]
    pub integration_type: Field<Box<models::IntegrationType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UserAppConfigurationInfo {
    #[field(read_only)]
    pub current: Field<Box<models::IntegrationConfiguration>>,
    #[field(read_only)]
    pub effective: Field<Box<models::EffectiveConfiguration>>,
}

#[model]
pub struct UserAppEntityListing {
    pub entities: Field<Vec<models::UserApp>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}
