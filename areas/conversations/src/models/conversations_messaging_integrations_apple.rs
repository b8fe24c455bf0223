// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AppleAuthentication {
    pub oauth_client_id: Field<String>,
    pub oauth_client_secret: Field<String>,
    pub oauth_scope: Field<String>,
    pub oauth_token_url: Field<String>,
}

#[model]
pub struct AppleIMessageApp {
    #[field(required)]
    pub application_id: Field<String>,
    #[field(required)]
    pub application_name: Field<String>,
    #[field(required)]
    pub bundle_id: Field<String>,
}

#[model]
pub struct AppleIntegration {
    #[field(required, read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub apple_authentication: Field<Box<models::AppleAuthentication>>,
    pub apple_i_message_app: Field<Box<models::AppleIMessageApp>>,
    pub apple_pay: Field<Box<models::ApplePay>>,
    pub business_name: Field<String>,
    #[field(read_only)]
    pub create_error: Field<Box<models::ErrorBody>>,
    #[field(read_only)]
    pub create_status: Field<Open<enums::AppleIntegrationCreateStatus>>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub identity_resolution: Field<Box<models::AppleIdentityResolutionConfig>>,
    pub logo_url: Field<String>,
    #[field(required)]
    pub messages_for_business_id: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingReference>>,
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub recipient: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct AppleIntegrationEntityListing {
    pub entities: Field<Vec<models::AppleIntegration>>,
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
pub struct AppleIntegrationRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub apple_authentication: Field<Box<models::AppleAuthentication>>,
    pub apple_i_message_app: Field<Box<models::AppleIMessageApp>>,
    pub apple_pay: Field<Box<models::ApplePay>>,
    pub business_name: Field<String>,
    pub logo_url: Field<String>,
    #[field(required)]
    pub messages_for_business_id: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingRequestReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct AppleIntegrationUpdateRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub apple_authentication: Field<Box<models::AppleAuthentication>>,
    pub apple_i_message_app: Field<Box<models::AppleIMessageApp>>,
    pub apple_pay: Field<Box<models::ApplePay>>,
    pub business_name: Field<String>,
    pub logo_url: Field<String>,
    pub messaging_setting: Field<Box<models::MessagingSettingRequestReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct ApplePay {
    #[field(required)]
    pub domain_name: Field<String>,
    pub fallback_url: Field<String>,
    #[field(required)]
    pub merchant_id: Field<String>,
    pub order_tracking_url: Field<String>,
    #[field(required)]
    pub payment_capabilities: Field<Vec<Open<enums::ApplePayPaymentCapabilities>>>,
    #[field(required)]
    pub payment_certificate_credential_id: Field<String>,
    #[field(required)]
    pub payment_gateway_url: Field<String>,
    pub payment_method_update_url: Field<String>,
    pub shipping_contact_update_url: Field<String>,
    pub shipping_method_update_url: Field<String>,
    #[field(required)]
    pub store_name: Field<String>,
    #[field(required)]
    pub supported_payment_networks: Field<Vec<Open<enums::ApplePaySupportedPaymentNetworks>>>,
}

#[model]
pub struct MessagingSettingRequestReference {
    #[field(required)]
    pub id: Field<String>,
}
