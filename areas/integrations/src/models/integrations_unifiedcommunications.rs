// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct UCI10n {
    pub name: Field<String>,
}

#[model]
pub struct UCIcon {
    #[field(required, read_only)]
    pub vector: Field<String>,
}

#[model]
pub struct UCThirdPartyPresence {
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub email: Field<String>,
    pub message: Field<String>,
    #[field(required)]
    pub presence: Field<String>,
}

#[model]
pub struct UnifiedCommunicationsIntegration {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required, read_only)]
    pub badge_icons: Field<Map<models::UCIcon>>,
    #[field(required, read_only)]
    pub i10n: Field<Map<models::UCI10n>>,
    #[field(required, read_only)]
    pub icon: Field<Box<models::UCIcon>>,
    #[field(read_only)]
    pub include_badge: Field<bool>,
    #[field(required, read_only)]
    pub integration_presence_source: Field<Open<enums::UnifiedCommunicationsIntegrationIntegrationPresenceSource>>,
    pub oauth_scopes: Field<Vec<String>>,
    #[field(required, read_only)]
    pub pbx_permission: Field<String>,
    #[field(read_only)]
    pub poll_interval_sec: Field<i64>,
    #[field(required, read_only)]
    pub polled_presence: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, read_only)]
    pub uc_integration_key: Field<Box<models::AddressableEntityRef>>,
    #[field(required, read_only)]
    pub user_permissions: Field<Vec<String>>,
}

#[model]
pub struct UnifiedCommunicationsIntegrationListing {
    pub entities: Field<Vec<models::UnifiedCommunicationsIntegration>>,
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
