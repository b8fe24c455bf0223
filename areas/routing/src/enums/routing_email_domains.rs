// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DmarcResultDetectedPolicy {
    Unknown = "unknown",
    None = "none",
    Quarantine = "quarantine",
    Reject = "reject",
}

#[model]
pub enum DmarcResultStatus {
    NotPresent = "NotPresent",
    Invalid = "Invalid",
    Valid = "Valid",
}

#[model]
pub enum GraphApiSettingsStatus {
    Active = "Active",
    Error = "Error",
    Inactive = "Inactive",
    IntegrationDeleted = "IntegrationDeleted",
    Unknown = "Unknown",
}

#[model]
pub enum ImapSettingsStatus {
    Active = "Active",
    AwaitingFolders = "AwaitingFolders",
    Error = "Error",
    Inactive = "Inactive",
    IntegrationDeleted = "IntegrationDeleted",
    Unknown = "Unknown",
}

#[model]
pub enum InboundDomainMxRecordStatus {
    Valid = "VALID",
    Invalid = "INVALID",
    NotAvailable = "NOT_AVAILABLE",
}

#[model]
pub enum MailFromResultStatus {
    Failed = "FAILED",
    Pending = "PENDING",
    Verified = "VERIFIED",
    Unknown = "UNKNOWN",
}

#[model]
pub enum VerificationResultStatus {
    Failed = "FAILED",
    Pending = "PENDING",
    Verified = "VERIFIED",
    Unknown = "UNKNOWN",
}
