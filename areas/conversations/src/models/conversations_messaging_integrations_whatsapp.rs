// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct WhatsAppAvailablePhoneNumberDetails {
    #[field(required, read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub phone_number: Field<String>,
    #[field(required, read_only)]
    pub status: Field<String>,
}

#[model]
pub struct WhatsAppAvailablePhoneNumberDetailsListing {
    pub entities: Field<Vec<models::WhatsAppAvailablePhoneNumberDetails>>,
}

#[model]
pub struct WhatsAppEmbeddedSignupIntegrationActivationRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(required)]
    pub phone_number: Field<String>,
    #[field(required)]
    pub pin: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WhatsAppEmbeddedSignupIntegrationRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub embedded_signup_access_token: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingRequestReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct WhatsAppIntegration {
    #[field(required, read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub activation_error_info: Field<Box<models::ErrorBody>>,
    #[field(read_only)]
    pub activation_status_code: Field<Open<enums::WhatsAppIntegrationActivationStatusCode>>,
    #[field(read_only)]
    pub available_phone_numbers: Field<Box<models::WhatsAppAvailablePhoneNumberDetailsListing>>,
    #[field(read_only)]
    pub create_error: Field<Box<models::ErrorBody>>,
    #[field(read_only)]
    pub create_status: Field<Open<enums::WhatsAppIntegrationCreateStatus>>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub messaging_setting: Field<Box<models::MessagingSettingReference>>,
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub phone_number: Field<String>,
    #[field(read_only)]
    pub recipient: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::WhatsAppIntegrationStatus>>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
    #[field(required)]
    pub version: Field<i64>,
    #[field(read_only)]
    pub whats_app_business_account_id: Field<String>,
}

#[model]
pub struct WhatsAppIntegrationEntityListing {
    pub entities: Field<Vec<models::WhatsAppIntegration>>,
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
pub struct WhatsAppIntegrationRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingRequestReference>>,
    #[field(required)]
    pub phone_number: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
    #[field(required)]
    pub waba_certificate: Field<String>,
}

#[model]
pub struct WhatsAppIntegrationUpdateRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingRequestReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}
