// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DnsRecordEntryVerificationStatus {
    Pending = "Pending",
    Verified = "Verified",
    Failed = "Failed",
    Unknown = "Unknown",
}

#[model]
pub enum EmailOutboundDomainResultSenderStatus {
    RequestReceived = "RequestReceived",
    ProvisionRequestSentVendor = "ProvisionRequestSentVendor",
    Provisioned = "Provisioned",
    Error = "Error",
    Deprovisioned = "Deprovisioned",
}

#[model]
pub enum EmailOutboundDomainResultSenderType {
    Unknown = "Unknown",
    EmailDomain = "EmailDomain",
    MockEmailDomain = "MockEmailDomain",
    EmailSmtpDomain = "EmailSmtpDomain",
}

#[model]
pub enum OutboundDomainSenderType {
    Unknown = "Unknown",
    EmailDomain = "EmailDomain",
    MockEmailDomain = "MockEmailDomain",
    EmailSmtpDomain = "EmailSmtpDomain",
}

#[model]
pub enum OutboundDomainCreateRequestSenderType {
    Unknown = "Unknown",
    EmailDomain = "EmailDomain",
    MockEmailDomain = "MockEmailDomain",
    EmailSmtpDomain = "EmailSmtpDomain",
}

#[model]
pub enum OutboundDomainPatchRequestSenderType {
    Unknown = "Unknown",
    EmailDomain = "EmailDomain",
    MockEmailDomain = "MockEmailDomain",
    EmailSmtpDomain = "EmailSmtpDomain",
}
