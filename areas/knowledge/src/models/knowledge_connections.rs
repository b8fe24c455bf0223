// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AuthenticationProperties {
    pub sharepoint: Field<Box<models::SharepointAuthenticationProperties>>,
}

#[model]
pub struct ConnectionCreateRequest {
    pub name: Field<String>,
    #[field(required)]
    pub integration_id: Field<String>,
    #[field(required)]
    pub redirect_url: Field<String>,
}

#[model]
pub struct ConnectionCreateResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub authentication_properties: Field<Box<models::AuthenticationProperties>>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub integration: Field<Box<models::KnowledgeIntegrationReference>>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::ConnectionCreateResponseStatus>>,
    pub r#type: Field<Open<enums::ConnectionCreateResponseType>>,
}

#[model]
pub struct ConnectionListing {
    pub entities: Field<Vec<models::ConnectionResponse>>,
}

#[model]
pub struct ConnectionOption {
    pub id: Field<String>,
    pub name: Field<String>,
}

#[model]
pub struct ConnectionOptionListing {
    pub entities: Field<Vec<models::ConnectionOption>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct ConnectionResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub authentication_properties: Field<Box<models::AuthenticationProperties>>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_expiry: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub error: Field<Box<models::ErrorBody>>,
    pub integration: Field<Box<models::KnowledgeIntegrationReference>>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::ConnectionResponseStatus>>,
    pub r#type: Field<Open<enums::ConnectionResponseType>>,
}

#[model]
pub struct ConnectionUpdateRequest {
    #[field(required)]
    pub code: Field<String>,
    pub error: Field<String>,
    pub error_description: Field<String>,
}

#[model]
pub struct KnowledgeIntegrationReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SharepointAuthenticationProperties {
    pub authentication_url: Field<String>,
    pub client_id: Field<String>,
    pub redirect_url: Field<String>,
    pub tenant_id: Field<String>,
}
