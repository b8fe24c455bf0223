// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct TwitterIntegration {
    #[field(required, read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub create_error: Field<Box<models::ErrorBody>>,
    #[field(read_only)]
    pub create_status: Field<Open<enums::TwitterIntegrationCreateStatus>>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub messaging_setting: Field<Box<models::MessagingSettingReference>>,
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub recipient: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct TwitterIntegrationEntityListing {
    pub entities: Field<Vec<models::TwitterIntegration>>,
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
pub struct TwitterIntegrationRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub app_id: Field<String>,
    #[field(required)]
    pub code_challenge: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingRequestReference>>,
    #[field(required)]
    pub redirect_uri: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub signup_code: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct TwitterIntegrationUpdateRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub code_challenge: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingRequestReference>>,
    pub redirect_uri: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub signup_code: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct TwitterOAuthSettings {
    pub client_id: Field<String>,
    pub scopes: Field<Vec<String>>,
}

#[model]
pub struct TwitterSignupOAuthSettings {
    pub app_id: Field<String>,
    pub client_id: Field<String>,
    pub scopes: Field<Vec<String>>,
}
