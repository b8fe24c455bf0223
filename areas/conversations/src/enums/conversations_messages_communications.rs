// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum MessageMediaDataStatus {
    Uploading = "uploading",
    Valid = "valid",
    Invalid = "invalid",
}

#[model]
pub enum SocialMediaMessageDataDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum SocialMediaMessageDataMessengerType {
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
pub enum SocialMediaMessageDataStatus {
    Queued = "queued",
    Sent = "sent",
    Failed = "failed",
    Received = "received",
    DeliverySuccess = "delivery-success",
    DeliveryFailed = "delivery-failed",
    Read = "read",
    Removed = "removed",
    Published = "published",
}
