// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Compliance {
    #[field(required)]
    pub help_settings: Field<Vec<models::HelpSettings>>,
    #[field(required)]
    pub opt_in_settings: Field<Vec<models::OptInSettings>>,
    #[field(required)]
    pub stop_settings: Field<Vec<models::StopSettings>>,
}

#[model]
pub struct ComplianceResponse {
    #[field(required)]
    pub message: Field<String>,
}

#[model]
pub struct HelpSettings {
    #[field(required)]
    pub keyword: Field<Vec<String>>,
    #[field(required)]
    pub response: Field<Box<models::ComplianceResponse>>,
}

#[model]
pub struct OptInSettings {
    #[field(required)]
    pub keyword: Field<Vec<String>>,
    #[field(required)]
    pub response: Field<Box<models::ComplianceResponse>>,
}

#[model]
pub struct SMSAvailablePhoneNumberEntityListing {
    pub entities: Field<Vec<models::SmsAvailablePhoneNumber>>,
}

#[model]
pub struct SmsAddress {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub city: Field<String>,
    pub country_code: Field<String>,
    pub postal_code: Field<String>,
    pub region: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub street: Field<String>,
    #[field(read_only)]
    pub validated: Field<bool>,
}

#[model]
pub struct SmsAddressEntityListing {
    pub entities: Field<Vec<models::SmsAddress>>,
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
pub struct SmsAddressProvision {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub auto_correct_address: Field<bool>,
    #[field(required)]
    pub city: Field<String>,
    #[field(required)]
    pub country_code: Field<String>,
    #[field(required)]
    pub postal_code: Field<String>,
    #[field(required)]
    pub region: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub street: Field<String>,
}

#[model]
pub struct SmsAvailablePhoneNumber {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub address_requirement: Field<Open<enums::SmsAvailablePhoneNumberAddressRequirement>>,
    pub capabilities: Field<Vec<Open<enums::SmsAvailablePhoneNumberCapabilities>>>,
    pub city: Field<String>,
    pub country_code: Field<String>,
    pub phone_number: Field<String>,
    pub phone_number_type: Field<Open<enums::SmsAvailablePhoneNumberPhoneNumberType>>,
    pub region: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SmsIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SmsPhoneNumber {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub address_id: Field<Box<models::SmsAddress>>,
    pub auto_renewable: Field<Open<enums::SmsPhoneNumberAutoRenewable>>,
    pub cancellation_date: Field<Timestamp>,
    #[field(read_only)]
    pub capabilities: Field<Vec<Open<enums::SmsPhoneNumberCapabilities>>>,
    pub compliance: Field<Box<models::Compliance>>,
    pub country: Field<String>,
    pub country_code: Field<String>,
    pub created_by: Field<Box<models::User>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub integration: Field<Box<models::DomainEntityRef>>,
    pub modified_by: Field<Box<models::User>>,
    #[field(required)]
    pub phone_number: Field<String>,
    pub phone_number_status: Field<Open<enums::SmsPhoneNumberPhoneNumberStatus>>,
    #[field(read_only)]
    pub phone_number_type: Field<Open<enums::SmsPhoneNumberPhoneNumberType>>,
    pub provisioned_through_pure_cloud: Field<bool>,
    pub provisioning_status: Field<Box<models::SmsProvisioningStatus>>,
    pub purchase_date: Field<Timestamp>,
    pub renewal_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub short_code_billing_type: Field<Open<enums::SmsPhoneNumberShortCodeBillingType>>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
    pub supports_mms: Field<bool>,
    pub supports_sms: Field<bool>,
    pub supports_voice: Field<bool>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct SmsPhoneNumberEntityListing {
    pub entities: Field<Vec<models::SmsPhoneNumber>>,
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
pub struct SmsPhoneNumberImport {
    #[field(read_only)]
    pub id: Field<String>,
    pub compliance: Field<Box<models::Compliance>>,
    #[field(required)]
    pub country_code: Field<String>,
    #[field(required)]
    pub integration_id: Field<String>,
    #[field(required)]
    pub phone_number: Field<String>,
    #[field(required)]
    pub phone_number_type: Field<Open<enums::SmsPhoneNumberImportPhoneNumberType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct SmsPhoneNumberPatchRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct SmsPhoneNumberProvision {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub address_id: Field<String>,
    #[field(required)]
    pub country_code: Field<String>,
    #[field(required)]
    pub phone_number: Field<String>,
    #[field(required)]
    pub phone_number_type: Field<Open<enums::SmsPhoneNumberProvisionPhoneNumberType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct SmsProvisioningStatus {
    pub action: Field<Open<enums::SmsProvisioningStatusAction>>,
    pub error: Field<Box<models::ErrorBody>>,
    pub state: Field<Open<enums::SmsProvisioningStatusState>>,
    pub version: Field<i64>,
}

#[model]
pub struct StopSettings {
    #[field(required)]
    pub keyword: Field<Vec<String>>,
    #[field(required)]
    pub response: Field<Box<models::ComplianceResponse>>,
}
