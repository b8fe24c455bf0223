// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SmsAvailablePhoneNumberAddressRequirement {
    None = "none",
    Any = "any",
    Local = "local",
    Foreign = "foreign",
}

#[model]
pub enum SmsAvailablePhoneNumberCapabilities {
    Sms = "sms",
    Mms = "mms",
    Voice = "voice",
}

#[model]
pub enum SmsAvailablePhoneNumberPhoneNumberType {
    Local = "local",
    Mobile = "mobile",
    Tollfree = "tollfree",
    Shortcode = "shortcode",
    Alphanumeric = "alphanumeric",
}

#[model]
pub enum SmsPhoneNumberAutoRenewable {
    Quarterly = "Quarterly",
}

#[model]
pub enum SmsPhoneNumberCapabilities {
    Sms = "sms",
    Mms = "mms",
    Voice = "voice",
}

#[model]
pub enum SmsPhoneNumberPhoneNumberStatus {
    Invalid = "INVALID",
    Active = "ACTIVE",
    Porting = "PORTING",
    Pending = "PENDING",
    PendingCancellation = "PENDING_CANCELLATION",
    Initiated = "INITIATED",
}

#[model]
pub enum SmsPhoneNumberPhoneNumberType {
    Local = "local",
    Mobile = "mobile",
    Tollfree = "tollfree",
    Shortcode = "shortcode",
    Alphanumeric = "alphanumeric",
}

#[model]
pub enum SmsPhoneNumberShortCodeBillingType {
    Basic = "Basic",
    Vanity = "Vanity",
}

#[model]
pub enum SmsPhoneNumberImportPhoneNumberType {
    Local = "local",
    Mobile = "mobile",
    Tollfree = "tollfree",
    Shortcode = "shortcode",
}

#[model]
pub enum SmsPhoneNumberProvisionPhoneNumberType {
    Local = "local",
    Mobile = "mobile",
    Tollfree = "tollfree",
    Shortcode = "shortcode",
}

#[model]
pub enum SmsProvisioningStatusAction {
    Unknown = "Unknown",
    Create = "Create",
    Update = "Update",
    Delete = "Delete",
}

#[model]
pub enum SmsProvisioningStatusState {
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
}
