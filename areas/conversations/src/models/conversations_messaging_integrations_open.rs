// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct OpenIntegration {
    #[field(required, read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub create_error: Field<Box<models::ErrorBody>>,
    #[field(read_only)]
    pub create_status: Field<Open<enums::OpenIntegrationCreateStatus>>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub messaging_setting: Field<Box<models::MessagingSettingReference>>,
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub outbound_notification_webhook_signature_secret_token: Field<String>,
    #[field(required)]
    pub outbound_notification_webhook_url: Field<String>,
    #[field(read_only)]
    pub recipient: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
    pub webhook_headers: Field<Map<String>>,
}

#[model]
pub struct OpenIntegrationEntityListing {
    pub entities: Field<Vec<models::OpenIntegration>>,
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
pub struct OpenIntegrationRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingRequestReference>>,
    #[field(required)]
    pub outbound_notification_webhook_signature_secret_token: Field<String>,
    #[field(required)]
    pub outbound_notification_webhook_url: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
    pub webhook_headers: Field<Map<String>>,
}

#[model]
pub struct OpenIntegrationUpdateRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingRequestReference>>,
    pub outbound_notification_webhook_signature_secret_token: Field<String>,
    pub outbound_notification_webhook_url: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
    pub webhook_headers: Field<Map<String>>,
}
