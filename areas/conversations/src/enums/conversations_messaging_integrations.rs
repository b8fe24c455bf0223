// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum MessagingIntegrationMessengerType {
    Sms = "sms",
    Facebook = "facebook",
    Twitter = "twitter",
    Whatsapp = "whatsapp",
    Webmessaging = "webmessaging",
    Instagram = "instagram",
    Open = "open",
    Apple = "apple",
}

#[model]
pub enum MessagingIntegrationOpenExtensionType {
    None = "None",
    GoogleBusinessProfile = "GoogleBusinessProfile",
    YouTube = "YouTube",
}

#[model]
pub enum MessagingIntegrationStatus {
    Active = "Active",
    Inactive = "Inactive",
    Error = "Error",
    Starting = "Starting",
    Incomplete = "Incomplete",
    Deleting = "Deleting",
    DeletionFailed = "DeletionFailed",
    Failed = "Failed",
}
