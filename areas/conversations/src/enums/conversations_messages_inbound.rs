// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContentButtonResponseType {
    Button = "Button",
    QuickReply = "QuickReply",
    DatePicker = "DatePicker",
}

#[model]
pub enum OpenContentAttachmentMediaType {
    Image = "Image",
    Video = "Video",
    Audio = "Audio",
    File = "File",
    Link = "Link",
}

#[model]
pub enum OpenEventEventType {
    Typing = "Typing",
}

#[model]
pub enum OpenEventNormalizedMessageType {
    Event = "Event",
}

#[model]
pub enum OpenInboundNormalizedReceiptStatus {
    Sent = "Sent",
    Delivered = "Delivered",
    Failed = "Failed",
    Published = "Published",
    Removed = "Removed",
}

#[model]
pub enum OpenInboundStructuredResponseNormalizedMessageContentContentType {
    ButtonResponse = "ButtonResponse",
}

#[model]
pub enum OpenMessageContentContentType {
    Attachment = "Attachment",
}

#[model]
pub enum OpenMessageEventEventType {
    Typing = "Typing",
}

#[model]
pub enum OpenMessageNormalizedMessageType {
    Text = "Text",
}

#[model]
pub enum OpenMessagingChannelPlatform {
    Open = "Open",
}

#[model]
pub enum OpenMessagingChannelType {
    Private = "Private",
}

#[model]
pub enum OpenMessagingFromRecipientIdType {
    Email = "Email",
    Phone = "Phone",
    Opaque = "Opaque",
}

#[model]
pub enum OpenMessagingToRecipientIdType {
    Email = "Email",
    Phone = "Phone",
    Opaque = "Opaque",
}

#[model]
pub enum OpenNormalizedMessageDirection {
    Inbound = "Inbound",
    Outbound = "Outbound",
}

#[model]
pub enum OpenNormalizedMessageStatus {
    Sent = "Sent",
    Delivered = "Delivered",
    Read = "Read",
    Failed = "Failed",
    Published = "Published",
    Removed = "Removed",
}

#[model]
pub enum OpenNormalizedMessageType {
    Text = "Text",
    Receipt = "Receipt",
}

#[model]
pub enum OpenReceiptNormalizedMessageDirection {
    Inbound = "Inbound",
    Outbound = "Outbound",
}

#[model]
pub enum OpenReceiptNormalizedMessageStatus {
    Sent = "Sent",
    Delivered = "Delivered",
    Failed = "Failed",
    Published = "Published",
    Removed = "Removed",
}

#[model]
pub enum OpenReceiptNormalizedMessageType {
    Receipt = "Receipt",
}

#[model]
pub enum OpenStructuredResponseNormalizedMessageDirection {
    Inbound = "Inbound",
}

#[model]
pub enum OpenStructuredResponseNormalizedMessageType {
    Structured = "Structured",
}
