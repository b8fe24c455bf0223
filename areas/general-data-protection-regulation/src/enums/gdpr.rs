// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum GDPRRequestRequestType {
    GdprExport = "GDPR_EXPORT",
    GdprUpdate = "GDPR_UPDATE",
    GdprDelete = "GDPR_DELETE",
}

#[model]
pub enum GDPRRequestStatus {
    Initiated = "INITIATED",
    Searching = "SEARCHING",
    Updating = "UPDATING",
    Deleting = "DELETING",
    Completed = "COMPLETED",
    Error = "ERROR",
    Finalizing = "FINALIZING",
}

#[model]
pub enum ReplacementTermType {
    Name = "NAME",
    Address = "ADDRESS",
    Phone = "PHONE",
    Email = "EMAIL",
    Twitter = "TWITTER",
    Instagram = "INSTAGRAM",
    Facebook = "FACEBOOK",
    AppleMessages = "APPLE_MESSAGES",
    ExternalId = "EXTERNAL_ID",
}

#[model]
pub enum SocialHandleType {
    Twitter = "TWITTER",
    Instagram = "INSTAGRAM",
    Facebook = "FACEBOOK",
    AppleMessages = "APPLE_MESSAGES",
}
