// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AuthorizedDomains {
    pub outbound: Field<Vec<String>>,
}

#[model]
pub struct DmarcResult {
    #[field(required, read_only)]
    pub date_checked: Field<Timestamp>,
    #[field(read_only)]
    pub detected_policy: Field<Open<enums::DmarcResultDetectedPolicy>>,
    #[field(required, read_only)]
    pub records: Field<Vec<models::Record>>,
    #[field(required, read_only)]
    pub status: Field<Open<enums::DmarcResultStatus>>,
}

#[model]
pub struct Domains {
    pub allow_existing_email_participants: Field<bool>,
    pub allow_outbound_to_any_domain_acd: Field<bool>,
    pub authorized_domains: Field<Box<models::AuthorizedDomains>>,
}

#[model]
pub struct EmailErrorInfo {
    #[field(read_only)]
    pub code: Field<String>,
    #[field(read_only)]
    pub message: Field<String>,
}

#[model]
pub struct EmailSetting {
    #[field(required, read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub domains: Field<Box<models::Domains>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EmailSettingReference {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct GraphApiSettings {
    #[field(read_only)]
    pub error_info: Field<Box<models::EmailErrorInfo>>,
    pub integration: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub status: Field<Open<enums::GraphApiSettingsStatus>>,
}

#[model]
pub struct ImapSettings {
    #[field(read_only)]
    pub error_info: Field<Box<models::EmailErrorInfo>>,
    pub integration: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub status: Field<Open<enums::ImapSettingsStatus>>,
}

#[model]
pub struct InboundDomain {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(name = "customSMTPServer")]
    pub custom_smtp_server: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub dmarc_verification_result: Field<Box<models::DmarcResult>>,
    pub email_setting: Field<Box<models::EmailSetting>>,
    pub graph_api_settings: Field<Box<models::GraphApiSettings>>,
    pub imap_settings: Field<Box<models::ImapSettings>>,
    pub mail_from_settings: Field<Box<models::MailFromResult>>,
    pub mx_record_status: Field<Open<enums::InboundDomainMxRecordStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sub_domain: Field<bool>,
}

#[model]
pub struct InboundDomainCreateRequest {
    #[field(required)]
    pub id: Field<String>,
    #[field(name = "customSMTPServer")]
    pub custom_smtp_server: Field<Box<models::DomainEntityRef>>,
    pub email_setting: Field<Box<models::EmailSettingReference>>,
    pub graph_api_settings: Field<Box<models::GraphApiSettings>>,
    pub imap_settings: Field<Box<models::ImapSettings>>,
    pub mail_from_settings: Field<Box<models::MailFromResult>>,
    pub sub_domain: Field<bool>,
}

#[model]
pub struct InboundDomainEntityListing {
    pub entities: Field<Vec<models::InboundDomain>>,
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
pub struct InboundDomainPatchRequest {
    #[field(name = "customSMTPServer")]
    pub custom_smtp_server: Field<Box<models::DomainEntityRef>>,
    pub email_setting: Field<Box<models::EmailSettingReference>>,
    pub graph_api_settings: Field<Box<models::GraphApiSettings>>,
    pub imap_settings: Field<Box<models::ImapSettings>>,
    pub mail_from_settings: Field<Box<models::MailFromResult>>,
}

#[model]
pub struct InboundRouteEntityListing {
    pub entities: Field<Vec<models::InboundRoute>>,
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
pub struct MailFromResult {
    #[field(required)]
    pub mail_from_domain: Field<String>,
    pub records: Field<Vec<models::Record>>,
    pub status: Field<Open<enums::MailFromResultStatus>>,
}

#[model]
pub struct Record {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct RouteIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TestMessage {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub from: Field<Box<models::EmailAddress>>,
    pub html_body: Field<String>,
    pub subject: Field<String>,
    #[field(required)]
    pub text_body: Field<String>,
    pub time: Field<Timestamp>,
    #[field(required)]
    pub to: Field<Vec<models::EmailAddress>>,
}

#[model]
pub struct VerificationResult {
    pub records: Field<Vec<models::Record>>,
    pub status: Field<Open<enums::VerificationResultStatus>>,
}
