// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, model};

use crate::models;

#[model]
pub struct Credential {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub credential_fields: Field<Map<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub r#type: Field<Box<models::CredentialType>>,
}

#[model]
pub struct CredentialInfoCursorListing {
    pub entities: Field<Vec<models::CredentialInfo>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CredentialInfoListing {
    pub entities: Field<Vec<models::CredentialInfo>>,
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
