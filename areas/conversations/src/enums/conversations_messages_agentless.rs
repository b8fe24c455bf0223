// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum MessageDataDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum MessageDataMessengerType {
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
pub enum MessageDataStatus {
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

#[model]
pub enum SendAgentlessOutboundMessageRequestToAddressMessengerType {
    Sms = "sms",
    Whatsapp = "whatsapp",
    Open = "open",
    Webmessaging = "webmessaging",
    Apple = "apple",
}

#[model]
pub enum SendAgentlessOutboundMessageResponseMessengerType {
    Sms = "sms",
    Whatsapp = "whatsapp",
    Open = "open",
    Webmessaging = "webmessaging",
    Apple = "apple",
}
