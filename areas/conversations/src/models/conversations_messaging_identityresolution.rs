// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct AppleIdentityResolutionConfig {
    #[field(lookup(filter = "name", route = "/api/v2/authorization/divisions"))]
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FacebookIdentityResolutionConfig {
    #[field(lookup(filter = "name", route = "/api/v2/authorization/divisions"))]
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct InstagramIdentityResolutionConfig {
    #[field(lookup(filter = "name", route = "/api/v2/authorization/divisions"))]
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OpenMessagingIdentityResolutionConfig {
    #[field(lookup(filter = "name", route = "/api/v2/authorization/divisions"))]
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub external_source: Field<Box<models::IdentityResolutionExternalSource>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TwitterIdentityResolutionConfig {
    #[field(lookup(filter = "name", route = "/api/v2/authorization/divisions"))]
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WhatsAppIdentityResolutionConfig {
    #[field(lookup(filter = "name", route = "/api/v2/authorization/divisions"))]
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
