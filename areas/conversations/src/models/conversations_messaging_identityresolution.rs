// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct AppleIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FacebookIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct InstagramIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OpenMessagingIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub external_source: Field<Box<models::IdentityResolutionExternalSource>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TwitterIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WhatsAppIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
