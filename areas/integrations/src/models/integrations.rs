// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CreateIntegrationRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub integration_type: Field<Box<models::IntegrationType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CredentialInfo {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub created_date: Field<Timestamp>,
    #[field(read_only)]
    pub modified_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Box<models::CredentialType>>,
}

#[model]
pub struct CredentialSpecification {
    #[field(read_only)]
    pub credential_types: Field<Vec<String>>,
    #[field(read_only)]
    pub required: Field<bool>,
    #[field(read_only)]
    pub title: Field<String>,
}

#[model]
pub struct CredentialType {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub display_order: Field<Vec<String>>,
    #[field(read_only)]
    pub properties: Field<Json>,
    #[field(read_only)]
    pub required: Field<Vec<String>>,
}

#[model]
pub struct HelpLink {
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub title: Field<String>,
    #[field(read_only)]
    pub uri: Field<String>,
}

#[model]
pub struct Integration {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub attributes: Field<Map<String>>,
    #[field(read_only)]
    pub config: Field<Box<models::IntegrationConfigurationInfo>>,
    #[field(read_only)]
    pub integration_type: Field<Box<models::IntegrationType>>,
    #[field(required)]
    pub intended_state: Field<Open<enums::IntegrationIntendedState>>,
    #[field(read_only)]
    pub notes: Field<String>,
    #[field(read_only)]
    pub reported_state: Field<Box<models::IntegrationStatusInfo>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct IntegrationConfiguration {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub advanced: Field<Json>,
    #[field(required)]
    pub credentials: Field<Map<models::CredentialInfo>>,
    #[field(required)]
    pub notes: Field<String>,
    #[field(required)]
    pub properties: Field<Json>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct IntegrationConfigurationInfo {
    #[field(read_only)]
    pub current: Field<Box<models::IntegrationConfiguration>>,
}

#[model]
pub struct IntegrationEntityListing {
    pub entities: Field<Vec<models::Integration>>,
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
pub struct IntegrationStatusInfo {
    #[field(read_only)]
    pub code: Field<Open<enums::IntegrationStatusInfoCode>>,
    #[field(read_only)]
    pub detail: Field<Box<models::MessageInfo>>,
    #[field(read_only)]
    pub effective: Field<String>,
    #[field(read_only)]
    pub last_updated: Field<Timestamp>,
}

#[model]
pub struct IntegrationType {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub category: Field<String>,
    #[field(read_only)]
    pub config_advanced_schema_uri: Field<String>,
    #[field(read_only)]
    pub config_properties_schema_uri: Field<String>,
    #[field(read_only)]
    pub credentials: Field<Map<models::CredentialSpecification>>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub faq_uri: Field<String>,
    #[field(read_only)]
    pub help_links: Field<Vec<models::HelpLink>>,
    #[field(read_only)]
    pub help_uri: Field<String>,
    #[field(read_only)]
    pub images: Field<Vec<models::Image>>,
    #[field(read_only)]
    pub marketplace_uri: Field<String>,
    #[field(read_only)]
    pub max_instances: Field<i64>,
    #[field(read_only)]
    pub non_installable: Field<bool>,
    #[field(read_only)]
    pub privacy_policy_uri: Field<String>,
    #[field(read_only)]
    pub provider: Field<String>,
    #[field(read_only)]
    pub sales_contact_uri: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub support_contact_uri: Field<String>,
    #[field(read_only)]
    pub terms_of_service_uri: Field<String>,
    #[field(read_only)]
    pub user_permissions: Field<Vec<String>>,
    #[field(read_only)]
    pub vendor_name: Field<String>,
    #[field(read_only)]
    pub vendor_o_auth_client_ids: Field<Vec<String>>,
    #[field(read_only)]
    pub vendor_website_uri: Field<String>,
}
