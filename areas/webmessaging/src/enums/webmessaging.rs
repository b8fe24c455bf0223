// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContentCardActionType {
    Link = "Link",
    Postback = "Postback",
}

#[model]
pub enum PushDeviceInsertRequestDeviceType {
    Android = "android",
    Ios = "ios",
}

#[model]
pub enum PushDeviceInsertRequestNotificationProvider {
    Fcm = "FCM",
    Apns = "APNS",
}

#[model]
pub enum ReasonCode {
    MessageExpired = "MessageExpired",
    RateLimited = "RateLimited",
    MessageNotAllowed = "MessageNotAllowed",
    GeneralError = "GeneralError",
    UnsupportedMessage = "UnsupportedMessage",
    UnknownMessage = "UnknownMessage",
    InvalidMessageStructure = "InvalidMessageStructure",
    InvalidDestination = "InvalidDestination",
    ServerError = "ServerError",
    MediaTypeNotAllowed = "MediaTypeNotAllowed",
    InvalidMediaContentLength = "InvalidMediaContentLength",
    RecipientOptedOut = "RecipientOptedOut",
    DataFiltered = "DataFiltered",
}

#[model]
pub enum RecipientAdditionalIdentifierType {
    Deployment = "Deployment",
    Subject = "Subject",
    Topic = "Topic",
    IngestionRule = "IngestionRule",
    IngestionRuleVersion = "IngestionRuleVersion",
}

#[model]
pub enum WebMessagingAttachmentMediaType {
    Image = "Image",
    Video = "Video",
    Audio = "Audio",
    File = "File",
    Link = "Link",
}

#[model]
pub enum WebMessagingButtonResponseType {
    Button = "Button",
    QuickReply = "QuickReply",
    DatePicker = "DatePicker",
    ListPicker = "ListPicker",
    Form = "Form",
}

#[model]
pub enum WebMessagingContentContentType {
    Attachment = "Attachment",
    QuickReply = "QuickReply",
    ButtonResponse = "ButtonResponse",
    GenericTemplate = "GenericTemplate",
    Card = "Card",
    Carousel = "Carousel",
    DatePicker = "DatePicker",
    ListPicker = "ListPicker",
    Form = "Form",
}

#[model]
pub enum WebMessagingEventEventType {
    CoBrowse = "CoBrowse",
    Presence = "Presence",
    Video = "Video",
}

#[model]
pub enum WebMessagingEventCoBrowseType {
    Offering = "Offering",
    OfferingExpired = "OfferingExpired",
    OfferingAccepted = "OfferingAccepted",
    OfferingRejected = "OfferingRejected",
}

#[model]
pub enum WebMessagingEventPresenceType {
    Join = "Join",
    Disconnect = "Disconnect",
    Clear = "Clear",
    SignIn = "SignIn",
    SessionExpired = "SessionExpired",
}

#[model]
pub enum WebMessagingEventVideoType {
    Offering = "Offering",
    OfferingExpired = "OfferingExpired",
    OfferingAccepted = "OfferingAccepted",
    OfferingRejected = "OfferingRejected",
}

#[model]
pub enum WebMessagingMessageDirection {
    Inbound = "Inbound",
    Outbound = "Outbound",
}

#[model]
pub enum WebMessagingMessageOriginatingEntity {
    Human = "Human",
    Bot = "Bot",
}

#[model]
pub enum WebMessagingMessageStatus {
    Sent = "Sent",
    Delivered = "Delivered",
    Read = "Read",
    Failed = "Failed",
    Published = "Published",
    Removed = "Removed",
}

#[model]
pub enum WebMessagingMessageType {
    Text = "Text",
    Structured = "Structured",
    Receipt = "Receipt",
    Event = "Event",
}

#[model]
pub enum WebMessagingQuickReplyAction {
    Message = "Message",
}
