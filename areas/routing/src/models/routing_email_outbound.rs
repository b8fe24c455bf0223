// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct CustomSmtpServerRequest {
    pub id: Field<String>,
}

#[model]
pub struct DnsRecordEntry {
    pub host: Field<String>,
    pub record_contents: Field<String>,
    pub verification_status: Field<Open<enums::DnsRecordEntryVerificationStatus>>,
}

#[model]
pub struct EmailOutboundDomainResult {
    #[field(read_only)]
    pub dmarc_verification_result: Field<Box<models::DmarcResult>>,
    pub dns_cname_bounce_record: Field<Box<models::DnsRecordEntry>>,
    pub dns_txt_sending_record: Field<Box<models::DnsRecordEntry>>,
    pub domain_name: Field<String>,
    pub email_setting: Field<Box<models::EmailSetting>>,
    pub sender_status: Field<Open<enums::EmailOutboundDomainResultSenderStatus>>,
    pub sender_type: Field<Open<enums::EmailOutboundDomainResultSenderType>>,
}

#[model]
pub struct OutboundDomain {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub cname_verification_result: Field<Box<models::VerificationResult>>,
    pub dkim_verification_result: Field<Box<models::VerificationResult>>,
    #[field(read_only)]
    pub dmarc_verification_result: Field<Box<models::DmarcResult>>,
    pub email_setting: Field<Box<models::EmailSetting>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sender_type: Field<Open<enums::OutboundDomainSenderType>>,
}

#[model]
pub struct OutboundDomainCreateRequest {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub email_setting: Field<Box<models::EmailSettingReference>>,
    pub sender_type: Field<Open<enums::OutboundDomainCreateRequestSenderType>>,
}

#[model]
pub struct OutboundDomainEntityListing {
    pub entities: Field<Vec<models::OutboundDomain>>,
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
pub struct OutboundDomainPatchRequest {
    #[field(name = "customSMTPServer")]
    pub custom_smtp_server: Field<Box<models::CustomSmtpServerRequest>>,
    pub email_setting: Field<Box<models::EmailSettingReference>>,
    pub sender_type: Field<Open<enums::OutboundDomainPatchRequestSenderType>>,
}
