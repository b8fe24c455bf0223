// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::enums;

#[model]
pub struct GSuite {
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
    pub name_identifier_format: Field<Open<enums::GSuiteNameIdentifierFormat>>,
    pub provider_name: Field<String>,
    pub relying_party_identifier: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sign_authn_requests: Field<bool>,
    pub slo_binding: Field<String>,
    #[field(name = "sloURI")]
    pub slo_uri: Field<String>,
    pub sso_binding: Field<Open<enums::GSuiteSsoBinding>>,
    #[field(name = "ssoTargetURI")]
    pub sso_target_uri: Field<String>,
}
