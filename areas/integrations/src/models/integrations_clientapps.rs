// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct ClientApp {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub attributes: Field<Map<String>>,
    #[field(read_only)]
    pub config: Field<Box<models::ClientAppConfigurationInfo>>,
    #[field(read_only)]
    pub integration_type: Field<Box<models::IntegrationType>>,
    #[field(required)]
    pub intended_state: Field<Open<enums::ClientAppIntendedState>>,
    #[field(read_only)]
    pub notes: Field<String>,
    #[field(read_only)]
    pub reported_state: Field<Box<models::IntegrationStatusInfo>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ClientAppConfigurationInfo {
    #[field(read_only)]
    pub current: Field<Box<models::IntegrationConfiguration>>,
    #[field(read_only)]
    pub effective: Field<Box<models::EffectiveConfiguration>>,
}

#[model]
pub struct ClientAppEntityListing {
    pub entities: Field<Vec<models::ClientApp>>,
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

#[model]
pub struct EffectiveConfiguration {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub advanced: Field<Map<Json>>,
    #[field(required)]
    pub credentials: Field<Map<models::CredentialInfo>>,
    #[field(required)]
    pub notes: Field<String>,
    #[field(required)]
    pub properties: Field<Map<Json>>,
}
