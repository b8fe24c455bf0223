// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct CustomProvider {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub certificate: Field<String>,
    pub certificates: Field<Vec<String>>,
    pub disabled: Field<bool>,
    pub display_on_login: Field<bool>,
    pub endpoint_compression: Field<bool>,
    pub force_authn: Field<bool>,
    #[field(name = "issuerURI")]
    pub issuer_uri: Field<String>,
    pub logo_image_data: Field<String>,
    #[field(name = "metadataURL")]
    pub metadata_url: Field<String>,
    pub name_identifier_format: Field<Open<enums::CustomProviderNameIdentifierFormat>>,
    pub provider_name: Field<String>,
    pub relying_party_identifier: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sign_authn_requests: Field<bool>,
    pub slo_binding: Field<String>,
    #[field(name = "sloURI")]
    pub slo_uri: Field<String>,
    pub sso_binding: Field<Open<enums::CustomProviderSsoBinding>>,
    #[field(name = "ssoTargetURI")]
    pub sso_target_uri: Field<String>,
}

#[model]
pub struct IdentityProviderEntityListing {
    pub entities: Field<Vec<models::SAMLProvider>>,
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
pub struct SAMLProvider {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub certificate: Field<String>,
    pub certificates: Field<Vec<String>>,
    pub disabled: Field<bool>,
    pub display_on_login: Field<bool>,
    pub force_authn: Field<bool>,
    #[field(name = "issuerURI")]
    pub issuer_uri: Field<String>,
    pub logo_image_data: Field<String>,
    #[field(name = "metadataURL")]
    pub metadata_url: Field<String>,
    pub name_identifier_format: Field<Open<enums::SAMLProviderNameIdentifierFormat>>,
    pub provider_name: Field<String>,
    pub relying_party_identifier: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sign_authn_requests: Field<bool>,
    pub slo_binding: Field<String>,
    #[field(name = "sloURI")]
    pub slo_uri: Field<String>,
    pub sso_binding: Field<Open<enums::SAMLProviderSsoBinding>>,
    #[field(name = "ssoTargetURI")]
    pub sso_target_uri: Field<String>,
}
